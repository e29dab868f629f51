//! A temporary folder that is true to a mirror's plan before every case. Files are copied once, and
//! only what a case has changed is put back.

use super::files::{remove, unlock};
use super::mirror::{from_top, Entry, Folder, Mirror};
use super::original::Original;
use super::scratch::Scratch;
use super::stamp::Stamp;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub struct Workdir<'a> {
    mirror: &'a Mirror,
    top: PathBuf,
    /// Parents come first.
    folders: Vec<LaidFolder<'a>>,
}

struct LaidFolder<'a> {
    plan: &'a Folder,
    path: PathBuf,
    stamp: Option<Stamp>,
    copies: Vec<LaidCopy<'a>>,
}

struct LaidCopy<'a> {
    original: &'a Original,
    path: PathBuf,
    stamp: Option<Stamp>,
}

impl<'a> Workdir<'a> {
    pub fn new(mirror: &'a Mirror, scratch: &Scratch) -> Result<Self> {
        let top = scratch.new_folder()?;
        let mut folders = Vec::new();
        // Where the disk takes two names for one, the second folder is left out. What the first holds
        // may be a link, and nothing must be written or removed through that.
        let mut made = HashSet::from([top.clone()]);
        for (path, plan) in &mirror.folders {
            let path = top.join(path);
            if !made.contains(&path) {
                continue;
            }
            let mut folder = LaidFolder { plan, path, stamp: None, copies: Vec::new() };
            made.extend(folder.lay(&top).with_context(|| folder.trouble())?);
            folders.push(folder);
        }
        Ok(Workdir { mirror, top, folders })
    }

    /// Where a program starts.
    pub fn path(&self) -> PathBuf {
        self.top.join(&self.mirror.working_directory)
    }

    /// Undoes what a run has done, and keeps only what it has added to the ends of files.
    pub fn restore(&mut self) -> Result<()> {
        for folder in &mut self.folders {
            let dropped = folder.restore(&self.top).with_context(|| folder.trouble())?;
            let places = dropped.iter().filter_map(|path| path.strip_prefix(&self.top).ok());
            self.mirror.dropped().extend(places.map(Path::to_owned));
        }
        Ok(())
    }
}

impl Drop for Workdir<'_> {
    /// A run that was interrupted may have added to a log.
    fn drop(&mut self) {
        let _ = self.restore();
    }
}

impl LaidFolder<'_> {
    /// Fills a new folder. Returns the subfolders that it made.
    fn lay(&mut self, top: &Path) -> io::Result<Vec<PathBuf>> {
        let subfolders = self.make_subfolders()?;
        for (name, entry) in &self.plan.entries {
            let Entry::Copy(original) = entry else { continue };
            let path = self.path.join(name);
            let stamp = copy(original, &path)?;
            if stamp.is_some() {
                self.copies.push(LaidCopy { original, path, stamp });
            }
        }
        self.make_links(top)?;
        self.seal();
        Ok(subfolders)
    }

    /// Returns what the run had made or changed in vain.
    fn restore(&mut self, top: &Path) -> Result<Vec<PathBuf>> {
        let mut dropped = Vec::new();
        let mut is_touched = Stamp::of(&self.path) != self.stamp;
        if is_touched {
            unlock(&self.path);
            dropped = self.remove_strangers(top)?;
            self.make_subfolders()?;
            self.make_links(top)?;
        }
        for laid in &mut self.copies {
            if Stamp::of(&laid.path) == laid.stamp {
                continue;
            }
            if !laid.original.keep_addition(&laid.path)? {
                dropped.push(laid.path.clone());
            }
            remove(&laid.path)?;
            laid.stamp = copy(laid.original, &laid.path)?;
            is_touched = true;
        }
        if is_touched {
            self.seal();
        }
        Ok(dropped)
    }

    /// Removes what the plan does not have, and returns those of them that a command has made.
    fn remove_strangers(&self, top: &Path) -> io::Result<Vec<PathBuf>> {
        let mut made = Vec::new();
        for found in fs::read_dir(&self.path)?.collect::<io::Result<Vec<DirEntry>>>()? {
            let name = found.file_name();
            let planned = self.plan.entries.get(&name);
            let stays = match planned {
                // Its stamp will tell.
                Some(Entry::Copy(_)) => true,
                Some(Entry::Folder) => found.file_type()?.is_dir(),
                Some(Entry::Reserved) | None => false,
                Some(link) => fs::read_link(found.path()).ok() == target(top, link),
            };
            if stays {
                continue;
            }
            remove(&found.path())?;
            if !matches!(planned, Some(Entry::Reserved)) && !self.plan.aliases.contains_key(&name) {
                made.push(found.path());
            }
        }
        Ok(made)
    }

    /// Makes those that are missing, and returns them.
    fn make_subfolders(&self) -> io::Result<Vec<PathBuf>> {
        let mut made = Vec::new();
        for (name, entry) in &self.plan.entries {
            let Entry::Folder = entry else { continue };
            let path = self.path.join(name);
            if was_free(fs::create_dir(&path))? {
                made.push(path);
            }
        }
        Ok(made)
    }

    /// Makes those that are missing.
    fn make_links(&self, top: &Path) -> io::Result<()> {
        for (name, entry) in &self.plan.entries {
            if let Some(target) = target(top, entry) {
                was_free(link(&target, &self.path.join(name)))?;
            }
        }
        for (spelling, name) in &self.plan.aliases {
            was_free(link(Path::new(name), &self.path.join(spelling)))?;
        }
        Ok(())
    }

    /// Disks keep time coarsely. From a time long past, any change to the folder will show.
    fn seal(&mut self) {
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        self.stamp = match File::open(&self.path).and_then(|it| it.set_modified(long_ago)) {
            Ok(()) => Stamp::of(&self.path),
            // The folder is then merely looked through every time.
            Err(_) => None,
        };
    }

    fn trouble(&self) -> String {
        format!("cannot prepare {}", self.path.display())
    }
}

/// `None` if its name is taken.
fn copy(original: &Original, path: &Path) -> io::Result<Option<Stamp>> {
    if !was_free(original.copy_to(path))? {
        return Ok(None);
    }
    Ok(Stamp::of(path))
}

/// Takes the result of making an entry. A disk may take two names for one, and the first entry then
/// stands for both.
fn was_free(made: io::Result<()>) -> io::Result<bool> {
    match made {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(error),
    }
}

/// Where an entry leads, if it is a link.
fn target(top: &Path, entry: &Entry) -> Option<PathBuf> {
    match entry {
        Entry::OwnLink(target) if target.is_absolute() => Some(top.join(from_top(target))),
        Entry::OwnLink(target) | Entry::Link(target) => Some(target.clone()),
        Entry::Folder | Entry::Copy(_) | Entry::Reserved => None,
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
    if target.is_dir() {
        let _ = symlink_dir(target, path);
    } else if symlink_file(target, path).is_err() {
        let _ = fs::hard_link(target, path);
    }
    Ok(())
}
