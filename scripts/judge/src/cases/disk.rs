//! Finding files by name. A Mac's disk ignores letter case and Unicode form, so only the disk can
//! say which file a name leads to.

use super::layouts;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A folder's names, by their form in small letters.
type Listing = HashMap<OsString, Vec<OsString>>;

/// Lists each folder once.
#[derive(Default)]
pub struct Disk(HashMap<PathBuf, Listing>);

impl Disk {
    /// What a folder holds. One that can't be listed seems empty.
    pub fn entries(&mut self, folder: &Path) -> Vec<PathBuf> {
        self.listing(folder).values().flatten().map(|name| folder.join(name)).collect()
    }

    /// The same place, with each name as its folder lists it.
    pub fn as_listed(&mut self, path: &Path) -> PathBuf {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return path.into();
        };
        let path = self.as_listed(folder).join(name);
        self.entry_at(&path).unwrap_or(path)
    }

    /// Whether the file has the name of an input, or is a bare name with an answer.
    pub fn may_be_input(&mut self, path: &Path) -> bool {
        layouts::looks_like_input(path)
            || path.extension().is_none() && path.is_file() && !self.answers(path).is_empty()
    }

    /// The files that may hold an input's answer: those beside it, or else in an answer folder.
    pub fn answers(&mut self, input: &Path) -> Vec<PathBuf> {
        // Where `a.in` stands beside `A.in`, each must keep to its own answer.
        let is_strict = self.spellings(input).len() > 1;
        let names = layouts::answers_beside(input);
        let mut found: Vec<_> =
            names.iter().filter_map(|name| self.find(name, is_strict)).collect();
        found.retain(|file| !file.is_dir());
        if found.is_empty() {
            for folder in layouts::answer_folders(input) {
                let Some(folder) = self.find(&folder, false) else { continue };
                let names =
                    names.iter().map(AsRef::as_ref).chain([input]).flat_map(Path::file_name);
                let files = names.filter_map(|name| self.find(&folder.join(name), is_strict));
                found.extend(files.filter(|file| !file.is_dir()));
            }
        }
        found
    }

    /// The entry of this name or, unless `is_strict`, one that differs from it only in capitals.
    fn find(&mut self, path: &Path, is_strict: bool) -> Option<PathBuf> {
        self.entry_at(path)
            .or_else(|| self.spellings(path).into_iter().min().filter(|_| !is_strict))
    }

    /// The entry that the disk finds by this name.
    fn entry_at(&mut self, path: &Path) -> Option<PathBuf> {
        let (wanted, alike) = (identity(path)?, self.spellings(path));
        if alike.iter().any(|entry| entry == path) {
            return Some(path.into());
        }
        let is_it = |entry: &PathBuf| identity(entry).as_ref() == Some(&wanted);
        let listed = alike.into_iter().find(is_it);
        listed
            .or_else(|| self.entries(path.parent()?).into_iter().find(is_it))
            .or(Some(path.into()))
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

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.symlink_metadata().ok().map(|about| (about.dev(), about.ino()))
}

#[cfg(windows)]
fn identity(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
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
