//! Temporary folders, and the one that a program runs in.

mod budget;
mod ledger;
mod mirror;
mod planner;
mod restore;
mod stamp;
mod survey;
#[cfg(all(test, unix))]
mod tests;
mod trail;

pub use ledger::Addition;
pub use mirror::Mirror;
pub use planner::Job;
pub use restore::Workdir;

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The folder for all temporary files. It goes when this does.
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

/// Fails if the disk is full. A program that could not write is not to blame for what followed.
pub fn check_space(folder: &Path) -> Result<()> {
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[1; 1 << 16]));
    written.with_context(|| format!("cannot write in {}", folder.display()))
}

/// Fails if the disk takes the name for one in use, so it never writes through a link.
fn create_new(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).open(path)
}

/// Writes a new file, in place of whatever the disk finds by that name.
pub fn write(path: &Path, text: &str) -> Result<File> {
    let write = || -> io::Result<File> {
        remove(path)?;
        let mut file = create_new(path)?;
        file.write_all(text.as_bytes())?;
        Ok(file)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Removes a file, a link or a whole folder, if it is there. It never follows a link.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(about) if about.is_dir() => remove_folder(path),
        // Windows removes a link to a folder as it does a folder.
        _ => fs::remove_file(path).or_else(|error| fs::remove_dir(path).or(Err(error))),
    }
}

fn remove_folder(path: &Path) -> io::Result<()> {
    if fs::remove_dir_all(path).is_ok() {
        return Ok(());
    }
    // A program may have taken away its own right to empty a folder.
    unlock(path);
    for entry in fs::read_dir(path)? {
        remove(&entry?.path())?;
    }
    fs::remove_dir(path)
}

/// Gives the user every right to a folder, and others none, on a disk that keeps rights.
#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(windows)]
fn unlock(_folder: &Path) {}
