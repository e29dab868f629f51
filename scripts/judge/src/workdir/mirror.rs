//! The plan of a working directory.
//!
//! A user's command must find the user's files, yet harm none. So it runs in a *mirror*: new folders
//! with the same paths as the real ones, all the way up, that hold copies of the real files.

use super::ledger::Ledger;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io::{self, Read, Take};
use std::path::{Component, Path, PathBuf};

#[derive(Default)]
pub struct Mirror {
    /// By their paths from the top, so parents come first.
    pub(super) folders: BTreeMap<PathBuf, Folder>,
    pub(super) working_directory: PathBuf,
    /// The user's own files and folders that the budgets left as links.
    pub unprotected: Vec<PathBuf>,
    pub ledger: Ledger,
}

#[derive(Default)]
pub(super) struct Folder {
    pub entries: BTreeMap<OsString, Entry>,
    /// The command's own spellings of entries, in case only the user's disk takes them.
    pub aliases: BTreeMap<OsString, OsString>,
}

pub(super) enum Entry {
    Folder,
    Copy(Original),
    /// A link to a real file or folder. A command can change what it leads to.
    Link(PathBuf),
    /// One of the user's links, with its target. It leads to the same place within the mirror.
    OwnLink(PathBuf),
}

/// A real file, as it was when the mirror was planned.
pub(super) struct Original {
    pub path: PathBuf,
    pub about: Metadata,
    /// Whether it is an input or an answer, of this run or any other.
    pub is_case: bool,
}

impl Original {
    /// Leaves out what has been added since, so that every case starts from the same bytes.
    pub fn open(&self) -> io::Result<Take<File>> {
        Ok(File::open(&self.path)?.take(self.about.len()))
    }
}

impl Mirror {
    /// Only a working directory.
    pub fn empty() -> Mirror {
        let mut mirror = Mirror { working_directory: "case".into(), ..Mirror::default() };
        mirror.add("case".as_ref(), Entry::Folder);
        mirror
    }

    /// On BOJ, Node also finds its input at `dev/stdin`, with no `/` in front.
    pub fn with_dev_stdin() -> Mirror {
        let mut mirror = Mirror::empty();
        mirror.add("case/dev".as_ref(), Entry::Folder);
        mirror.add("case/dev/stdin".as_ref(), Entry::Link("/dev/stdin".into()));
        mirror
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
