//! The cases among the files and folders that are named.

use super::disk::{AnswerFiles, Disk};
use super::naming::{has_extension, is_plainly_an_input, looks_like_input, set_of};
use super::{Case, MOST_MEGABYTES};
use crate::problem::Problem;
use alphanumeric_sort::compare_str;
use anyhow::{bail, ensure, Context, Result};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Default)]
pub struct Selection<'a> {
    pub cases: Vec<Case<'a>>,
    /// Old outputs, where another file is the answer.
    pub outranked: Vec<PathBuf>,
    /// The other files in the folders of cases, those most like an input first.
    pub unused: Vec<PathBuf>,
    /// The folders that hold no part of any case.
    pub barren: Vec<PathBuf>,
    disk: Disk,
}

pub struct Request<'a, 'b> {
    pub files: &'b [PathBuf],
    pub folders: &'b [PathBuf],
    pub is_source: fn(&Path) -> bool,
    /// Gives an input's problem.
    pub owner: &'b mut dyn FnMut(&Path) -> &'a Problem<'a>,
}

/// A file that may be an input.
struct Entry<'b> {
    /// The folder that it was found in, unless it was named.
    top: Option<&'b PathBuf>,
    name: PathBuf,
    file: PathBuf,
    answers: AnswerFiles,
}

impl<'a> Selection<'a> {
    pub fn add(&mut self, request: Request<'a, '_>) -> Result<()> {
        let entries = self.entries(&request)?;
        let all_answers = entries.iter().flat_map(|entry| entry.answers.all());
        let mut used = HashSet::<_>::from_iter(all_answers.map(|file| self.disk.identity(file)));
        let mut fruitful = HashSet::new();
        for (entry, is_wanted) in entries.iter().zip(wanted(&entries)) {
            let Entry { top, file, .. } = entry;
            if used.insert(self.disk.identity(file)) {
                if !is_wanted || self.is_an_answer(entry)? {
                    self.unused.push(file.clone());
                    continue;
                }
                self.add_case((request.owner)(file), entry)?;
            }
            fruitful.extend(*top);
        }
        let is_barren = |top: &&PathBuf| !fruitful.contains(top) && !self.unused.contains(top);
        self.barren.extend(request.folders.iter().filter(is_barren).cloned());
        self.unused.sort_by_cached_key(|file| (!looks_like_input(file), file.clone()));
        Ok(())
    }

    pub fn add_stored(
        &mut self,
        problem: &'a Problem<'a>,
        is_source: fn(&Path) -> bool,
    ) -> Result<()> {
        let stored = problem.stored();
        self.add(Request {
            files: &[],
            folders: stored.as_slice(),
            is_source,
            owner: &mut |_| problem,
        })
    }

    /// The named files, and then those of each folder in their natural order.
    fn entries<'b>(&mut self, request: &Request<'_, 'b>) -> Result<Vec<Entry<'b>>> {
        let Request { files, folders, is_source, .. } = *request;
        let mut entries =
            Vec::from_iter(files.iter().map(|file| self.entry(None, file, file.parent())));
        for top in folders.iter().filter(|top| top.is_dir()) {
            let is_alone = folders.len() == 1;
            let mut found = self.files_under(top, is_alone)?;
            found.retain(|file| !is_source(file));
            let first = entries.len();
            let base = is_alone.then_some(top.as_path());
            entries.extend(found.iter().map(|file| self.entry(Some(top), file, base)));
            entries[first..].sort_by(|one, other| {
                let by_name = compare_str(one.name.to_string_lossy(), other.name.to_string_lossy());
                by_name.then(one.file.cmp(&other.file))
            });
        }
        Ok(entries)
    }

    /// Its name is its path from `base`.
    fn entry<'b>(
        &mut self,
        top: Option<&'b PathBuf>,
        file: &Path,
        base: Option<&Path>,
    ) -> Entry<'b> {
        let mut name =
            base.and_then(|base| file.strip_prefix(base).ok()).unwrap_or(file).to_owned();
        if has_extension(&name, &["in"]) {
            name.set_extension("");
        }
        Entry { top, name, file: file.into(), answers: self.disk.answers(file) }
    }

    /// It is an error if an answer was named without its input.
    fn is_an_answer(&mut self, Entry { top, file, .. }: &Entry) -> Result<bool> {
        let Some(input) = self.disk.input_of(file) else { return Ok(false) };
        let [file, input] = [file, &input].map(|path| path.display());
        ensure!(top.is_some(), "'{file}' is the answer to {input}; name that input instead");
        Ok(true)
    }

    fn add_case(&mut self, problem: &'a Problem<'a>, entry: &Entry) -> Result<()> {
        let Entry { name, file, answers, .. } = entry;
        answers.chosen.iter().chain([file]).try_for_each(|file| check_readable(file))?;
        self.outranked.extend_from_slice(&answers.outranked);
        let answers = answers.chosen.clone();
        let input = file.clone();
        self.cases.push(Case { problem, name: name.clone(), input, answers, old_output: None });
        Ok(())
    }

    /// Leaves out hidden files, build caches such as Cargo's `target`, and Kattis' folders of
    /// invalid inputs. A folder of invalid inputs is read if it is the only one on the command line
    /// (`is_alone`), as no `*` has put it there.
    fn files_under(&mut self, top: &Path, is_alone: bool) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        let mut walk = WalkDir::new(top).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let (path, is_folder) = match entry {
                Ok(entry) => (entry.path().to_owned(), entry.file_type().is_dir()),
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => match error.path() {
                    // A broken link matters only if it has the name of a case.
                    Some(path) if path.is_symlink() && !path.exists() => (path.into(), false),
                    _ => bail!("cannot read the cases: {error}"),
                },
            };
            let name = path.file_name().unwrap_or_default().as_encoded_bytes();
            if !is_folder {
                if !name.starts_with(b".") {
                    files.push(path);
                }
            } else if path != top && (name.starts_with(b".") || path.join("CACHEDIR.TAG").exists())
            {
                walk.skip_current_dir();
            } else if name.starts_with(b"invalid_") && !(path == top && is_alone) {
                walk.skip_current_dir();
                self.unused.push(path);
            }
        }
        Ok(files)
    }
}

/// For each entry, whether it is an input to run. A file such as `input.txt` or `8` may be
/// anything. It is an input only if it has an answer that belongs to no `NAME.in`, or if similar
/// files beside it have answers.
fn wanted(entries: &[Entry]) -> Vec<bool> {
    let plain = entries.iter().filter(|entry| is_plainly_an_input(&entry.file));
    let claimed: HashSet<_> = plain.flat_map(|entry| entry.answers.all()).collect();
    let is_paired =
        |entry: &Entry| entry.answers.chosen.first().is_some_and(|it| !claimed.contains(it));
    let mut sets = HashSet::new();
    for Entry { file, answers, .. } in entries.iter().filter(|entry| is_paired(entry)) {
        let is_by_folder = answers.chosen[0].parent() != file.parent();
        sets.insert((set_of(file), is_by_folder));
    }
    let is_wanted = |entry: &Entry| {
        let Entry { top, file, .. } = entry;
        let is_in_set = sets.contains(&(set_of(file), true))
            || sets.contains(&(set_of(file), false)) && looks_like_input(file);
        top.is_none() || is_plainly_an_input(file) || is_paired(entry) || is_in_set
    };
    entries.iter().map(is_wanted).collect()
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
