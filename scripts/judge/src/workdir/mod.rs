//! Temporary folders, and the folder that a program runs in.

mod files;
mod scratch;

pub use files::{check_space, empty, free_bytes, remove, replace, write};
pub use scratch::Scratch;

use crate::problem::JudgeFiles;
use anyhow::{bail, Context, Result};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Where a program runs.
pub enum Workdir {
    /// A temporary folder, which is emptied after each case.
    Own(PathBuf),
    /// The current folder, in which only the held names are the judge's.
    Users { _held: Vec<HeldName> },
}

impl Workdir {
    pub fn own(scratch: &Scratch) -> Result<Workdir> {
        Ok(Workdir::Own(scratch.new_folder()?))
    }

    /// Takes the names of the judge's files, if it has any. Both must be free.
    pub fn users(files: Option<&JudgeFiles>) -> Result<Workdir> {
        let Some(files) = files else { return Ok(Workdir::Users { _held: Vec::new() }) };
        // The input is what keeps a second judge out, so it is taken first and given up last.
        let input = HeldName::take(&files.input)?;
        let output = HeldName::take(&files.output)?;
        Ok(Workdir::Users { _held: vec![output, input] })
    }

    /// `None` is the current folder.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Workdir::Own(folder) => Some(folder),
            Workdir::Users { .. } => None,
        }
    }

    /// On BOJ, Node also finds its input at `dev/stdin`, with no `/` in front.
    pub fn add_dev_stdin(&self) -> io::Result<()> {
        #[cfg(unix)]
        if let Workdir::Own(folder) = self {
            std::fs::create_dir(folder.join("dev"))?;
            std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))?;
        }
        Ok(())
    }

    /// Comes after each case.
    pub fn tidy(&self) -> io::Result<()> {
        match self {
            Workdir::Own(folder) => empty(folder),
            Workdir::Users { .. } => Ok(()),
        }
    }
}

/// A name in the current folder. Whatever has that name is removed when this is dropped.
pub struct HeldName(PathBuf);

impl HeldName {
    /// It makes the file, as only the disk knows which spellings are the same name.
    fn take(name: &str) -> Result<HeldName> {
        match files::create_new(name.as_ref()) {
            Ok(_) => Ok(HeldName(name.into())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(
                "{name} is in this folder already, and --run needs that name\n\
                Move it, or name your executable or source file in place of --run."
            ),
            Err(error) => Err(error).context(format!("cannot write {name} in this folder")),
        }
    }
}

impl Drop for HeldName {
    fn drop(&mut self) {
        let _ = remove(&self.0);
    }
}
