//! What is kept between runs to compile more quickly: a folder for each tool.
//!
//! A folder counts only while it matches its *seal*, a file that is written last. The seal lists the
//! toolchain's files that it was made from, and ends with a hash of their state and the folder's.

use super::build::Build;
use super::error::Built;
use super::event::Event;
use super::stamp::Stamp;
use crate::workdir;
use anyhow::Result;
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use tool_support::signals;
use walkdir::WalkDir;

const SEAL: &str = "seal";
/// A fuller disk is left to the cases.
const LEAST_FREE_BYTES: u64 = 256 << 20;

pub struct Kept {
    pub folder: PathBuf,
    /// All else that the contents depend on, in the tool's own words.
    version: String,
}

impl Kept {
    /// `shelf` names a folder in the target directory.
    pub fn new(build: &Build, shelf: &str, tool: &Path, version: String) -> Kept {
        let name = hash(tool.canonicalize().unwrap_or(tool.into()));
        Kept { folder: build.problem.workspace.target.join(shelf).join(name), version }
    }

    /// Returns whether the folder is whole, once it has been made if need be. It is not if it can't be
    /// written, or if another run is making it. The only error is an interrupt.
    ///
    /// `make` fills the empty folder, and returns the toolchain's files that it has used.
    pub fn provide(
        &self,
        build: &mut Build,
        what: &str,
        make: impl FnOnce(&mut Build, &Path) -> Built<Vec<String>>,
    ) -> Result<bool> {
        if self.is_whole() {
            return Ok(true);
        }
        let _ = self.remake(build, what, make);
        signals::check()?;
        Ok(self.is_whole())
    }

    /// For a folder that has failed in use. The next run makes it again.
    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(SEAL));
    }

    /// What puts it first on a C++ compiler's path of headers.
    pub fn include_flags(&self) -> [OsString; 2] {
        ["-I".into(), self.folder.clone().into()]
    }

    pub fn is_whole(&self) -> bool {
        let Ok(seal) = fs::read_to_string(self.folder.join(SEAL)) else { return false };
        let mut sources = Vec::from_iter(seal.lines().map(String::from));
        sources.pop();
        seal == self.seal(&sources)
    }

    /// It is made in place, as a JDK ties its archive to the path of the classes.
    fn remake(
        &self,
        build: &mut Build,
        what: &str,
        make: impl FnOnce(&mut Build, &Path) -> Built<Vec<String>>,
    ) -> Result<()> {
        let shelf = self.folder.parent().expect("it is on a shelf");
        fs::create_dir_all(shelf)?;
        let mut lock = fd_lock::RwLock::new(File::create(self.folder.with_extension("lock"))?);
        let _held = lock.try_write()?;
        // Another run may have just made it.
        if self.is_whole() {
            return Ok(());
        }
        workdir::remove(&self.folder)?;
        if workdir::free_bytes(shelf).is_some_and(|bytes| bytes < LEAST_FREE_BYTES) {
            return Ok(());
        }
        fs::create_dir(&self.folder)?;
        (build.settings.show)(&Event::Making { what, shelf });
        let sources = make(build, &self.folder).ok();
        if !sources.is_some_and(|sources| self.write_seal(&sources).is_ok()) {
            workdir::remove(&self.folder)?;
        }
        Ok(())
    }

    fn write_seal(&self, sources: &[String]) -> Result<()> {
        // After a power cut, the seal must not be on the disk without them.
        for file in self.files() {
            File::options().write(true).open(file)?.sync_all()?;
        }
        workdir::write(&self.folder.join(SEAL), self.seal(sources))
    }

    fn seal(&self, sources: &[String]) -> String {
        let files = sources.iter().map(PathBuf::from).chain(self.files());
        let states = Vec::from_iter(files.map(|file| (Stamp::of(&file), file)));
        format!("{}\n{}\n", sources.join("\n"), hash((&self.version, states)))
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = WalkDir::new(&self.folder).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|it| !it.file_type().is_dir() && it.file_name() != SEAL);
        files.map(|entry| entry.into_path())
    }
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
