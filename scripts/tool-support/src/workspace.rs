//! The workspace as Cargo sees it. Only this file reads Cargo's JSON.

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use serde_json::Value;
use std::io::{stderr, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{channel, RecvTimeoutError, Sender};
use std::time::Duration;

/// The project that a tool works on.
pub struct Workspace {
    /// The top folder.
    pub root: PathBuf,
    /// Cargo's target directory.
    pub target: PathBuf,
    /// In the order of their names.
    pub crates: Vec<Crate>,
}

/// One package.
#[derive(Default, Deserialize)]
pub struct Crate {
    /// As in its manifest.
    pub name: String,
    /// Where it is, if it is one of those under `crates`.
    #[serde(skip)]
    pub folder: PathBuf,
    /// The packages that it uses.
    pub dependencies: Vec<Name>,
    /// Its library, binaries, examples and tests.
    pub targets: Vec<Name>,
    /// Its manifest's `[package.metadata]`.
    pub metadata: Value,
}

/// What a dependency or a target is called.
#[derive(Deserialize)]
pub struct Name {
    /// As Cargo knows it.
    pub name: String,
    /// What the manifest calls it instead.
    pub rename: Option<String>,
}

impl Crate {
    /// Whether its code knows a package by this name.
    pub fn depends_on(&self, name: &str) -> bool {
        let in_code = |used: &Name| used.rename.as_ref().unwrap_or(&used.name).replace('-', "_");
        self.dependencies.iter().any(|used| in_code(used) == name)
    }
}

impl Workspace {
    /// Asks Cargo for the packages under `root`.
    pub fn load(root: &Path, target: &Path) -> Result<Workspace> {
        let mut workspace = Workspace { root: root.into(), target: target.into(), crates: vec![] };
        for metadata in workspace.cargo(&["metadata", "--no-deps", "--format-version=1"])? {
            workspace.crates.extend(Vec::<Crate>::deserialize(&metadata["packages"])?);
        }
        for found in &mut workspace.crates {
            found.folder = root.join("crates").join(&found.name);
        }
        workspace.crates.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(workspace)
    }

    /// The crates with a binary.
    pub fn problems(&self) -> impl Iterator<Item = &Crate> {
        self.crates.iter().filter(|found| found.folder.join("src/main.rs").is_file())
    }

    /// For a message.
    pub fn problem_names(&self) -> String {
        self.problems().map(|problem| &problem.name[..]).collect::<Vec<_>>().join(" ")
    }

    /// Runs `cargo build` with these arguments, and returns the path of the program `name`.
    pub fn build(&self, name: &str, selection: &[&str]) -> Result<PathBuf> {
        let done = announce_if_slow(format!("Building {name}."));
        let command = [&["build", "--message-format=json-render-diagnostics"], selection].concat();
        let messages = self.cargo(&command).context("the build failed")?;
        drop(done);
        let mut own = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = own.find_map(|message| message["executable"].as_str());
        path.map(PathBuf::from).with_context(|| format!("Cargo built no program named {name}"))
    }

    /// Returns the JSON values that Cargo printed.
    fn cargo(&self, arguments: &[&str]) -> Result<Vec<Value>> {
        let output = Command::new("cargo")
            .args(arguments)
            .args(["--quiet", "--color=never"])
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target)
            // People set this to an old compiler, to check a submission.
            .env_remove("RUSTC")
            .output()
            .context("cannot run cargo")?;
        let said = crate::text::decode(&output.stderr);
        ensure!(output.status.success(), "cargo {} said:\n{said}", arguments[0]);
        let lines = output.stdout.split(|&byte| byte == b'\n');
        Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }
}

/// Prints the notice on a terminal after a second, unless what this returns has been dropped by then.
fn announce_if_slow(notice: String) -> Sender<()> {
    let (done, is_done) = channel();
    std::thread::spawn(move || {
        let waited = is_done.recv_timeout(Duration::from_secs(1));
        if waited == Err(RecvTimeoutError::Timeout) && stderr().is_terminal() {
            let _ = writeln!(stderr(), "{notice}");
        }
    });
    done
}
