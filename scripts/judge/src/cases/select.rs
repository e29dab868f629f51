//! Which cases to run.

use super::disk::{is_cache, is_hidden, real_folder, Disk};
use super::layouts::{has_extension, looks_like_input, outranks, set_of};
use super::{is_stored_under, Case, MOST_MEGABYTES};
use crate::problem::Problem;
use alphanumeric_sort::compare_str;
use anyhow::{bail, ensure, Context, Result};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

#[derive(Default)]
pub struct Selection<'a> {
    pub cases: Vec<Case<'a>>,
    /// Old outputs, beside a file that is the answer.
    pub outranked: Vec<PathBuf>,
    /// The other files in the folders of cases, those most like an input first.
    pub unused: Vec<PathBuf>,
    disk: Disk,
}

impl<'a> Selection<'a> {
    pub fn add_file(&mut self, problem: &'a Problem<'a>, input: &Path) -> Result<()> {
        let answers = self.disk.answers(input);
        self.add(problem, input.parent().unwrap_or(input), input, answers)
    }

    /// Adds the cases in a folder and its subfolders. There must be one.
    pub fn add_folder(&mut self, problem: &'a Problem<'a>, top: &Path) -> Result<()> {
        let before = self.cases.len();
        self.add_any_in(problem, top)?;
        ensure!(self.cases.len() > before, "no cases (NAME.in) in {}", top.display());
        Ok(())
    }

    pub fn add_any_in(&mut self, problem: &'a Problem<'a>, top: &Path) -> Result<()> {
        if !top.is_dir() {
            return Ok(());
        }
        let files = files_under(top)?;
        let first = self.cases.len();
        let mut inputs = Vec::new();
        for file in &files {
            if self.disk.may_be_input(file) {
                inputs.push((file, self.disk.answers(file)));
            }
        }
        // `input.txt` or `8` may be anything. Beside others of its set with answers, it is a case.
        let paired = inputs.iter().filter(|(_, answers)| !answers.is_empty());
        let sets: HashSet<_> = paired.map(|&(input, _)| set_of(input)).collect();
        let mut used = HashSet::new();
        for (input, answers) in inputs {
            if has_extension(input, &["in"]) || sets.contains(&set_of(input)) {
                used.insert(input.clone());
                used.extend(answers.iter().cloned());
                self.add(problem, top, input, answers)?;
            }
        }
        self.cases[first..].sort_by(|one, other| {
            let by_name = compare_str(one.name.to_string_lossy(), other.name.to_string_lossy());
            by_name.then(one.input.cmp(&other.input))
        });
        self.unused.extend(files.iter().filter(|&file| !used.contains(file)).cloned());
        self.unused.sort_by_cached_key(|file| (!looks_like_input(file), file.clone()));
        Ok(())
    }

    fn add(
        &mut self,
        problem: &'a Problem<'a>,
        top: &Path,
        input: &Path,
        found: Vec<PathBuf>,
    ) -> Result<()> {
        let is_outranked = |file: &PathBuf| found.iter().any(|answer| outranks(answer, file));
        let (outranked, answers): (Vec<_>, Vec<_>) = found.iter().cloned().partition(is_outranked);
        for answer in &answers {
            check_readable(answer)?;
        }
        check_readable(input)?;
        let mut name = input.strip_prefix(top).unwrap_or(input).to_owned();
        if has_extension(&name, &["in"]) {
            name.set_extension("");
        }
        self.outranked.extend(outranked);
        self.cases.push(Case { problem, name, input: input.into(), answers });
        Ok(())
    }
}

/// The problem that stores an input, or else the only one `named`, or else the one that its folder
/// is named after.
pub fn owner<'a>(
    input: &Path,
    all: &'a [Problem<'a>],
    named: &[&'a Problem<'a>],
) -> Option<&'a Problem<'a>> {
    if let Some(problem) = all.iter().find(|problem| is_stored_under(problem, input)) {
        return Some(problem);
    }
    if let [only] = named {
        return Some(only);
    }
    let folder = real_folder(input)?;
    all.iter().find(|problem| problem.name.is_some_and(|name| folder.ends_with(name)))
}

fn check_readable(file: &Path) -> Result<()> {
    let cannot_read = || format!("cannot read {}", file.display());
    let about = file.metadata().with_context(cannot_read)?;
    ensure!(about.is_file(), "{}: not a file", cannot_read());
    ensure!(
        about.len() <= MOST_MEGABYTES << 20,
        "{} is too large: an input or an answer may have at most {MOST_MEGABYTES} MB",
        file.display()
    );
    File::open(file).with_context(cannot_read)?;
    Ok(())
}

fn files_under(top: &Path) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        let is_top = entry.depth() == 0;
        let is_build_cache = entry.file_type().is_dir() && is_cache(entry.path());
        is_top || !(is_hidden(entry.path()) || is_build_cache)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(top).follow_links(true).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path() {
                // A broken link matters only if it has the name of a case.
                Some(path) if path.is_symlink() && !path.exists() => {
                    if !is_hidden(path) {
                        files.push(path.into());
                    }
                }
                _ => bail!("cannot read the cases: {error}"),
            },
        }
    }
    Ok(files)
}
