//! Telling that a file has changed, without reading it.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

#[derive(Hash)]
pub struct Stamp {
    modified: SystemTime,
    length: u64,
    /// A program can set a file's time back, but not these.
    system: [u64; 4],
}

impl Stamp {
    /// `None` if nothing is there.
    pub fn of(path: &Path) -> Option<Stamp> {
        let about = path.symlink_metadata().ok()?;
        Some(Stamp {
            modified: about.modified().ok()?,
            length: about.len(),
            system: system(&about),
        })
    }
}

#[cfg(unix)]
fn system(about: &Metadata) -> [u64; 4] {
    use std::os::unix::fs::MetadataExt;
    [about.ino(), about.mode().into(), about.ctime() as u64, about.ctime_nsec() as u64]
}

#[cfg(windows)]
fn system(about: &Metadata) -> [u64; 4] {
    use std::os::windows::fs::MetadataExt;
    [about.creation_time(), about.file_attributes().into(), 0, 0]
}
