//! The plan of a working directory.
//!
//! A user's command must find the user's files, yet leave no new ones. So it runs in a mirror: new
//! folders with the same paths as the real ones, all the way up, that hold links to the real files.
//! The mirror is checked after every case, so its size must not grow with the number of cases.

use super::Scratch;
use crate::cases::{has_extension, is_cache, is_input_folder, real_folder, Case, Disk};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::path::{Component, Path, PathBuf};

/// Their interpreters follow a link to a script, and would then read and write in its real folder.
const SCRIPTS: [&str; 4] = ["py", "js", "mjs", "cjs"];

/// What may be added, apart from what the command names.
const BUDGET: Budget =
    Budget { case_folders: 100, folders: 100, entries: 2000, copies: 128, bytes: 32 << 20 };

pub struct Mirror {
    /// Parents come first.
    pub(super) folders: Vec<Folder>,
    pub working_directory: PathBuf,
}

#[derive(Default)]
pub(super) struct Folder {
    pub path: PathBuf,
    pub entries: BTreeMap<OsString, Entry>,
    /// The command's own spellings of entries, in case only the user's disk takes them.
    pub aliases: BTreeMap<OsString, Entry>,
}

pub(super) enum Entry {
    Folder,
    /// A link to a real file or folder.
    Link(PathBuf),
    /// A link that leads to the same place within the mirror as it would outside.
    OwnLink(PathBuf),
    Copy(PathBuf, Metadata),
}

impl Mirror {
    pub fn empty() -> Mirror {
        let entries = BTreeMap::from([("case".into(), Entry::Folder)]);
        let top = Folder { entries, ..Folder::default() };
        let case = Folder { path: "case".into(), ..Folder::default() };
        Mirror { folders: vec![top, case], working_directory: "case".into() }
    }

    /// For a command that starts in `here`. `judges_files` are names such as `valet.in`.
    pub fn of_users_files(
        here: &Path,
        command: &OsStr,
        cases: &[Case],
        judges_files: &[String],
        scratch: &Scratch,
    ) -> Mirror {
        let mut disk = Disk::default();
        let mut planner = Planner {
            here: disk.as_listed(here),
            scratch: disk.as_listed(&scratch.0),
            named: named_paths(command, here, &mut disk),
            case_paths: case_paths(cases, &mut disk),
            judges_files,
            budget: BUDGET,
            disk,
        };
        let mut pending = VecDeque::from_iter(here.ancestors().last().map(Path::to_owned));
        let mut folders = Vec::new();
        while let Some(folder) = pending.pop_front() {
            let plan = planner.plan(&folder);
            let subfolders =
                plan.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Folder));
            pending.extend(subfolders.map(|(name, _)| folder.join(name)));
            folders.push(plan);
        }
        Mirror { folders, working_directory: from_top(&planner.here) }
    }
}

/// Where an absolute path lies in a mirror.
pub(super) fn from_top(path: &Path) -> PathBuf {
    let is_top = |part: &Component| matches!(part, Component::Prefix(_) | Component::RootDir);
    path.components().skip_while(is_top).collect()
}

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

/// All its paths are spelled as the disk lists them, so they can be compared.
struct Planner<'a> {
    disk: Disk,
    here: PathBuf,
    scratch: PathBuf,
    /// What the command names and the folders above it, each with the command's spellings of it.
    named: HashMap<PathBuf, Vec<OsString>>,
    /// The case files met so far, and the folders that hold them.
    case_paths: HashSet<PathBuf>,
    judges_files: &'a [String],
    budget: Budget,
}

impl Planner<'_> {
    fn plan(&mut self, folder: &Path) -> Folder {
        self.find_cases(folder);
        // A folder that can't be listed may still be passed through.
        let named = self.named.keys().filter(|path| path.parent() == Some(folder)).cloned();
        let paths = BTreeSet::from_iter(self.disk.entries(folder).into_iter().chain(named));
        let mut plan = Folder { path: from_top(folder), ..Folder::default() };
        for path in paths {
            let Some((name, entry)) = path.file_name().zip(self.entry(&path)) else { continue };
            for alias in self.named.get(&path).into_iter().flatten().filter(|&alias| alias != name)
            {
                plan.aliases.insert(alias.clone(), Entry::OwnLink(name.into()));
            }
            plan.entries.insert(name.into(), entry);
        }
        plan
    }

    /// Notes the cases in a folder, and those that it keeps in a pair such as `in` and `out`.
    fn find_cases(&mut self, folder: &Path) {
        for path in self.disk.entries(folder) {
            if is_input_folder(&path) && !is_input_folder(folder) {
                self.find_cases(&path);
            }
            let answers = self.disk.may_be_input(&path).then(|| self.disk.answers(&path));
            for answer in answers.into_iter().flatten() {
                let paths = [&answer, &path].into_iter().flat_map(|file| file.ancestors().take(2));
                self.case_paths.extend(paths.map(Path::to_owned));
            }
        }
    }

    /// Nothing that belongs to a case is ever linked, since writing to a link changes the real file.
    fn entry(&mut self, path: &Path) -> Option<Entry> {
        let about = path.symlink_metadata().ok().filter(|_| path != self.scratch)?;
        let is_named = self.named.contains_key(path);
        if about.is_dir() {
            return match is_named || self.can_afford(path) {
                false if !self.case_paths.contains(path) => Some(Entry::Link(path.into())),
                false if !spend(&mut self.budget.case_folders, 1) => None,
                _ => Some(Entry::Folder),
            };
        }
        let name = path.file_name()?;
        let is_case = self.case_paths.contains(path) && !path.is_dir()
            || self.judges_files.iter().any(|file| name.eq_ignore_ascii_case(file));
        let is_near = is_named || path.starts_with(&self.here);
        if is_case || is_near && about.is_file() && has_extension(path, &SCRIPTS) {
            let (about, budget) =
                (path.metadata().ok().filter(Metadata::is_file)?, &mut self.budget);
            if is_named || spend(&mut budget.copies, 1) && spend(&mut budget.bytes, about.len()) {
                return Some(Entry::Copy(path.into(), about));
            } else if is_case {
                return None;
            }
        }
        Some(fs::read_link(path).map_or(Entry::Link(path.into()), Entry::OwnLink))
    }

    /// Whether to mirror a folder that the command does not name. Case files cost no entries.
    fn can_afford(&mut self, folder: &Path) -> bool {
        let is_wanted = folder.starts_with(&self.here) && !folder.ends_with(".git");
        if !is_wanted || self.budget.folders == 0 || is_cache(folder) {
            return false;
        }
        self.find_cases(folder);
        let entries = self.disk.entries(folder);
        let count = entries.iter().filter(|&path| !self.case_paths.contains(path)).count();
        fs::read_dir(folder).is_ok()
            && spend(&mut self.budget.entries, count as u64)
            && spend(&mut self.budget.folders, 1)
    }
}

/// A guess that only decides what is mirrored. The command itself is never changed.
fn named_paths(command: &OsStr, here: &Path, disk: &mut Disk) -> HashMap<PathBuf, Vec<OsString>> {
    let words = shlex::split(&command.to_string_lossy()).unwrap_or_default();
    let pieces =
        words.iter().flat_map(|word| word.split([';', '&', '|', '<', '>', '(', ')', '=', ':']));
    let mut named: HashMap<PathBuf, Vec<OsString>> = HashMap::new();
    for piece in pieces.chain(["."]).map(Path::new).filter(|piece| piece.is_relative()) {
        let mut path = here.to_owned();
        for part in piece.components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                Component::Normal(name) => path.push(name),
                _ => {}
            }
            for place in path.canonicalize().iter().chain([&path]).flat_map(|end| end.ancestors()) {
                let spellings = named.entry(disk.as_listed(place)).or_default();
                spellings.extend(place.file_name().map(OsStr::to_owned));
            }
        }
    }
    named
}

/// The files of this run's cases, and the folders above them.
fn case_paths(cases: &[Case], disk: &mut Disk) -> HashSet<PathBuf> {
    let (mut paths, mut real_folders) = (HashSet::new(), HashMap::new());
    for file in cases.iter().flat_map(|case| case.answers.iter().chain([&case.input])) {
        let folder = real_folders.entry(file.parent()).or_insert_with(|| {
            let folder = disk.as_listed(&real_folder(file).unwrap_or_default());
            paths.extend(folder.ancestors().map(Path::to_owned));
            folder
        });
        paths.extend(file.file_name().map(|name| folder.join(name)));
    }
    paths
}
