//! The judge's two files in a user's folder, where an editor may save a file of the same name.

use super::files::{create_new, remove, replace};
use crate::problem::JudgeFiles;
use anyhow::{bail, ensure, Context, Result};
use std::fs;
use std::io::ErrorKind;

/// Both go when this is dropped, except for an input that someone else has written.
pub struct HeldFiles {
    names: JudgeFiles,
    /// What we last wrote to the input file.
    given: Vec<u8>,
}

impl HeldFiles {
    /// Both names must be free.
    pub fn take(names: &JudgeFiles) -> Result<HeldFiles> {
        // The input is what keeps a second `judge.sh` out, so it is taken first and given up last.
        take_name(&names.input)?;
        if let Err(error) = take_name(&names.output) {
            let _ = remove(names.input.as_ref());
            return Err(error);
        }
        Ok(HeldFiles { names: names.clone(), given: Vec::new() })
    }

    pub fn give(&mut self, input: &[u8]) -> Result<()> {
        self.check()?;
        replace(self.names.input.as_ref(), input)?;
        self.given = input.into();
        Ok(())
    }

    /// Fails unless the input file holds what we wrote, or is gone.
    pub fn check(&self) -> Result<()> {
        let name = &self.names.input;
        let is_ours = match fs::symlink_metadata(name) {
            Ok(about) => about.is_file() && fs::read(name).is_ok_and(|now| now == self.given),
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        ensure!(is_ours, "{name} was changed during the run, so it is left as it is");
        Ok(())
    }
}

impl Drop for HeldFiles {
    fn drop(&mut self) {
        let _ = remove(self.names.output.as_ref());
        if self.check().is_ok() {
            let _ = remove(self.names.input.as_ref());
        }
    }
}

/// It makes the file, as only the disk knows which spellings are the same name.
fn take_name(name: &str) -> Result<()> {
    match create_new(name.as_ref()) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(
            "{name} is in this folder already, and --run needs that name\n\
            Move it, or name your executable or source file in place of --run."
        ),
        Err(error) => Err(error).context(format!("cannot write {name} in this folder")),
    }
}
