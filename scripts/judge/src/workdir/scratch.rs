//! The folder for all of a run's temporary files.

use super::files::{remove, unlock};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// The folder goes when this does.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let made = tempfile::Builder::new().prefix("judge-").tempdir();
        let path = made.context("cannot make a temporary directory")?.keep();
        // It will hold copies of files that only the user may have been able to reach.
        unlock(&path);
        // Windows would give a form of path that few programs take.
        Ok(Scratch(if cfg!(windows) { path } else { path.canonicalize()? }))
    }

    pub fn new_folder(&self) -> Result<PathBuf> {
        let made = tempfile::Builder::new().prefix("").tempdir_in(&self.0);
        Ok(made.context("cannot make a temporary directory")?.keep())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = remove(&self.0);
    }
}
