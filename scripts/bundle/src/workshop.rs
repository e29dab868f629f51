//! A temporary folder, and the compiler and judge that work in it.

use crate::project::{Crate, Project};
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

pub struct Workshop<'a> {
    pub project: &'a Project,
    rustc: PathBuf,
    folder: TempDir,
    signal: &'a AtomicUsize,
}

impl<'a> Workshop<'a> {
    pub fn new(project: &'a Project, signal: &'a AtomicUsize) -> Result<Self> {
        let name =
            std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
        let rustc = which::which(&name).ok();
        let rustc = rustc.with_context(|| {
            format!("cannot find the Rust compiler '{}'", name.to_string_lossy())
        })?;
        let folder = tempfile::tempdir().context("cannot make a temporary directory")?;
        Ok(Workshop { project, rustc, folder, signal })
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

    pub fn judge_program(&self, problem: &Crate, program: &Path) -> Result<()> {
        self.run(self.judge(problem).args(["--run", r#""$SUBMISSION""#]).env("SUBMISSION", program))
            .map(drop)
    }

    pub fn judge_source(&self, problem: &Crate, source: &Path) -> Result<()> {
        self.run(self.judge(problem).arg(source)).map(drop)
    }

    fn judge(&self, problem: &Crate) -> Command {
        let mut judge = Command::new("sh");
        judge.arg(self.project.root.join("scripts/judge.sh")).arg(&problem.name);
        judge.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.project.target);
        // A relative `TMPDIR` would now lead somewhere else.
        judge.env("TMPDIR", self.folder.path());
        judge
    }

    /// Returns its stdout. The error is what it said of its failure.
    pub fn run(&self, command: &mut Command) -> Result<String> {
        self.check_for_signal()?;
        let output =
            command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
        self.check_for_signal()?;
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if !output.status.success() {
            let of_interest =
                |line: &&str| !line.starts_with("AC ") && !line.starts_with("    rerun: ");
            bail!(
                "{}",
                stdout
                    .lines()
                    .filter(of_interest)
                    .chain(stderr.lines())
                    .collect::<Vec<_>>()
                    .join("\n")
            );
        }
        Ok(stdout)
    }

    pub fn check_for_signal(&self) -> Result<()> {
        ensure!(self.signal.load(Ordering::SeqCst) == 0, "interrupted");
        Ok(())
    }
}
