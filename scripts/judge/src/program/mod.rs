//! From a solver, a shell command, an executable or a source file to a command line.

mod build;
pub mod diagnostics;
mod dialects;
mod error;
mod event;
pub mod executable;
mod header;
mod kept;
mod languages;
mod names;
mod order;
mod recipes;
pub mod sanitizers;
mod source;
mod stamp;
#[cfg(test)]
mod tests;
mod traceback;

pub use error::{BuildError, Built, CompileError, Excess};
pub use event::Event;
pub use languages::Language;
pub use order::Order;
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
pub struct Program<'a> {
    pub problem: &'a Problem<'a>,
    pub rules: Rules,
    pub limits: Limits,
    pub kind: Kind,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// The source file or the executable that the user has named.
    pub file: Option<PathBuf>,
    pub source: Option<Source>,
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
}

/// What a program is judged by.
pub struct Terms<'a> {
    pub problem: &'a Problem<'a>,
    pub rules: Rules,
    pub limits: Limits,
}

impl<'a> Program<'a> {
    fn new(terms: Terms<'a>, kind: Kind, words: Vec<OsString>) -> Self {
        let Terms { problem, rules, limits } = terms;
        Program { problem, rules, limits, kind, words, file: None, source: None }
    }

    pub fn solver(terms: Terms<'a>) -> Result<Self> {
        let solver = terms.problem.build_solver()?;
        Ok(Program::new(terms, Kind::Solver, vec![solver.into()]))
    }

    pub fn executable(terms: Terms<'a>, file: &Path) -> Result<Self> {
        let here = std::env::current_dir().context("cannot find the current directory")?;
        let program = Program::new(terms, Kind::Executable, vec![here.join(file).into()]);
        Ok(Program { file: Some(file.into()), ..program })
    }

    pub fn command(terms: Terms<'a>, command: &OsStr) -> Result<Self> {
        let shell = which::which("bash").or_else(|_| which::which("sh"));
        let shell = shell.context("--run needs bash or sh, and neither is on the PATH")?;
        let words = vec![shell.into(), "-c".into(), command.into()];
        Ok(Program::new(terms, Kind::Command, words))
    }

    fn compile(terms: Terms<'a>, mut source: Source, settings: Settings) -> Built<Self> {
        let problem = terms.problem;
        let (kind, words) = source.compile(problem, settings)?;
        let mut program = Program::new(terms, kind, words);
        program.file = Some(source.path().into());
        if source.remarks.has_checks {
            program.limits = sanitizers::widened(&program.limits);
        }
        program.source = Some(source);
        Ok(program)
    }

    /// Whether it was built for `--debug`, in a language that has checks.
    pub fn has_checks(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.remarks.has_checks)
    }

    /// Whether it is C or C++, in which only `--debug` names the line of a crash.
    pub fn is_native(&self) -> bool {
        matches!(self.language(), Some(LanguageKey::C | LanguageKey::Cpp))
    }

    pub fn language(&self) -> Option<LanguageKey> {
        self.source.as_ref().map(|source| source.language.key)
    }
}

/// For a program that is started again and again. On a Mac, any other use of Cargo briefly takes the
/// built one away.
pub fn private_copy(program: &Path) -> Result<TempPath> {
    let cannot_copy = || format!("cannot copy {}", program.display());
    let folder = program.parent().with_context(cannot_copy)?;
    // A link is never open for writing, which would keep another thread from starting it.
    let link_or_copy = |copy: &Path| workdir::link_or_copy(program, copy);
    let made = tempfile::Builder::new().suffix(EXE_SUFFIX).make_in(folder, link_or_copy);
    Ok(made.with_context(cannot_copy)?.into_temp_path())
}
