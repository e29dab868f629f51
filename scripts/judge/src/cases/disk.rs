//! Finding files by name. A Mac's disk ignores letter case and Unicode form, so only the disk can
//! say which file a name leads to.

use super::naming::Role;
use super::old_outputs::NewWords;
use super::{real_folder, Signature};
use file_id::get_file_id;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Looks at each folder once.
#[derive(Default)]
pub struct Disk {
    folders: HashMap<PathBuf, Folder>,
    /// The folders that a folder's path leads to, once a word in it is replaced.
    counterparts: HashMap<(PathBuf, Role), Vec<PathBuf>>,
}

struct Folder {
    real: PathBuf,
    /// By their form in small letters. A folder that can't be listed seems empty.
    names: HashMap<OsString, Vec<OsString>>,
}

/// The files that are named as one input's answer is.
pub struct AnswerFiles {
    pub chosen: Vec<PathBuf>,
    /// Old outputs.
    pub outranked: Vec<PathBuf>,
}

impl AnswerFiles {
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.chosen.iter().chain(&self.outranked)
    }
}

impl Disk {
    /// What all the paths to one entry have in common.
    pub fn identity(&mut self, file: &Path) -> PathBuf {
        let entry = self.entry_at(file).unwrap_or(file.into());
        self.folder_of(file).real.join(entry.file_name().unwrap_or_default())
    }

    /// An old output gives way. All the other files are answers, wherever they are.
    pub fn answers(&mut self, input: &Path) -> AnswerFiles {
        let paths = self.candidates(input, Role::Input);
        let mut all = self.partners(input, &paths);
        if all.len() < 2 {
            return AnswerFiles { chosen: all, outranked: Vec::new() };
        }
        let mut seen = HashSet::new();
        all.retain(|file| seen.insert(self.identity(file)));
        let real = self.identity(input);
        let words = Vec::from_iter(all.iter().map(|file| NewWords::of(file, [input, &real])));
        let mut files = AnswerFiles { chosen: Vec::new(), outranked: Vec::new() };
        for (file, own) in all.into_iter().zip(&words) {
            if words.iter().any(|other| own.gives_way_to(other)) {
                files.outranked.push(file);
            } else {
                files.chosen.push(file);
            }
        }
        files
    }

    /// The input whose answer this file is, if there is one.
    pub fn input_of(&mut self, file: &Path) -> Option<PathBuf> {
        let paths = self.candidates(file, Role::Answer);
        self.partners(file, &paths).into_iter().find(|input| {
            self.answers(input).all().any(|answer| self.identity(answer) == self.identity(file))
        })
    }

    /// Where the other file of its case may be: beside it, and then in other folders.
    fn candidates(&mut self, file: &Path, role: Role) -> Vec<PathBuf> {
        let beside = role.other_files(file);
        let mut paths = beside.clone();
        for folder in self.counterparts(file, role) {
            let names = beside.iter().filter_map(|path| path.file_name()).chain(file.file_name());
            paths.extend(names.map(|name| folder.join(name)));
        }
        paths
    }

    /// The files at these paths that can go with `file`.
    fn partners(&mut self, file: &Path, paths: &[PathBuf]) -> Vec<PathBuf> {
        // Where `a.in` stands beside `A.in`, each must keep to its own answer.
        let takes_any_capitals = self.spellings(file).len() < 2;
        let found = paths.iter().filter_map(|path| self.find(path, takes_any_capitals));
        // A compiler's `a.out` is no answer to `a.in`.
        found.filter(|path| !path.is_dir() && Signature::of(path).is_none()).collect()
    }

    /// The path as it was given may lead through a link, and only the real one goes up to the root.
    fn counterparts(&mut self, file: &Path, role: Role) -> Vec<PathBuf> {
        let key = (file.parent().unwrap_or(file).to_owned(), role);
        if let Some(known) = self.counterparts.get(&key) {
            return known.clone();
        }
        let mut others = Vec::new();
        for folder in [key.0.clone(), self.folder_of(file).real.clone()] {
            for above in folder.ancestors().take_while(|above| above.file_name().is_some()) {
                let rest = folder.strip_prefix(above).expect("it is an ancestor");
                let found =
                    role.other_folders(above).into_iter().filter_map(|it| self.find(&it, true));
                others.extend(found.map(|other| other.join(rest)));
            }
        }
        self.counterparts.entry(key).or_insert(others).clone()
    }

    fn find(&mut self, path: &Path, takes_any_capitals: bool) -> Option<PathBuf> {
        match self.entry_at(path) {
            None if takes_any_capitals => self.spellings(path).into_iter().min(),
            entry => entry,
        }
    }

    /// The entry that the disk finds by this name.
    fn entry_at(&mut self, path: &Path) -> Option<PathBuf> {
        path.symlink_metadata().ok()?;
        let mut entries = self.spellings(path);
        if entries.iter().any(|entry| entry == path) {
            return Some(path.into());
        }
        // The name may be listed in another Unicode form.
        if entries.is_empty() {
            let names = self.folder_of(path).names.values().flatten();
            entries.extend(names.map(|name| path.with_file_name(name)));
        }
        let wanted = get_file_id(path).ok();
        let is_it = |entry: &PathBuf| wanted.is_some() && get_file_id(entry).ok() == wanted;
        Some(entries.into_iter().find(is_it).unwrap_or(path.into()))
    }

    fn spellings(&mut self, path: &Path) -> Vec<PathBuf> {
        let small = path.file_name().unwrap_or_default().to_ascii_lowercase();
        let names = self.folder_of(path).names.get(&small).into_iter().flatten();
        names.map(|name| path.with_file_name(name)).collect()
    }

    fn folder_of(&mut self, file: &Path) -> &Folder {
        let path = file.parent().unwrap_or(file);
        self.folders.entry(path.into()).or_insert_with(|| {
            let real = real_folder(file).unwrap_or(path.into());
            let mut names = HashMap::<_, Vec<_>>::new();
            for name in real.read_dir().into_iter().flatten().flatten().map(|it| it.file_name()) {
                names.entry(name.to_ascii_lowercase()).or_default().push(name);
            }
            Folder { real, names }
        })
    }
}
