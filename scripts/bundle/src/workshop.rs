//! A temporary folder, and the compiler and `judge.sh` that work in it.

use crate::project::Project;
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use tool_support::workspace::Crate;
use tool_support::{signals, text::decode};

/// How `judge.sh` starts the lines that say nothing of a failure.
const OF_NO_INTEREST: [&str; 4] = ["Limits: ", "AC ", "    rerun: ", "To see what"];
/// What a screen leaves for a failed case.
const MOST_LINES: usize = 20;

pub struct Workshop<'a> {
    pub project: &'a Project<'a>,
    rustc: PathBuf,
    folder: TempDir,
}

impl<'a> Workshop<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        let name =
            std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
        let rustc = which::which(&name).ok();
        let rustc = rustc.with_context(|| {
            format!("cannot find the Rust compiler '{}'", name.to_string_lossy())
        })?;
        let folder = tempfile::tempdir().context("cannot make a temporary directory")?;
        Ok(Workshop { project, rustc, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        std::fs::write(self.path(name), text).context("cannot write a temporary file")?;
        Ok(self.path(name))
    }

    pub fn rustc(&self) -> Command {
        Command::new(&self.rustc)
    }

    /// Such as `rustc 1.63.0`.
    pub fn rustc_version(&self) -> Result<String> {
        let line = self.run(self.rustc().arg("--version"))?;
        Ok(line.split_whitespace().take(2).collect::<Vec<_>>().join(" "))
    }

    /// `program` is an executable or a source file.
    pub fn judge(&self, problem: &Crate, program: &Path) -> Result<()> {
        let mut judge = Command::new("sh");
        judge.arg(self.project.workspace.root.join("scripts/judge.sh"));
        judge.arg(&problem.name).arg(program).arg("--fail-fast");
        judge.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.project.workspace.target);
        // A relative `TMPDIR` would now lead somewhere else.
        judge.env("TMPDIR", self.folder.path());
        let Err(failure) = self.run(&mut judge) else { return Ok(()) };
        bail!("{}", Vec::from_iter(failure.to_string().lines().take(MOST_LINES)).join("\n"))
    }

    /// Returns its stdout. The error is what it said of its failure.
    pub fn run(&self, command: &mut Command) -> Result<String> {
        signals::check()?;
        let output =
            command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
        signals::check()?;
        let stdout = decode(&output.stdout);
        let stderr = decode(&output.stderr);
        if output.status.success() {
            return Ok(stdout);
        }
        let of_interest = |line: &&str| !OF_NO_INTEREST.iter().any(|start| line.starts_with(start));
        let said = Vec::from_iter(stdout.lines().filter(of_interest).chain(stderr.lines()));
        bail!("{}", said.join("\n"))
    }
}
