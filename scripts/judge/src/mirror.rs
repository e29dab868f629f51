//! The plan of a working directory.
//!
//! A user's command must find the user's files, yet leave no new ones. So it runs in a mirror: new
//! folders with the same paths as the real ones, all the way up, that hold links to the real files.
//! The mirror is checked after every case, so its size must not grow with the number of cases.

use crate::cases::{real_folder, Case};
use crate::folder::{is_cache, Scratch};
use crate::layout::{has_extension, may_be_input, Answers};
use crate::project::{Problem, Project};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::path::{Component, Path, PathBuf};

/// Their interpreters follow a link to a script, and would then read and write in its real folder.
const SCRIPTS: [&str; 4] = ["py", "js", "mjs", "cjs"];

pub struct Mirror {
    /// Each folder's path from the top and its contents, parents first.
    pub folders: Vec<(PathBuf, BTreeMap<OsString, Entry>)>,
    pub working_directory: PathBuf,
}

pub enum Entry {
    Folder,
    /// A link to a real file or folder.
    Link(PathBuf),
    /// A link of the user's own. It is made again, to lead to the same place within the mirror.
    OwnLink(PathBuf),
    Copy(PathBuf, Metadata),
}

impl Mirror {
    pub fn empty() -> Mirror {
        let top = BTreeMap::from([("case".into(), Entry::Folder)]);
        let folders = vec![(PathBuf::new(), top), ("case".into(), BTreeMap::new())];
        Mirror { folders, working_directory: "case".into() }
    }

    pub fn of_users_files(
        command: &OsStr,
        project: &Project,
        problem: &Problem,
        cases: &[Case],
        scratch: &Scratch,
    ) -> Result<Mirror> {
        let here = Path::new(".").canonicalize().context("cannot find the current directory")?;
        let mut planner = Planner {
            named: named_paths(command, &here),
            case_paths: case_paths(cases),
            judges_files: project.problems.iter().filter_map(Problem::files).flatten().collect(),
            left_out: problem.files().into_iter().flatten().map(|name| here.join(name)).collect(),
            budget: Budget {
                case_folders: 100,
                folders: 100,
                entries: 2000,
                copies: 128,
                bytes: 32 << 20,
            },
            here,
        };
        planner.left_out.push(scratch.path().into());
        let mut pending = VecDeque::from_iter(planner.here.ancestors().last().map(Path::to_owned));
        let mut folders = Vec::new();
        while let Some(folder) = pending.pop_front() {
            let entries = planner.entries(&folder);
            let subfolders = entries.iter().filter(|(_, entry)| matches!(entry, Entry::Folder));
            pending.extend(subfolders.map(|(name, _)| folder.join(name)));
            folders.push((from_top(&folder), entries));
        }
        Ok(Mirror { folders, working_directory: from_top(&planner.here) })
    }
}

/// Where an absolute path lies in a mirror.
pub fn from_top(path: &Path) -> PathBuf {
    path.components()
        .skip_while(|part| matches!(part, Component::Prefix(_) | Component::RootDir))
        .collect()
}

/// What may still be added, apart from what the command names.
struct Budget {
    case_folders: u64,
    folders: u64,
    entries: u64,
    copies: u64,
    bytes: u64,
}

fn spend(budget: &mut u64, cost: u64) -> bool {
    budget.checked_sub(cost).map(|left| *budget = left).is_some()
}

struct Planner {
    here: PathBuf,
    /// The paths that the command names, the current directory, and the folders above them all.
    named: HashSet<PathBuf>,
    /// The files of this run's cases, and the folders above them.
    case_paths: HashSet<PathBuf>,
    judges_files: Vec<String>,
    left_out: Vec<PathBuf>,
    budget: Budget,
}

impl Planner {
    fn entries(&mut self, folder: &Path) -> BTreeMap<OsString, Entry> {
        // A folder that can't be listed may still be passed through.
        let listed = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named = self.named.iter().filter(|path| path.parent() == Some(folder)).cloned();
        let paths: BTreeSet<PathBuf> = listed.chain(named).collect();

        let mut case_files = HashSet::new();
        for input in paths.iter().filter(|path| may_be_input(path)) {
            let Answers { files, ignored } = Answers::of(input);
            if !files.is_empty() {
                case_files.extend(files.into_iter().chain(ignored).chain([input.clone()]));
            }
        }
        let planned = paths.iter().filter_map(|path| {
            let is_case = case_files.contains(path) || self.case_paths.contains(path);
            Some((path.file_name()?.to_owned(), self.entry(path, is_case)?))
        });
        planned.collect()
    }

    /// Nothing that belongs to a case is ever linked, since writing to a link changes the real file.
    fn entry(&mut self, path: &Path, is_case: bool) -> Option<Entry> {
        let about = path
            .symlink_metadata()
            .ok()
            .filter(|_| !self.left_out.iter().any(|out| out == path))?;
        let is_named = self.named.contains(path);
        if about.is_dir() {
            return match is_case {
                true => {
                    (is_named || spend(&mut self.budget.case_folders, 1)).then_some(Entry::Folder)
                }
                false if is_named || self.can_afford(path) => Some(Entry::Folder),
                false => Some(Entry::Link(path.into())),
            };
        }
        let is_judges = self.judges_files.iter().any(|name| path.ends_with(name));
        let is_near = is_named || path.starts_with(&self.here);
        let is_script =
            is_near && about.is_file() && SCRIPTS.iter().any(|end| has_extension(path, end));
        if is_case || is_judges || is_script {
            let about = path.metadata().ok().filter(Metadata::is_file)?;
            if is_named
                || spend(&mut self.budget.copies, 1) && spend(&mut self.budget.bytes, about.len())
            {
                return Some(Entry::Copy(path.into(), about));
            } else if !is_script {
                return None;
            }
        }
        Some(fs::read_link(path).map_or(Entry::Link(path.into()), Entry::OwnLink))
    }

    /// Whether to mirror a folder that the command does not name.
    fn can_afford(&mut self, folder: &Path) -> bool {
        if !folder.starts_with(&self.here)
            || self.budget.folders == 0
            || folder.ends_with(".git")
            || is_cache(folder)
        {
            return false;
        }
        let Ok(entries) = fs::read_dir(folder) else { return false };
        let count = entries.take(self.budget.entries as usize + 1).count();
        spend(&mut self.budget.entries, count as u64) && spend(&mut self.budget.folders, 1)
    }
}

/// A guess that only decides what is mirrored. The command itself is never changed.
fn named_paths(command: &OsStr, here: &Path) -> HashSet<PathBuf> {
    let command = command.to_string_lossy();
    let words = shlex::split(&command).unwrap_or_default();
    let pieces =
        words.iter().flat_map(|word| word.split([';', '&', '|', '<', '>', '(', ')', '=', ':']));
    let mut named = HashSet::new();
    for piece in pieces.chain(["."]).map(Path::new).filter(|piece| piece.is_relative()) {
        let mut path = here.to_owned();
        for part in piece.components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                Component::Normal(name) => path.push(name),
                _ => {}
            }
            named.extend(path.ancestors().map(Path::to_owned));
            named.extend(
                path.canonicalize().iter().flat_map(|real| real.ancestors()).map(Path::to_owned),
            );
        }
    }
    named
}

fn case_paths(cases: &[Case]) -> HashSet<PathBuf> {
    let (mut paths, mut real_folders) = (HashSet::new(), BTreeMap::new());
    for file in cases.iter().flat_map(|case| case.answer.iter().chain([&case.input])) {
        let folder = real_folders.entry(file.parent()).or_insert_with(|| real_folder(file));
        if let (Some(folder), Some(name)) = (folder, file.file_name()) {
            paths.extend(folder.join(name).ancestors().map(Path::to_owned));
        }
    }
    paths
}
