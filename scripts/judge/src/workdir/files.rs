//! Writing and removing files in a folder where a program may have left anything.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Fails if the disk is full. A program that could not write is not to blame for what follows.
pub fn check_space(folder: &Path) -> Result<()> {
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[1; 1 << 16]));
    written.with_context(|| format!("cannot write in {}", folder.display()))
}

/// Fails if the disk takes the name for one in use, so it never writes through a link.
pub fn create_new(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).open(path)
}

/// Writes a new file, in place of whatever the disk finds by that name.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        remove(path)?;
        create_new(path)?.write_all(bytes.as_ref())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// As [`write()`], but the name is never free meanwhile, so that nobody else can take it.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let replace = || -> io::Result<()> {
        let mut draft = tempfile::Builder::new().make_in(path.with_file_name(""), create_new)?;
        draft.write_all(bytes.as_ref())?;
        draft.persist(path)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// Gives a file a second name, or copies it on a disk that has no links.
pub fn link_or_copy(file: &Path, path: &Path) -> io::Result<()> {
    fs::hard_link(file, path).or_else(|_| fs::copy(file, path).map(drop))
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
    empty(path)?;
    fs::remove_dir(path)
}

/// Removes all that a folder holds.
pub fn empty(folder: &Path) -> io::Result<()> {
    // A program may have taken away its own right to do this.
    unlock(folder);
    for entry in fs::read_dir(folder)? {
        remove(&entry?.path())?;
    }
    Ok(())
}

/// Gives the user every right to a folder, and others none, on a disk that keeps rights.
#[cfg(unix)]
pub fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(windows)]
pub fn unlock(_folder: &Path) {}

#[cfg(unix)]
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    // Some disks don't know their size, and give zeros.
    if disk.f_blocks == 0 {
        return None;
    }
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(windows)]
pub fn free_bytes(_folder: &Path) -> Option<u64> {
    None
}
