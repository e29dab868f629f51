//! Temporary folders, and the folder that a program runs in.

mod files;
mod held;
mod scratch;

pub use files::{check_space, empty, free_bytes, link_or_copy, remove, write};
pub use held::HeldFiles;
pub use scratch::Scratch;

use anyhow::{Context, Result};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const DEV_STDIN: &str = "dev/stdin";

/// Where a program runs.
pub enum Workdir {
    /// A temporary folder, which is emptied after each case.
    Own(PathBuf),
    /// The current folder, in which only the judge's two files are ours, if it has any.
    Users(Option<HeldFiles>),
}

impl Workdir {
    /// `None` is the current folder.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Workdir::Own(folder) => Some(folder),
            Workdir::Users(_) => None,
        }
    }

    /// On BOJ, Node also finds its input at `dev/stdin`, with no `/` in front. `stdin` is the file
    /// that the program gets as that.
    pub fn add_dev_stdin(&self, stdin: Option<&Path>) -> io::Result<()> {
        let Workdir::Own(folder) = self else { return Ok(()) };
        let path = folder.join(DEV_STDIN);
        fs::create_dir(folder.join("dev"))?;
        match stdin {
            Some(file) => link_or_copy(file, &path),
            None => fs::write(path, ""),
        }
    }

    /// Writes the judge's input file, which is at `path`.
    pub fn give(&mut self, path: &Path, input: &[u8]) -> Result<()> {
        match self {
            Workdir::Users(Some(held)) => held.give(input),
            _ => write(path, input),
        }
    }

    /// The files in a temporary folder, in order, less any `dev/stdin`.
    pub fn left_files(&self) -> Vec<String> {
        let Workdir::Own(folder) = self else { return Vec::new() };
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        let names =
            files.filter_map(|file| Some(file.path().strip_prefix(folder).ok()?.to_owned()));
        names
            .filter(|name| name != Path::new(DEV_STDIN))
            .map(|it| it.display().to_string())
            .collect()
    }

    /// Comes after each case.
    pub fn tidy(&self) -> Result<()> {
        match self {
            Workdir::Own(folder) => empty(folder).context("cannot remove a temporary file"),
            Workdir::Users(Some(held)) => held.check(),
            Workdir::Users(None) => Ok(()),
        }
    }
}
