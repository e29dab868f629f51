//! Finding cases, and reading each as the clean text that a judge would have.

mod disk;
mod layouts;
mod saving;
mod select;
mod signature;
#[cfg(test)]
mod tests;

pub use disk::Disk;
pub use layouts::{has_extension, ANSWER_EXTENSIONS};
pub use saving::{save, save_stdin};
pub use select::{owner, Selection};
pub use signature::Signature;

use crate::problem::Problem;
use crate::process::FILE_LIMIT_MB;
use anyhow::Result;
use disk::real_folder;
use std::path::{Path, PathBuf};
use tool_support::text::{clean, is_garbled, read};
use tool_support::tokens::has_same_tokens;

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
    /// For a function: the input in the form that the drivers read, if they have one.
    pub arguments: Option<String>,
    pub answer: Result<String, NoAnswer>,
    pub doubt: Option<Doubt>,
    pub remark: Option<Remark>,
    /// Whether our solver answers the input, and so can explain it.
    pub is_solved: bool,
}

/// Why a case has no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// There is no answer file, and our solver's answer is not to be used.
    Missing,
    /// There is no answer file, and the problem is not ours. Only such a case is still run.
    NoSolver,
    /// There is no answer file, and this is why our solver has no answer either.
    Unsolved(String),
    /// The answer would rest on our solver alone, which differs from this stored case.
    Unconfirmed(PathBuf),
    /// Why the input can't be put into the form that the drivers read.
    UnfitForCall(String),
    Differ([PathBuf; 2]),
    /// An answer file, what it holds, and our solver's answer.
    Disputed {
        file: PathBuf,
        theirs: String,
        ours: String,
    },
}

/// Why a failure would prove nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// `name` is what the judge limits, such as `a capacity`.
    BeyondLimit { name: String, extent: u64, limit: u64 },
    /// No validator has compared the input with this limit of the judge's.
    Unmeasured { limit: u64 },
    /// Some of this file's bytes could not be decoded.
    Garbled(PathBuf),
    /// Why our solver refuses the input.
    Refused(String),
    /// The validator would rewrite the input, but does not read its own text back the same.
    Misread,
    /// The validator would rewrite the input, as it would most stored cases. This is one of them.
    Format(PathBuf),
    /// The answer is a file's alone. That excuses only an output's white space.
    Spacing,
}

/// What the user is to be told about an answer, whatever the verdict is.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// It is our solver's, as there is no file.
    Supplied,
    /// It is a file's alone, and this is why our solver has none.
    Unchecked(String),
    /// This file was not taken for it.
    OldOutput(PathBuf),
}

impl CaseText {
    pub fn new(input: String, answer: Result<String, NoAnswer>) -> CaseText {
        CaseText { input, arguments: None, answer, doubt: None, remark: None, is_solved: false }
    }
}

impl Case<'_> {
    pub fn read(&self) -> Result<CaseText> {
        let mut text = CaseText::new(self.read_input()?, self.read_answer()?);
        if is_garbled(&text.input) {
            text.doubt = Some(Doubt::Garbled(self.input.clone()));
        } else if text.answer.as_deref().is_ok_and(is_garbled) {
            text.doubt = Some(Doubt::Garbled(self.answers[0].clone()));
        }
        Ok(text)
    }

    pub fn read_input(&self) -> Result<String> {
        Ok(clean(read(&self.input)?))
    }

    fn read_answer(&self) -> Result<Result<String, NoAnswer>> {
        let Some((first, others)) = self.answers.split_first() else {
            let why = if self.problem.is_ours() { NoAnswer::Missing } else { NoAnswer::NoSolver };
            return Ok(Err(why));
        };
        let answer = clean(read(first)?);
        for other in others {
            if !has_same_tokens(&clean(read(other)?), &answer) {
                return Ok(Err(NoAnswer::Differ([first.clone(), other.clone()])));
            }
        }
        Ok(Ok(answer))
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
    let Some(Ok(top)) = problem.testdata().map(|top| top.canonicalize()) else { return false };
    real_folder(input).is_some_and(|folder| folder.starts_with(top))
}
