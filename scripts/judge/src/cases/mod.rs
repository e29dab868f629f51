//! Finding cases, and reading each as the clean text that a judge would have.

mod disk;
mod layouts;
mod saving;
mod select;
#[cfg(test)]
mod tests;

pub use disk::Disk;
pub use layouts::{has_extension, looks_like_answer, ANSWER_EXTENSIONS};
pub use saving::{save, save_stdin};
pub use select::Selection;

use crate::problem::Problem;
use crate::process::FILE_LIMIT_MB;
use anyhow::Result;
use disk::real_folder;
use std::path::{Path, PathBuf};
use tool_support::text::{clean, read};

/// The most that an input or an answer may hold. A program may write no more than this either.
const MOST_MEGABYTES: u64 = FILE_LIMIT_MB;

pub struct Case<'a> {
    pub problem: &'a Problem<'a>,
    /// Its path from the folder of cases, less any `.in`.
    pub name: PathBuf,
    pub input: PathBuf,
    /// The files that hold its answer, which must agree.
    pub answers: Vec<PathBuf>,
}

/// An input as a program gets it, and what is known of it.
#[derive(Clone)]
pub struct CaseText {
    pub input: String,
    pub answer: Result<Answer, NoAnswer>,
    /// Why a failure would prove nothing.
    pub doubt: Option<Doubt>,
    /// Whether our solver was asked about it, and gave no answer.
    pub is_unsolved: bool,
}

#[derive(Clone)]
pub struct Answer {
    pub text: String,
    pub origin: Origin,
}

/// On whose word an answer rests.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A user's file alone. How that is spaced means nothing.
    File,
    /// Our solver alone.
    Solver,
    /// A stored case, or a user's file and our solver together.
    Checked,
}

/// Why a case is not run.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// There is no answer file, and our solver has not been asked.
    Missing,
    /// There is no answer file, and this is why our solver has no answer either.
    Unsolved(String),
    /// A driver would misread an illegal input. This is why it may be one.
    UnfitForCall(String),
    Differ([PathBuf; 2]),
    /// An answer file, what it holds, and our solver's answer.
    Disputed {
        file: PathBuf,
        theirs: String,
        ours: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// `name` is what the judge limits, such as `a capacity`.
    BeyondLimit { name: String, extent: u64, limit: u64 },
    /// Why our solver refuses the input.
    Refused(String),
    /// The answer is our solver's, which fails this stored case.
    FaultySolver(PathBuf),
}

impl CaseText {
    pub fn new(input: String, answer: Result<Answer, NoAnswer>) -> CaseText {
        CaseText { input, answer, doubt: None, is_unsolved: false }
    }
}

impl Case<'_> {
    pub fn read(&self) -> Result<CaseText> {
        let input = clean(&read(&self.input)?);
        let Some((first, others)) = self.answers.split_first() else {
            return Ok(CaseText::new(input, Err(NoAnswer::Missing)));
        };
        let text = clean(&read(first)?);
        for other in others {
            if !clean(&read(other)?).split_whitespace().eq(text.split_whitespace()) {
                let files = [first.clone(), other.clone()];
                return Ok(CaseText::new(input, Err(NoAnswer::Differ(files))));
            }
        }
        let origin = if self.is_stored() { Origin::Checked } else { Origin::File };
        Ok(CaseText::new(input, Ok(Answer { text, origin })))
    }

    /// The bytes in its input file.
    pub fn size(&self) -> u64 {
        self.input.metadata().map_or(0, |about| about.len())
    }

    pub fn is_stored(&self) -> bool {
        is_stored_under(self.problem, &self.input)
    }
}

fn is_stored_under(problem: &Problem, input: &Path) -> bool {
    let Ok(top) = problem.testdata.canonicalize() else { return false };
    real_folder(input).is_some_and(|folder| folder.starts_with(top))
}
