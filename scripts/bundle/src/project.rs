//! The crates that submissions are made from.

use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Project {
    pub root: PathBuf,
    pub target: PathBuf,
    pub core: Crate,
    /// The crates with a binary.
    pub problems: Vec<Crate>,
}

pub struct Crate {
    pub name: String,
    pub folder: PathBuf,
    /// By the names that its code gives them.
    pub dependencies: Vec<String>,
}

impl Crate {
    pub fn has_javascript(&self) -> bool {
        self.folder.join("wasm/solution.js").is_file()
    }

    fn from_metadata(package: &Value, root: &Path) -> Option<Crate> {
        let name = package["name"].as_str()?.to_string();
        let in_code = |dependency: &Value| {
            Some(dependency["rename"].as_str().or(dependency["name"].as_str())?.replace('-', "_"))
        };
        let dependencies = package["dependencies"].as_array()?.iter().filter_map(in_code).collect();
        Some(Crate { folder: root.join("crates").join(&name), name, dependencies })
    }
}

impl Project {
    pub fn load(root: &Path, target: &Path) -> Result<Project> {
        let mut cargo = Command::new("cargo");
        cargo
            .args(["metadata", "--no-deps", "--format-version=1"])
            .current_dir(root)
            .env_remove("RUSTC");
        let output = cargo.output().context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            "cargo metadata said:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let metadata: Value = serde_json::from_slice(&output.stdout)?;
        let packages = metadata["packages"].as_array().into_iter().flatten();
        let (mut problems, others): (Vec<_>, Vec<_>) = packages
            .filter_map(|package| Crate::from_metadata(package, root))
            .partition(|found| found.folder.join("src/main.rs").is_file());
        problems.sort_by(|one, other| one.name.cmp(&other.name));
        let core = others
            .into_iter()
            .find(|found| found.name == "bfs-core")
            .context("bfs-core is missing")?;
        Ok(Project { root: root.into(), target: target.into(), core, problems })
    }

    pub fn names(&self) -> String {
        self.problems.iter().map(|problem| &problem.name[..]).collect::<Vec<_>>().join(" ")
    }

    /// The file that takes a package's place in a submission.
    pub fn stand_in(&self, package: &str) -> PathBuf {
        self.core.folder.join("stand-ins").join(package).with_extension("rs")
    }

    /// A path as messages give it.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
