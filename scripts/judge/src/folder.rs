//! Temporary folders, and keeping one true to its plan.

use crate::mirror::{from_top, Entry, Mirror};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, DirEntry, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// The folder for all temporary files. It goes when this does.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let made = tempfile::Builder::new().prefix("judge-").tempdir();
        let path = made.context("cannot make a temporary directory")?.keep();
        // Windows would give a form of path that few programs take.
        Ok(Scratch(if cfg!(windows) { path } else { path.canonicalize()? }))
    }

    pub fn path(&self) -> &Path {
        &self.0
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

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a build tool has marked the folder as its own, as Cargo does with `target`.
pub fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists()
}

/// Makes `top` hold what the mirror lists, and nothing else.
pub fn restore(top: &Path, mirror: &Mirror) -> Result<()> {
    // Adding or removing an entry changes a folder's time, so one that still has this is intact.
    let seal = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for (path, entries) in &mirror.folders {
        let folder = top.join(path);
        if folder.metadata().and_then(|about| about.modified()).ok() != Some(seal) {
            refill(top, &folder, entries)
                .with_context(|| format!("cannot prepare {}", folder.display()))?;
            // Where this fails, the folder is merely looked through every time.
            let _ = File::open(&folder).and_then(|folder| folder.set_modified(seal));
        }
    }
    Ok(())
}

fn refill(top: &Path, folder: &Path, entries: &BTreeMap<OsString, Entry>) -> io::Result<()> {
    let mut intact = HashSet::new();
    for found in fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()? {
        match entries.get_key_value(&found.file_name()) {
            Some((name, entry)) if is_intact(top, &found, entry)? => _ = intact.insert(name),
            _ => remove(&found.path())?,
        }
    }
    for (name, entry) in entries.iter().filter(|(name, _)| !intact.contains(name)) {
        let path = folder.join(name);
        match entry {
            Entry::Folder => fs::create_dir(path)?,
            Entry::Link(real) => link(real, &path)?,
            Entry::OwnLink(target) => link(&within(top, target), &path)?,
            // What the user can't read, or has since removed, the command need not find.
            Entry::Copy(real, _) if File::open(real).is_err() => {}
            Entry::Copy(real, about) => {
                let mut copy = File::create(&path)?;
                io::copy(&mut File::open(real)?, &mut copy)?;
                copy.set_modified(about.modified()?)?;
                copy.set_permissions(about.permissions())?;
            }
        }
    }
    Ok(())
}

fn is_intact(top: &Path, found: &DirEntry, entry: &Entry) -> io::Result<bool> {
    let leads_to = |target: &Path| fs::read_link(found.path()).is_ok_and(|found| found == target);
    Ok(match entry {
        Entry::Folder => found.file_type()?.is_dir(),
        Entry::Link(real) => leads_to(real),
        Entry::OwnLink(target) => leads_to(&within(top, target)),
        Entry::Copy(_, about) => {
            let found = found.metadata()?;
            found.is_file() && found.modified()? == about.modified()?
        }
    })
}

fn within(top: &Path, target: &Path) -> PathBuf {
    match target.is_absolute() {
        true => top.join(from_top(target)),
        false => target.into(),
    }
}

#[cfg(unix)]
fn link(target: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

/// Windows lets few users make symbolic links, and none link to some of its own files.
#[cfg(windows)]
fn link(target: &Path, path: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    let _ = match target.is_dir() {
        true => symlink_dir(target, path),
        false => symlink_file(target, path).or_else(|_| fs::hard_link(target, path)),
    };
    Ok(())
}

/// Removes a file, a link or a whole folder, if it is there. It never follows a link.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(about) if about.is_dir() => fs::remove_dir_all(path).or_else(|_| {
            // A program may have taken away its own right to empty a folder.
            #[cfg(unix)]
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            fs::read_dir(path)?.try_for_each(|entry| remove(&entry?.path()))?;
            fs::remove_dir(path)
        }),
        // Windows removes a link to a folder as it does a folder.
        _ => fs::remove_file(path).or_else(|error| fs::remove_dir(path).or(Err(error))),
    }
}
