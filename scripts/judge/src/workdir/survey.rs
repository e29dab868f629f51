//! Which real folders a command's mirror has. Every path here is spelled as the disk lists it, so
//! that paths can be compared.

use super::trail::{belongs_to_system, relative_paths_in, Step, Trail};
use crate::cases::{
    is_cache, is_case_folder, is_hidden, looks_like_input, real_folder, Case, Disk,
};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

/// For the folders below the user's own. The nearest are taken.
const VISIBLE: Room = Room { folders: 2000, entries: 10_000 };
/// A home folder's hidden ones are vast, and hold no contest work.
const HIDDEN: Room = Room { folders: 100, entries: 2000 };
/// Of the other folders that hold this run's cases.
const MOST_CASE_FOLDERS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The current folder, one that the command names, or one below those.
    Own,
    /// A folder that is only on the way to something.
    Nearby,
}

#[derive(Default)]
pub struct Survey {
    pub disk: Disk,
    pub here: PathBuf,
    /// The judge's own temporary folder, which is left out.
    pub scratch: PathBuf,
    pub folders: BTreeMap<PathBuf, Place>,
    /// What the command names and all on the way there, each with the command's spellings of it.
    pub named: HashMap<PathBuf, BTreeSet<OsString>>,
    /// What the user's own links lead to.
    pub linked: HashSet<PathBuf>,
    /// This run's inputs and answers.
    pub case_files: HashSet<PathBuf>,
    /// The folders that hold those, at any depth.
    pub case_folders: BTreeSet<PathBuf>,
    /// The user's own folders that were too many.
    pub left_over: Vec<PathBuf>,
}

struct Room {
    folders: usize,
    entries: usize,
}

impl Survey {
    pub fn new(here: &Path, command: &OsStr, cases: &[Case], scratch: &Path) -> Survey {
        let mut survey = Survey::default();
        survey.here = survey.disk.as_listed(here);
        survey.scratch = survey.disk.as_listed(scratch);
        survey.note_cases(cases);
        let named_folders = survey.note_named(here, command);
        let mut below = survey.take_own(survey.here.clone());
        for folder in named_folders {
            if survey.is_new_work(&folder) {
                below.extend(survey.take_own(folder));
            }
        }
        let hidden = survey.take_trees(below, VISIBLE, |folder| !is_hidden(folder));
        survey.take_trees(hidden, HIDDEN, |_| true);
        survey.take_case_folders();
        survey
    }

    fn note_cases(&mut self, cases: &[Case]) {
        let mut real_folders = HashMap::new();
        for file in cases.iter().flat_map(|case| case.answers.iter().chain([&case.input])) {
            let folder = real_folders
                .entry(file.parent())
                .or_insert_with(|| self.disk.as_listed(&real_folder(file).unwrap_or_default()));
            self.case_files.insert(folder.join(file.file_name().unwrap_or_default()));
        }
        let above = real_folders.values().flat_map(|folder| folder.ancestors());
        self.case_folders = above.map(Path::to_owned).collect();
    }

    /// Returns the folders among what the command names.
    fn note_named(&mut self, here: &Path, command: &OsStr) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for path in relative_paths_in(command) {
            let trail = self.follow(&here.join(path));
            for Step { place, spelling } in trail.steps {
                self.named.entry(place).or_default().insert(spelling);
            }
            if trail.end.is_dir() {
                folders.push(trail.end);
            }
        }
        folders
    }

    /// Takes the wanted ones among these folders and those below them, nearest first, as far as there
    /// is room. Returns the unwanted ones.
    fn take_trees(
        &mut self,
        tops: Vec<PathBuf>,
        mut room: Room,
        is_wanted: fn(&Path) -> bool,
    ) -> Vec<PathBuf> {
        let mut unwanted = Vec::new();
        let mut pending = VecDeque::from(tops);
        while let Some(folder) = pending.pop_front() {
            if !self.is_new_work(&folder) {
                continue;
            }
            if !is_wanted(&folder) {
                unwanted.push(folder);
                continue;
            }
            let entries = if room.folders > 0 { self.count_entries(&folder) } else { usize::MAX };
            if entries > room.entries {
                self.left_over.push(folder);
                continue;
            }
            room.folders -= 1;
            room.entries -= entries;
            pending.extend(self.take_own(folder));
        }
        unwanted
    }

    /// Cases take no room, so that no number of them turns their folder into a link.
    fn count_entries(&mut self, folder: &Path) -> usize {
        let entries = self.disk.entries(folder);
        let inputs = entries.iter().filter(|path| looks_like_input(path)).count();
        entries.len().saturating_sub(2 * inputs)
    }

    /// Returns the folders in it, and those that its links lead to.
    fn take_own(&mut self, folder: PathBuf) -> Vec<PathBuf> {
        self.take_way_to(&folder);
        let mut below = Vec::new();
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let Ok(kind) = entry.file_type() else { continue };
            if kind.is_dir() {
                below.push(entry.path());
            } else if kind.is_symlink() {
                let end = self.follow(&entry.path()).end;
                if end.is_dir() {
                    below.push(end);
                } else {
                    self.linked.insert(end);
                }
            }
        }
        self.folders.insert(folder, Place::Own);
        below.sort();
        below
    }

    /// Whether it is a folder of the user's own work, and is not yet taken.
    fn is_new_work(&self, folder: &Path) -> bool {
        if self.folders.get(folder) == Some(&Place::Own) {
            return false;
        }
        let is_a_tools = folder.ends_with(".git") || is_cache(folder) || folder == self.scratch;
        !is_a_tools && !belongs_to_system(folder) && fs::read_dir(folder).is_ok()
    }

    /// Takes the folders of this run's cases, and pairs such as `in` and `out` in any folder taken.
    fn take_case_folders(&mut self) {
        let missing = self.case_folders.iter().filter(|&it| !self.folders.contains_key(it));
        for folder in Vec::from_iter(missing.take(MOST_CASE_FOLDERS).cloned()) {
            self.take_way_to(&folder);
        }
        for folder in Vec::from_iter(self.folders.keys().cloned()) {
            for path in self.disk.entries(&folder) {
                if is_case_folder(&path) && !path.is_symlink() && path.is_dir() {
                    self.take_way_to(&path);
                }
            }
        }
    }

    fn take_way_to(&mut self, folder: &Path) {
        for place in folder.ancestors() {
            self.folders.entry(place.into()).or_insert(Place::Nearby);
        }
    }

    /// Takes the folders that an absolute path passes through.
    fn follow(&mut self, path: &Path) -> Trail {
        let trail = Trail::of(path, &mut self.disk);
        for folder in trail.steps.iter().filter_map(|step| step.place.parent()) {
            if folder.is_dir() && !belongs_to_system(folder) {
                self.take_way_to(folder);
            }
        }
        trail
    }
}
