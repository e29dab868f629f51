//! What each entry of the user's folders becomes in a mirror. A plain file is a copy, for as long as
//! the budget lasts.

use super::budget::{Budget, Claim};
use super::mirror::{Entry, Mirror};
use super::original::Original;
use super::scratch::Scratch;
use super::survey::{Place, Survey};
use crate::cases::{has_extension, Case};
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

/// What a mirror is made for.
pub struct Job<'a> {
    /// Where the command starts.
    pub here: &'a Path,
    pub command: &'a OsStr,
    pub cases: &'a [Case<'a>],
    /// Names such as `valet.in`, of every problem.
    pub judges_files: &'a [String],
    /// Those of them that the judge itself replaces in the working directory.
    pub replaced: &'a [String],
}

/// A file that is to be copied, if it can be afforded.
struct Candidate {
    path: PathBuf,
    about: Metadata,
    is_case: bool,
    claim: Claim,
    rank: Rank,
}

/// The lowest is copied first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_unasked_for: bool,
    whole_megabytes: u64,
    /// In folders, from the working directory.
    distance: usize,
}

struct Planner {
    survey: Survey,
    /// The inputs and answers of any run.
    case_files: HashSet<PathBuf>,
    mirror: Mirror,
    candidates: Vec<Candidate>,
}

impl Mirror {
    pub fn of_users_files(job: &Job, scratch: &Scratch) -> Mirror {
        let mut survey = Survey::new(job.here, job.command, job.cases, &scratch.0);
        let mut paths = entries(&mut survey);
        let mut mirror = Mirror::starting_in(&survey.here);
        for name in job.replaced {
            let path = survey.here.join(name);
            paths.remove(&survey.disk.as_listed(&path));
            mirror.add(&path, Entry::Reserved);
        }
        let case_files = case_files(&mut survey, &paths, job);
        let mut planner = Planner { survey, case_files, mirror, candidates: Vec::new() };
        for path in paths {
            planner.decide(path);
        }
        planner.spend(Budget::for_disk_of(&scratch.0))
    }
}

/// All that the surveyed folders hold, and that the command is to find.
fn entries(survey: &mut Survey) -> HashSet<PathBuf> {
    let mut paths = HashSet::new();
    for folder in survey.folders.keys() {
        paths.extend(survey.disk.entries(folder));
    }
    // A folder that can't be listed may still be passed through.
    let passed = survey.named.keys().chain(survey.folders.keys());
    let is_in_mirror =
        |path: &&PathBuf| path.parent().is_some_and(|it| survey.folders.contains_key(it));
    paths.extend(passed.filter(is_in_mirror).cloned());
    paths.remove(&survey.scratch);
    paths
}

fn case_files(survey: &mut Survey, paths: &HashSet<PathBuf>, job: &Job) -> HashSet<PathBuf> {
    let mut files = survey.case_files.clone();
    for path in paths.iter().filter(|&path| !survey.case_files.contains(path)) {
        let name = path.file_name().unwrap_or_default();
        let answers =
            if survey.disk.may_be_input(path) { survey.disk.answers(path) } else { Vec::new() };
        let is_a_judges = job.judges_files.iter().any(|it| name.eq_ignore_ascii_case(it));
        if !answers.is_empty() || has_extension(path, &["in"]) || is_a_judges {
            files.insert(path.clone());
        }
        files.extend(answers);
    }
    files
}

impl Planner {
    fn decide(&mut self, path: PathBuf) {
        let is_case = self.case_files.contains(&path);
        // A case that is a link gets a copy too, as its target may be anywhere.
        let about =
            if is_case && path.is_file() { path.metadata() } else { path.symlink_metadata() };
        let Ok(about) = about else { return };
        self.add_aliases(&path);
        if about.is_file() {
            self.propose(path, about, is_case);
        } else if self.survey.folders.contains_key(&path) {
            self.mirror.add(&path, Entry::Folder);
        } else if let Ok(target) = fs::read_link(&path) {
            self.mirror.add(&path, Entry::OwnLink(target));
        } else if !self.survey.case_folders.contains(&path) {
            self.mirror.add(&path, Entry::Link(path.clone()));
        }
    }

    fn add_aliases(&mut self, path: &Path) {
        let Some(spellings) = self.survey.named.get(path) else { return };
        for spelling in spellings.iter().filter(|&it| path.file_name() != Some(it)) {
            self.mirror.add_alias(path, spelling.clone());
        }
    }

    fn propose(&mut self, path: PathBuf, about: Metadata, is_case: bool) {
        let is_named = self.survey.named.contains_key(&path);
        let place = path.parent().and_then(|folder| self.survey.folders.get(folder));
        let claim = if is_named {
            Claim::Own
        } else if self.survey.case_files.contains(&path) {
            Claim::Case
        } else if place == Some(&Place::Own) || self.survey.linked.contains(&path) {
            Claim::Own
        } else {
            Claim::Nearby
        };
        // The program `a.out` passes for the answer to `a.in`.
        let may_be_run = is_case && is_executable(&about);
        let rank = Rank {
            is_unasked_for: !is_named && !may_be_run,
            whole_megabytes: about.len() >> 20,
            distance: distance(&self.survey.here, &path),
        };
        self.candidates.push(Candidate { path, about, is_case, claim, rank });
    }

    /// Past the budget, a case file is left out, so that no command can spoil a later verdict. Any
    /// other file is a link, so that the command still finds it.
    fn spend(mut self, mut budget: Budget) -> Mirror {
        self.candidates.sort_unstable_by(|one, other| one.order().cmp(&other.order()));
        let mut unprotected = BTreeSet::from_iter(self.survey.left_over);
        // A folder of this run's cases that is not mirrored is left out, and so is safe.
        unprotected.retain(|it| {
            self.survey.folders.contains_key(it) || !self.survey.case_folders.contains(it)
        });
        for Candidate { path, about, is_case, claim, .. } in self.candidates {
            if budget.can_afford(claim, about.len()) {
                // A file that can't be read is left out.
                let Ok(bytes) = fs::read(&path) else { continue };
                budget.spend(claim, about.len());
                let original = Original { path: path.clone(), about, bytes, is_case };
                self.mirror.add(&path, Entry::Copy(Box::new(original)));
            } else if !is_case {
                self.mirror.add(&path, Entry::Link(path.clone()));
                if claim == Claim::Own {
                    unprotected.insert(path);
                }
            }
        }
        self.mirror.unprotected = unprotected.into_iter().collect();
        self.mirror
    }
}

impl Candidate {
    fn order(&self) -> (Rank, &OsStr) {
        (self.rank, self.path.as_os_str())
    }
}

/// The steps up and down from one path to another.
fn distance(from: &Path, to: &Path) -> usize {
    let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
    from.iter().count() + to.iter().count() - 2 * shared
}

#[cfg(unix)]
fn is_executable(about: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(about) & 0o111 != 0
}

#[cfg(windows)]
fn is_executable(_about: &Metadata) -> bool {
    false
}
