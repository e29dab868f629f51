//! A real file that a mirror has a copy of, and the one change that gets back to it.

use super::files::create_new;
use anyhow::{Context, Result};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A real file, as it was when the run began. The user may change it meanwhile, so it is read once.
pub struct Original {
    pub path: PathBuf,
    pub about: Metadata,
    pub bytes: Vec<u8>,
    /// Whether it is an input or an answer, of this run or any other.
    pub is_case: bool,
}

impl Original {
    pub fn copy_to(&self, path: &Path) -> io::Result<()> {
        let mut copy = create_new(path)?;
        copy.write_all(&self.bytes)?;
        copy.set_modified(self.about.modified()?)?;
        copy.set_permissions(self.about.permissions())
    }

    /// If the copy still starts with all that it held, adds what follows to the real file, unless
    /// that is a case. Returns whether nothing of the copy is lost.
    pub fn keep_addition(&self, copy: &Path) -> Result<bool> {
        if !copy.symlink_metadata().is_ok_and(|about| about.is_file()) {
            return Ok(false);
        }
        let Ok(now) = fs::read(copy) else { return Ok(false) };
        match now.strip_prefix(&self.bytes[..]) {
            Some([]) => Ok(true),
            Some(addition) if !self.is_case => {
                let real = File::options().append(true).create(true).open(&self.path);
                let added = real.and_then(|mut real| real.write_all(addition));
                added.with_context(|| format!("cannot add to {}", self.path.display()))?;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
