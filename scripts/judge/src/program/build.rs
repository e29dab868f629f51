//! What a language's recipe works with: a folder, and tools that run under limits.

use super::diagnostics::Diagnostics;
use super::error::{BuildError, Built, CompileError, Excess};
use super::event::Show;
use super::names::Names;
use crate::problem::{Problem, SourceRules};
use crate::process::{Environment, Measured, Request, Runner};
use crate::workdir;
use anyhow::{anyhow, Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tool_support::text::{decode, read};

pub struct Settings {
    /// The program's memory limit.
    pub megabytes: u64,
    /// The names to define, such as `ONLINE_JUDGE`.
    pub defines: Vec<String>,
    /// The user's `-D` and `-U`, which a C or C++ compiler gets after those names.
    pub macros: Vec<OsString>,
    pub rules: SourceRules,
    pub is_debug: bool,
    pub show: Show,
}

/// What there is to say about a build that worked.
#[derive(Default)]
pub struct BuildFacts {
    /// The dialect, unless it is the first choice.
    pub dialect: Option<String>,
    /// Whether it has the checks of `--debug`.
    pub has_checks: bool,
    /// Whether `ONLINE_JUDGE` was left undefined.
    pub is_offline: bool,
    pub warnings: Vec<String>,
}

pub(super) struct Build<'a> {
    pub names: &'a Names,
    pub problem: &'a Problem<'a>,
    pub settings: Settings,
    pub text: &'a str,
    /// The file itself, if it is in an old encoding, which `text` has lost.
    pub old_bytes: Option<&'a [u8]>,
    pub driver: Option<PathBuf>,
    pub facts: BuildFacts,
    /// Whether the recipe has seen its tools build an empty program.
    pub has_sound_tools: bool,
    runner: Runner,
}

/// A tool that is running. It is stopped when this is dropped.
pub(super) struct Started {
    request: Request,
    runner: Runner,
}

/// What a tool printed.
pub(super) struct Said {
    pub stdout: String,
    pub stderr: String,
}

impl<'a> Build<'a> {
    pub fn new(
        names: &'a Names,
        problem: &'a Problem,
        settings: Settings,
        text: &'a str,
        driver: Option<PathBuf>,
    ) -> Result<Self> {
        let runner = Runner::start(Environment::Short)?;
        let facts = BuildFacts::default();
        Ok(Build {
            names,
            problem,
            settings,
            text,
            old_bytes: None,
            driver,
            facts,
            has_sound_tools: false,
            runner,
        })
    }

    pub fn folder(&self) -> &'a Path {
        self.names.folder()
    }

    /// The file in which the program starts.
    pub fn entry(&self) -> PathBuf {
        self.driver.as_ref().unwrap_or(&self.names.copy).clone()
    }

    /// Adds a file beside the source, and returns its path.
    pub fn add(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path)).context("cannot make a folder")?;
        workdir::write(&path, text)?;
        Ok(path)
    }

    /// The first of these programs that is installed.
    pub fn tool(&self, names: &[&str]) -> Result<PathBuf> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        let user = self.names.own.display();
        found.with_context(|| format!("{} is missing, and {user} needs it", names[0]))
    }

    pub fn run(&mut self, words: Vec<OsString>) -> Built<Said> {
        let request = self.request(words, "tool");
        let measured = self.measure(&request)?;
        self.collect(&request, &measured)
    }

    /// Starts a tool beside any others, and does not wait for it.
    pub fn start(&self, words: Vec<OsString>, label: &str) -> Result<Started> {
        let request = self.request(words, label);
        let mut runner = Runner::start(Environment::Short)?;
        runner.send(&request)?;
        Ok(Started { request, runner })
    }

    /// Waits a moment for it. `None` if it is still running.
    pub fn poll(&self, started: &mut Started) -> Result<Option<Built<Said>>> {
        let measured = started.runner.poll()?;
        Ok(measured.map(|measured| self.collect(&started.request, &measured)))
    }

    /// What a compiler says, whether or not it takes the file.
    pub fn diagnose(&self, mut started: Started) -> Result<Diagnostics> {
        let measured = started.runner.wait()?;
        match self.collect(&started.request, &measured) {
            Ok(said) => Ok(self.diagnostics(&said.stderr)),
            Err(BuildError::Refused(error)) => Ok(error.diagnostics),
            Err(BuildError::Trouble(error)) => Err(error),
        }
    }

    pub fn measure(&mut self, request: &Request) -> Result<Measured> {
        self.runner.run(request)
    }

    /// What a tool said, in terms of the user's file.
    fn diagnostics(&self, stderr: &str) -> Diagnostics {
        Diagnostics::parse(&self.names.with_own_name(stderr), &self.names.own.to_string_lossy())
    }

    /// A tool runs in the user's folder, where a version manager looks. Tools that run at the same
    /// time need different labels.
    pub fn request(&self, words: Vec<OsString>, label: &str) -> Request {
        Request { directory: None, ..Request::of_tool(words, self.folder(), label) }
    }

    /// Reads what a tool has left.
    fn collect(&self, request: &Request, measured: &Measured) -> Built<Said> {
        let stderr = decode(&read(request.stderr.as_ref())?);
        if measured.has_succeeded() {
            let stdout = decode(&read(request.stdout.as_ref())?).trim_end().to_string();
            return Ok(Said { stdout, stderr });
        }
        let tool = PathBuf::from(&request.words[0]);
        let diagnostics = self.diagnostics(&stderr);
        let excess = Excess::of(measured, &request.limits, &diagnostics);
        // GCC outlives a part of it that is killed, and then tells only in words.
        let lost_a_part = stderr.contains("signal terminated") && !stderr.contains("solution.");
        let is_killed = measured.status.signal_in_shell().is_some() || lost_a_part;
        if is_killed && excess.is_none() {
            return Err(anyhow!("{} was killed\n{stderr}", tool.display()).into());
        }
        let status = measured.status;
        let error = CompileError { tool, status, diagnostics, excess, ..CompileError::default() };
        Err(BuildError::Refused(Box::new(error)))
    }
}
