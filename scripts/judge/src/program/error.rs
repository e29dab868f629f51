//! Why a source file gave no program.

use super::diagnostics::Diagnostics;
use crate::process::{Limit, Limits};
use anyhow::anyhow;
use std::path::PathBuf;

pub type Built<T> = Result<T, BuildError>;

pub enum BuildError {
    Refused(Box<CompileError>),
    /// The judge or a tool is at fault, so there is no verdict.
    Trouble(anyhow::Error),
}

/// A tool has refused the source, which is a verdict and no error of the judge's.
#[derive(Default)]
pub struct CompileError {
    pub(super) tool: PathBuf,
    /// What the tool said, in terms of the user's file.
    pub diagnostics: Diagnostics,
    pub broken: Option<(Limit, Limits)>,
    /// The dialect that the diagnostics are from, unless it is the first choice.
    pub dialect: Option<String>,
    /// Whether some of the file's bytes could not be decoded.
    pub is_garbled: bool,
    /// Whether clang refused it, and there is no GCC to ask.
    pub lacks_gcc: bool,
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
        let stopped = if self.broken.is_some() { " It had to be stopped." } else { "" };
        let said = Vec::from_iter(self.diagnostics.lines()).join("\n");
        anyhow!("{} does not work:{stopped}\n{said}", self.tool.display())
    }
}
