//! What becomes of a command's changes to its copies. What it adds to the end of a *log* is added to
//! the real file too. Every other change is dropped.
//!
//! On an empty file, `>` and `>>` leave the same bytes. So when a file first grows, the case is run
//! once more on the grown file, and the file is a log if it grows again.

use super::mirror::Original;
use anyhow::{Context, Result};
use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

/// The working directories of all cores share one.
#[derive(Default)]
pub struct Ledger(Mutex<Findings>);

/// By the paths of the real files.
#[derive(Default)]
struct Findings {
    roles: HashMap<PathBuf, Role>,
    dropped: BTreeSet<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Log,
    Overwritten,
}

/// What a copy held after all of its original.
pub struct Addition {
    real: PathBuf,
    copy: PathBuf,
    bytes: Vec<u8>,
}

impl Ledger {
    /// The real files whose copies were changed in vain.
    pub fn dropped(&self) -> Vec<PathBuf> {
        self.findings().dropped.iter().cloned().collect()
    }

    /// Looks at a copy that a command has touched. Any change but an addition is noted as dropped.
    pub(super) fn examine(&self, copy: &Path, original: &Original) -> Option<Addition> {
        let real = original.path.clone();
        match added_bytes(copy, original) {
            Some(bytes) if bytes.is_empty() => None,
            Some(bytes) if !original.is_case => Some(Addition { real, copy: copy.into(), bytes }),
            _ => {
                self.findings().dropped.insert(real);
                None
            }
        }
    }

    /// Makes again the additions to files that may or may not be logs. Returns whether there are any.
    pub fn start_trial(&self, additions: &[Addition]) -> Result<bool> {
        let mut is_needed = false;
        for addition in additions {
            if !self.findings().roles.contains_key(&addition.real) {
                append(&addition.copy, &addition.bytes)?;
                is_needed = true;
            }
        }
        Ok(is_needed)
    }

    /// Takes the additions from before the trial's run, and those from after it.
    pub fn end_trial(&self, before: &[Addition], after: &[Addition]) {
        for first in before {
            let grew_again = after.iter().any(|second| second.extends(first));
            let role = if grew_again { Role::Log } else { Role::Overwritten };
            self.findings().roles.entry(first.real.clone()).or_insert(role);
        }
    }

    /// Where a trial was cut short, the addition is kept, as that can lose nothing.
    pub fn settle(&self, additions: Vec<Addition>) -> Result<()> {
        let mut findings = self.findings();
        for Addition { real, bytes, .. } in additions {
            if findings.roles.get(&real) == Some(&Role::Overwritten) {
                findings.dropped.insert(real);
            } else {
                append(&real, &bytes)?;
            }
        }
        Ok(())
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().expect("no thread panics")
    }
}

impl Addition {
    fn extends(&self, earlier: &Addition) -> bool {
        let is_longer = self.bytes.len() > earlier.bytes.len();
        self.real == earlier.real && is_longer && self.bytes.starts_with(&earlier.bytes)
    }
}

/// `None` unless the copy is still a plain file that starts with all of the original.
fn added_bytes(copy: &Path, original: &Original) -> Option<Vec<u8>> {
    let about = copy.symlink_metadata().ok()?;
    if !about.is_file() || about.len() < original.about.len() {
        return None;
    }
    let mut before = Vec::new();
    original.open().ok()?.read_to_end(&mut before).ok()?;
    let after = fs::read(copy).ok()?;
    after.strip_prefix(&before[..]).map(Vec::from)
}

fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> { File::options().append(true).open(path)?.write_all(bytes) };
    write().with_context(|| format!("cannot add to {}", path.display()))
}
