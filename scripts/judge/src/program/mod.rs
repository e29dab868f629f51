//! From a solver, a shell command, an executable or a source file to a command line.

mod build;
mod builder;
pub mod crash;
pub mod diagnostics;
mod dialects;
mod error;
mod event;
pub mod executable;
mod header;
mod kept;
mod languages;
mod names;
mod recipes;
pub mod sanitizers;
mod source;
mod stamp;
#[cfg(test)]
mod tests;
mod traceback;

pub use builder::ProgramBuilder;
pub use error::{BuildError, Built, CompileError, Excess};
pub use event::{Event, Show};
pub use languages::{is_source, Language};
pub use source::Source;

use crate::problem::{LanguageKey, Problem, Rules};
use crate::process::Limits;
use crate::workdir;
use anyhow::{Context, Result};
use build::Settings;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// What is run on each case.
pub struct Program {
    pub rules: Rules,
    pub limits: Limits,
    pub kind: Kind,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// The source file or the executable that the user has named.
    pub file: Option<PathBuf>,
    pub source: Option<Source>,
    /// The private copy that it starts, which goes when this does.
    _copy: Option<TempPath>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Our own.
    Solver,
    Executable,
    /// A user's shell command, which runs in the user's folder.
    Command,
    /// A function and its driver, which takes one more argument: the file for the value returned.
    Function,
    /// A part of the problem, which is not judged.
    Helper,
}

/// What a program is judged by.
pub struct Terms<'a> {
    pub problem: &'a Problem<'a>,
    pub rules: Rules,
    pub limits: Limits,
}

impl Program {
    fn new(terms: Terms, kind: Kind, words: Vec<OsString>) -> Self {
        let Terms { rules, limits, .. } = terms;
        Program { rules, limits, kind, words, file: None, source: None, _copy: None }
    }

    /// A program of a crate. Cargo takes `options` to build it.
    pub fn target(terms: Terms, name: &str, options: &[String]) -> Result<Self> {
        let options = Vec::from_iter(options.iter().map(String::as_str));
        let copy = private_copy(&terms.problem.workspace.build(name, &options)?)?;
        let program = Program::new(terms, Kind::Solver, vec![copy.as_os_str().into()]);
        Ok(Program { _copy: Some(copy), ..program })
    }

    pub fn executable(terms: Terms, file: &Path) -> Result<Self> {
        let here = std::env::current_dir().context("cannot find the current directory")?;
        let program = Program::new(terms, Kind::Executable, vec![here.join(file).into()]);
        Ok(Program { file: Some(file.into()), ..program })
    }

    pub fn command(terms: Terms, command: &OsStr) -> Result<Self> {
        let shell = which::which("bash").or_else(|_| which::which("sh"));
        let shell = shell.context("--run needs bash or sh, and neither is on the PATH")?;
        let words = vec![shell.into(), "-c".into(), command.into()];
        Ok(Program::new(terms, Kind::Command, words))
    }

    fn compile(terms: Terms, mut source: Source, settings: Settings) -> Built<Self> {
        let problem = terms.problem;
        let (kind, words) = source.compile(problem, settings)?;
        let mut program = Program::new(terms, kind, words);
        program.file = Some(source.path().into());
        if source.facts.has_checks {
            program.limits = sanitizers::widened(&program.limits);
        }
        program.source = Some(source);
        Ok(program)
    }

    /// Whether it was built for `--debug`, in a language that has checks.
    pub fn has_checks(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.facts.has_checks)
    }

    /// Whether it is C or C++, in which only `--debug` names the line of a crash.
    pub fn is_native(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.language.is_native())
    }

    /// What it wrote to stderr, in terms of the user's file.
    pub fn in_own_terms(&self, stderr: &str) -> String {
        self.source.as_ref().map_or_else(|| stderr.into(), |source| source.in_own_terms(stderr))
    }

    /// Its stderr with the user's name for the file, and with every frame of a traceback kept.
    pub fn with_own_name(&self, stderr: &str) -> String {
        let Some(source) = &self.source else { return stderr.into() };
        source.names.with_own_name(stderr)
    }

    pub fn language(&self) -> Option<LanguageKey> {
        self.source.as_ref().map(|source| source.language.key)
    }
}

/// On a Mac, any other use of Cargo briefly takes the built program away.
fn private_copy(program: &Path) -> Result<TempPath> {
    let cannot_copy = || format!("cannot copy {}", program.display());
    let folder = program.parent().with_context(cannot_copy)?;
    // A link is never open for writing, which would keep another thread from starting it.
    let link_or_copy = |copy: &Path| workdir::link_or_copy(program, copy);
    let made = tempfile::Builder::new().suffix(EXE_SUFFIX).make_in(folder, link_or_copy);
    Ok(made.with_context(cannot_copy)?.into_temp_path())
}
