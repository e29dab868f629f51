//! Why a source file gave no program.

use super::diagnostics::Diagnostics;
use crate::process::{Limit, Limits, Measured, Seconds, Status};
use anyhow::anyhow;
use std::path::PathBuf;

/// How GCC, clang and the linkers say that a part of theirs got `SIGXFSZ`.
const FILE_TOO_LARGE: [&str; 1] = ["size limit exceeded"];
/// How the linkers of GNU, LLVM and Apple say that an address is too far away.
const ARRAYS_TOO_LARGE: [&str; 5] = [
    "relocation truncated to fit",
    "failed to convert GOTPCREL relocation",
    "_PC32 out of range",
    "ADRP out of range",
    "RIP relative reference out of range",
];

pub type Built<T> = Result<T, BuildError>;

pub enum BuildError {
    Refused(Box<CompileError>),
    /// `judge.sh` or a tool is at fault, so there is no verdict.
    Trouble(anyhow::Error),
}

/// A tool has refused the source, which is a verdict and no error of ours.
#[derive(Default)]
pub struct CompileError {
    pub(super) tool: PathBuf,
    pub(super) status: Status,
    /// What the tool said, in terms of the user's file.
    pub diagnostics: Diagnostics,
    pub excess: Option<Excess>,
    /// The dialect that the diagnostics are from, unless it is the first choice.
    pub dialect: Option<String>,
    /// Whether some of the file's bytes could not be decoded.
    pub is_garbled: bool,
    /// Whether clang refused it, and there is no GCC to ask.
    pub lacks_gcc: bool,
}

/// What a source takes too much of. No other dialect would take less.
pub enum Excess {
    Time(Seconds),
    Megabytes(u64),
    FileSize,
    Arrays,
}

impl Excess {
    pub(super) fn of(measured: &Measured, limits: &Limits, said: &Diagnostics) -> Option<Excess> {
        let signal = measured.status.signal_in_shell();
        match measured.broken {
            Some(Limit::Time) => Some(Excess::Time(limits.time.clone())),
            Some(Limit::Memory) => Some(Excess::Megabytes(limits.megabytes)),
            None if signal == Some("SIGXFSZ") => Some(Excess::FileSize),
            None if said.tool_says(&FILE_TOO_LARGE) => Some(Excess::FileSize),
            None if said.tool_says(&ARRAYS_TOO_LARGE) => Some(Excess::Arrays),
            None => None,
        }
    }
}

/// For a step that a build can do without.
pub(super) fn unless_refused<T>(built: Built<T>) -> anyhow::Result<Option<T>> {
    match built {
        Ok(value) => Ok(Some(value)),
        Err(BuildError::Refused(_)) => Ok(None),
        Err(BuildError::Trouble(error)) => Err(error),
    }
}

impl BuildError {
    /// For a file that the judge would not take, whatever its compiler says.
    pub(super) fn against_the_rules(message: &str) -> BuildError {
        let diagnostics = Diagnostics::parse(message, "");
        BuildError::Refused(Box::new(CompileError { diagnostics, ..CompileError::default() }))
    }
}

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> Self {
        BuildError::Trouble(error)
    }
}

impl CompileError {
    /// Becomes the error of another dialect, if that fits the file better.
    pub(super) fn yield_to_better_fit(&mut self, other: CompileError, dialect: &str) {
        if other.diagnostics.fit_better_than(&self.diagnostics) {
            *self = other;
            self.dialect.get_or_insert(dialect.into());
        }
    }

    /// For a tool that refuses even an empty program.
    pub(super) fn blame_the_tool(&self) -> anyhow::Error {
        let stopped = if self.excess.is_some() { " It had to be stopped." } else { "" };
        let said = Vec::from_iter(self.diagnostics.lines()).join("\n");
        anyhow!("{} does not work:{stopped}\n{said}", self.tool.display())
    }
}
