//! Finding files by name. A Mac's disk ignores letter case and Unicode form, so only the disk can
//! say which file a name leads to.

use super::{layouts, Signature};
use file_id::get_file_id;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A folder's names, by their form in small letters.
type Listing = HashMap<OsString, Vec<OsString>>;

/// Lists each folder once.
#[derive(Default)]
pub struct Disk(HashMap<PathBuf, Listing>);

/// Whether a name that differs only in capitals will do.
#[derive(Clone, Copy)]
enum Capitals {
    Same,
    Any,
}

impl Disk {
    /// What a folder holds. One that can't be listed seems empty.
    fn entries(&mut self, folder: &Path) -> Vec<PathBuf> {
        self.listing(folder).values().flatten().map(|name| folder.join(name)).collect()
    }

    /// Whether the file has the name of an input, or is a bare name with an answer.
    pub fn may_be_input(&mut self, path: &Path) -> bool {
        if layouts::looks_like_input(path) {
            return true;
        }
        path.extension().is_none() && path.is_file() && !self.answers(path).is_empty()
    }

    /// The files that may hold an input's answer: those beside it, or else in an answer folder.
    pub fn answers(&mut self, input: &Path) -> Vec<PathBuf> {
        // Where `a.in` stands beside `A.in`, each must keep to its own answer.
        let capitals = if self.spellings(input).len() > 1 { Capitals::Same } else { Capitals::Any };
        let beside = layouts::answers_beside(input);
        let mut found = self.find_files(&beside, capitals);
        if !found.is_empty() {
            return found;
        }
        let mut names = Vec::from_iter(beside.iter().filter_map(|path| path.file_name()));
        names.push(input.file_name().unwrap_or_default());
        for folder in layouts::answer_folders(input) {
            let Some(folder) = self.find(&folder, Capitals::Any) else { continue };
            let paths = Vec::from_iter(names.iter().map(|name| folder.join(name)));
            found.extend(self.find_files(&paths, capitals));
        }
        found
    }

    /// The input whose answer this file is, if there is one.
    pub fn input_of(&mut self, file: &Path) -> Option<PathBuf> {
        if !layouts::looks_like_answer(file) {
            return None;
        }
        let folder = file.parent()?;
        let mut inputs = self.entries(folder);
        for neighbour in self.entries(&folder.join("..")) {
            if layouts::is_input_folder(&neighbour) {
                inputs.extend(self.entries(&neighbour));
            }
        }
        let wanted = get_file_id(file).ok()?;
        let is_it = |answer: &PathBuf| get_file_id(answer).is_ok_and(|id| id == wanted);
        inputs.into_iter().find(|input| self.answers(input).iter().any(is_it))
    }

    fn find_files(&mut self, paths: &[PathBuf], capitals: Capitals) -> Vec<PathBuf> {
        let found = paths.iter().filter_map(|path| self.find(path, capitals));
        // A compiler's `a.out` is no answer to `a.in`.
        found.filter(|path| !path.is_dir() && Signature::of(path).is_none()).collect()
    }

    fn find(&mut self, path: &Path, capitals: Capitals) -> Option<PathBuf> {
        let entry = self.entry_at(path);
        match capitals {
            Capitals::Same => entry,
            Capitals::Any => entry.or_else(|| self.spellings(path).into_iter().min()),
        }
    }

    /// The entry that the disk finds by this name.
    fn entry_at(&mut self, path: &Path) -> Option<PathBuf> {
        path.symlink_metadata().ok()?;
        let alike = self.spellings(path);
        if alike.iter().any(|entry| entry == path) {
            return Some(path.into());
        }
        let Ok(wanted) = get_file_id(path) else { return Some(path.into()) };
        let is_it = |entry: &PathBuf| get_file_id(entry).is_ok_and(|id| id == wanted);
        if let Some(entry) = alike.into_iter().find(is_it) {
            return Some(entry);
        }
        // The name may be listed in another Unicode form.
        let all = self.entries(path.parent()?);
        Some(all.into_iter().find(is_it).unwrap_or(path.into()))
    }

    fn spellings(&mut self, path: &Path) -> Vec<PathBuf> {
        let small = path.file_name().unwrap_or_default().to_ascii_lowercase();
        let names = self.listing(path.parent().unwrap_or(path)).get(&small).into_iter().flatten();
        names.map(|name| path.with_file_name(name)).collect()
    }

    fn listing(&mut self, folder: &Path) -> &Listing {
        self.0.entry(folder.into()).or_insert_with(|| {
            let mut listing = Listing::new();
            for entry in Path::new(".").join(folder).read_dir().into_iter().flatten().flatten() {
                let name = entry.file_name();
                listing.entry(name.to_ascii_lowercase()).or_default().push(name);
            }
            listing
        })
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a build tool has marked the folder as its own, as Cargo does with `target`.
pub fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists()
}

/// The folder that holds a file, as an absolute path without links.
pub fn real_folder(file: &Path) -> Option<PathBuf> {
    Path::new(".").join(file).parent()?.canonicalize().ok()
}
