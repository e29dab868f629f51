//! Making a temporary folder true to its plan, before the first case and after each.

use super::mirror::{from_top, Entry, Folder, Mirror};
use super::{create_new, remove};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime};

impl Mirror {
    /// Makes `top` hold what the plan lists, and nothing else.
    pub fn restore(&self, top: &Path) -> Result<()> {
        // Adding or removing an entry changes a folder's time, so one that still has this is intact.
        let seal = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        for plan in &self.folders {
            let folder = top.join(&plan.path);
            if folder.metadata().and_then(|about| about.modified()).ok() != Some(seal) {
                refill(top, &folder, plan)
                    .with_context(|| format!("cannot prepare {}", folder.display()))?;
                // Where this fails, the folder is merely looked through every time.
                let _ = File::open(&folder).and_then(|folder| folder.set_modified(seal));
            }
        }
        Ok(())
    }
}

fn refill(top: &Path, folder: &Path, plan: &Folder) -> io::Result<()> {
    let mut intact = HashSet::new();
    for found in fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()? {
        match plan.entries.get_key_value(&found.file_name()) {
            Some((name, entry)) if is_intact(top, &found, entry)? => _ = intact.insert(name),
            _ => remove(&found.path())?,
        }
    }
    // A disk may take two names for one. Folders come first, as more will be written into them.
    let missing = plan.entries.iter().filter(|(name, _)| !intact.contains(name));
    let (folders, files): (Vec<_>, Vec<_>) =
        missing.partition(|(_, entry)| matches!(entry, Entry::Folder));
    for (name, entry) in folders.into_iter().chain(files).chain(&plan.aliases) {
        match make(top, &folder.join(name), entry) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => made?,
        }
    }
    Ok(())
}

fn make(top: &Path, path: &Path, entry: &Entry) -> io::Result<()> {
    match entry {
        Entry::Folder => fs::create_dir(path),
        Entry::Link(real) => link(real, path),
        Entry::OwnLink(target) => link(within(top, target).as_path(), path),
        Entry::Copy(real, about) => {
            // What the user can't read, or has since removed, the command need not find.
            let Ok(mut original) = File::open(real) else { return Ok(()) };
            let mut copy = create_new(path)?;
            io::copy(&mut original, &mut copy)?;
            copy.set_modified(about.modified()?)?;
            copy.set_permissions(about.permissions())
        }
    }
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

fn within(top: &Path, target: &Path) -> std::path::PathBuf {
    match target.is_absolute() {
        true => top.join(from_top(target)),
        false => target.into(),
    }
}

#[cfg(unix)]
use std::os::unix::fs::symlink as link;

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
