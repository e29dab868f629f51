//! Where a command's words lead, if each is taken for a path.

use crate::cases::Disk;
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// As many links as Linux follows in one path.
const MOST_LINKS: usize = 40;
const SYSTEM_FOLDERS: [&str; 3] = ["/dev", "/proc", "/sys"];
const SHELL_PUNCTUATION: [char; 9] = [';', '&', '|', '<', '>', '(', ')', '=', ':'];
const SCRIPT_PUNCTUATION: [char; 6] = [' ', '\t', '\n', '\'', '"', ','];

/// The way that a path takes through folders and links, spelled as the disk lists them.
#[derive(Default)]
pub struct Trail {
    pub steps: Vec<Step>,
    pub end: PathBuf,
    links: usize,
}

pub struct Step {
    pub place: PathBuf,
    /// How the path spelled its name.
    pub spelling: OsString,
}

/// A guess that only widens the mirror. The command itself is never changed.
pub fn relative_paths_in(command: &OsStr) -> BTreeSet<PathBuf> {
    let command = command.to_string_lossy();
    let mut words = shlex::split(&command).unwrap_or_default();
    // So a plain path is found even in a command whose quotes can't be followed.
    words.push(command.into());
    let whole = words.iter().flat_map(|word| word.split(SHELL_PUNCTUATION));
    // A word may be a script of its own, as in `sh -c` or `python3 -c`.
    let inner = whole.clone().flat_map(|word| word.split(SCRIPT_PUNCTUATION));
    whole.chain(inner).map(PathBuf::from).filter(|path| path.is_relative()).collect()
}

/// What such a place holds depends on who looks, so it can't be copied.
pub fn belongs_to_system(path: &Path) -> bool {
    // People do work in this one.
    !path.starts_with("/dev/shm") && SYSTEM_FOLDERS.iter().any(|top| path.starts_with(top))
}

impl Trail {
    /// Follows an absolute path as the system would.
    pub fn of(path: &Path, disk: &mut Disk) -> Trail {
        let mut trail = Trail::default();
        trail.extend(path, disk);
        trail
    }

    fn extend(&mut self, path: &Path, disk: &mut Disk) {
        for part in path.components() {
            match part {
                Component::Prefix(_) | Component::RootDir => self.end.push(part),
                Component::CurDir => {}
                Component::ParentDir => {
                    self.end.pop();
                }
                Component::Normal(name) => self.step(name, disk),
            }
        }
    }

    fn step(&mut self, name: &OsStr, disk: &mut Disk) {
        let place = disk.as_listed(&self.end.join(name));
        self.steps.push(Step { place: place.clone(), spelling: name.into() });
        match fs::read_link(&place) {
            Ok(target) if self.links < MOST_LINKS && !belongs_to_system(&place) => {
                self.links += 1;
                self.extend(&target, disk);
            }
            _ => self.end = place,
        }
    }
}
