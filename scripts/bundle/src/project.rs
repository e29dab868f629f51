//! The crates that submissions are made from.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use tool_support::workspace::{Crate, Workspace};

pub struct Project<'a> {
    pub workspace: &'a Workspace,
    pub core: &'a Crate,
    /// Whether the code that is read from it gets marks of its origin.
    pub is_traced: bool,
}

impl<'a> Project<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        let core = workspace.crates.iter().find(|found| found.name == "bfs-core");
        Ok(Project { workspace, core: core.context("bfs-core is missing")?, is_traced: false })
    }

    /// The file that takes a package's place in a submission.
    pub fn stand_in(&self, package: &str) -> PathBuf {
        self.core.folder.join("stand-ins").join(package).with_extension("rs")
    }

    /// A path as messages give it.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.workspace.root).unwrap_or(path).display().to_string()
    }
}
