//! A temporary folder that is true to a mirror's plan before every case. Files are copied once, and
//! only what a case has changed is put back.

use super::ledger::Addition;
use super::mirror::{from_top, Entry, Folder, Mirror, Original};
use super::stamp::Stamp;
use super::{create_new, remove, unlock, Scratch};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::ffi::OsString;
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
    /// `None` if it could not be made.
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

    /// Undoes what a run has done. Returns what it had added to the ends of files.
    pub fn restore(&mut self) -> Result<Vec<Addition>> {
        let mut additions = Vec::new();
        for folder in &mut self.folders {
            let added = folder.restore(&self.top, self.mirror);
            additions.extend(added.with_context(|| folder.trouble())?);
        }
        Ok(additions)
    }
}

impl Drop for Workdir<'_> {
    /// A run that was interrupted may have added to a log.
    fn drop(&mut self) {
        if let Ok(additions) = self.restore() {
            let _ = self.mirror.ledger.settle(additions);
        }
    }
}

impl LaidFolder<'_> {
    /// Fills a new folder. Returns the subfolders that it made.
    fn lay(&mut self, top: &Path) -> io::Result<Vec<PathBuf>> {
        let subfolders = self.make_subfolders(&HashSet::new())?;
        for (name, entry) in &self.plan.entries {
            let Entry::Copy(original) = entry else { continue };
            let path = self.path.join(name);
            let stamp = copy(original, &path)?;
            if stamp.is_some() {
                self.copies.push(LaidCopy { original, path, stamp });
            }
        }
        self.make_links(top, &HashSet::new())?;
        self.seal();
        Ok(subfolders)
    }

    fn restore(&mut self, top: &Path, mirror: &Mirror) -> io::Result<Vec<Addition>> {
        let mut is_touched = Stamp::of(&self.path) != self.stamp;
        if is_touched {
            unlock(&self.path);
            let intact = self.remove_strangers(top)?;
            self.make_subfolders(&intact)?;
            self.make_links(top, &intact)?;
        }
        let mut additions = Vec::new();
        for laid in &mut self.copies {
            if Stamp::of(&laid.path) == laid.stamp {
                continue;
            }
            if let Some(addition) = mirror.ledger.examine(&laid.path, laid.original) {
                additions.push(addition);
            }
            remove(&laid.path)?;
            laid.stamp = copy(laid.original, &laid.path)?;
            is_touched = true;
        }
        if is_touched {
            self.seal();
        }
        Ok(additions)
    }

    /// Removes what the plan does not have. Returns the names of the folders and links that are left.
    fn remove_strangers(&self, top: &Path) -> io::Result<HashSet<OsString>> {
        let mut intact = HashSet::new();
        for found in fs::read_dir(&self.path)?.collect::<io::Result<Vec<DirEntry>>>()? {
            let name = found.file_name();
            let is_intact = match self.plan.entries.get(&name) {
                // Its stamp will tell.
                Some(Entry::Copy(_)) => continue,
                Some(Entry::Folder) => found.file_type()?.is_dir(),
                Some(link) => fs::read_link(found.path()).ok() == target(top, link),
                None => false,
            };
            if is_intact {
                intact.insert(name);
            } else {
                remove(&found.path())?;
            }
        }
        Ok(intact)
    }

    /// Returns those that it made.
    fn make_subfolders(&self, intact: &HashSet<OsString>) -> io::Result<Vec<PathBuf>> {
        let mut made = Vec::new();
        for (name, entry) in &self.plan.entries {
            if !matches!(entry, Entry::Folder) || intact.contains(name) {
                continue;
            }
            let path = self.path.join(name);
            match fs::create_dir(&path) {
                Ok(()) => made.push(path),
                refused => unless_taken(refused)?,
            }
        }
        Ok(made)
    }

    fn make_links(&self, top: &Path, intact: &HashSet<OsString>) -> io::Result<()> {
        for (name, entry) in &self.plan.entries {
            let Some(target) = target(top, entry) else { continue };
            if !intact.contains(name) {
                unless_taken(link(&target, &self.path.join(name)))?;
            }
        }
        for (spelling, name) in &self.plan.aliases {
            unless_taken(link(Path::new(name), &self.path.join(spelling)))?;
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

/// `None` if the user can't read the file or has removed it, or if its name is taken.
fn copy(original: &Original, path: &Path) -> io::Result<Option<Stamp>> {
    let Ok(mut bytes) = original.open() else { return Ok(None) };
    let mut copy = match create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(None),
        created => created?,
    };
    io::copy(&mut bytes, &mut copy)?;
    copy.set_modified(original.about.modified()?)?;
    copy.set_permissions(original.about.permissions())?;
    drop(copy);
    Ok(Stamp::of(path))
}

/// A disk may take two names for one. The first entry then stands for both.
fn unless_taken(made: io::Result<()>) -> io::Result<()> {
    match made {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        made => made,
    }
}

/// Where an entry leads, if it is a link.
fn target(top: &Path, entry: &Entry) -> Option<PathBuf> {
    match entry {
        Entry::OwnLink(target) if target.is_absolute() => Some(top.join(from_top(target))),
        Entry::OwnLink(target) | Entry::Link(target) => Some(target.clone()),
        Entry::Folder | Entry::Copy(_) => None,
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
