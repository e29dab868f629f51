//! The plan of a working directory.
//!
//! A user's command must find the user's files, yet harm none. So it runs in a *mirror*: new folders
//! with the same paths as the real ones, all the way up, that hold copies of the real files.

use super::original::Original;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

#[derive(Default)]
pub struct Mirror {
    /// By their paths from the top, so parents come first.
    pub(super) folders: BTreeMap<PathBuf, Folder>,
    pub(super) working_directory: PathBuf,
    /// The user's own files and folders that the budgets left as links.
    pub unprotected: Vec<PathBuf>,
    /// What was made or changed in vain, by its path from the top. The runs on all cores add to it.
    dropped: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Default)]
pub(super) struct Folder {
    pub entries: BTreeMap<OsString, Entry>,
    /// The command's own spellings of entries, in case only the user's disk takes them.
    pub aliases: BTreeMap<OsString, OsString>,
}

pub(super) enum Entry {
    Folder,
    Copy(Box<Original>),
    /// A link to a real file or folder. A command can change what it leads to.
    Link(PathBuf),
    /// One of the user's links, with its target. It leads to the same place within the mirror.
    OwnLink(PathBuf),
    /// The name of one of the judge's own files, such as `valet.out`.
    Reserved,
}

impl Mirror {
    /// Only a working directory.
    pub fn empty() -> Mirror {
        Mirror::starting_in("case".as_ref())
    }

    pub(super) fn starting_in(folder: &Path) -> Mirror {
        let mut mirror = Mirror { working_directory: from_top(folder), ..Mirror::default() };
        mirror.add(folder, Entry::Folder);
        mirror
    }

    /// On BOJ, Node also finds its input at `dev/stdin`, with no `/` in front.
    pub fn with_dev_stdin() -> Mirror {
        let mut mirror = Mirror::empty();
        mirror.add("case/dev".as_ref(), Entry::Folder);
        mirror.add("case/dev/stdin".as_ref(), Entry::Link("/dev/stdin".into()));
        mirror
    }

    pub fn dropped(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.dropped.lock().expect("no thread panics")
    }

    /// Puts an entry at this path from the top, or at the mirror's form of a real path.
    pub(super) fn add(&mut self, path: &Path, entry: Entry) {
        let path = from_top(path);
        if matches!(entry, Entry::Folder) {
            self.folders.entry(path.clone()).or_default();
        }
        if let Some(name) = path.file_name() {
            self.folder_of(&path).entries.insert(name.into(), entry);
        }
    }

    /// Lets another spelling of its name lead to the entry at `path`.
    pub(super) fn add_alias(&mut self, path: &Path, spelling: OsString) {
        let path = from_top(path);
        if let Some(name) = path.file_name() {
            self.folder_of(&path).aliases.insert(spelling, name.into());
        }
    }

    fn folder_of(&mut self, path: &Path) -> &mut Folder {
        self.folders.entry(path.parent().unwrap_or(path).into()).or_default()
    }
}

/// Where an absolute path lies in a mirror.
pub(super) fn from_top(path: &Path) -> PathBuf {
    let is_top = |part: &Component| matches!(part, Component::Prefix(_) | Component::RootDir);
    path.components().skip_while(is_top).collect()
}
