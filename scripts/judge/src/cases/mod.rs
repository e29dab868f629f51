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
use tool_support::text::{clean, read};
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
pub struct CaseText {
    pub input: Vec<u8>,
    /// For a function: the input in the form that the drivers read, if they have one.
    pub arguments: Option<String>,
    pub answer: Result<Vec<u8>, NoAnswer>,
    /// The answer as its file has it, where cleaning has changed a token. These pass too.
    pub saved_answers: Vec<Vec<u8>>,
    /// Whether the answer's white space is the judge's. A file's own means nothing.
    pub is_spacing_known: bool,
    pub doubt: Option<Doubt>,
    pub remarks: Vec<Remark>,
    /// Whether our solver answers the input, and so can explain it.
    pub is_solved: bool,
}

/// Why a case has no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// There is no answer file, and our solver's answer is not to be used.
    Missing,
    /// There is no answer file, and nothing to give the answer. Only such a case is still run.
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
        theirs: Vec<u8>,
        ours: Vec<u8>,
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
    /// Why the input is as it was typed, though the validator would rewrite it.
    AsTyped(String),
    /// The validator has rewritten the input, and would rewrite this stored case too.
    Format(PathBuf),
    /// Only the output's white space is wrong, and the answer's is not known.
    Spacing,
}

/// What the user is to be told about an answer, whatever the verdict is.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// There is no file, and this program has given it.
    Supplied(String),
    /// It is a file's alone, and this is why our solver has none.
    Unchecked(String),
    /// This file was not taken for it.
    OldOutput(PathBuf),
}

impl CaseText {
    pub fn new(input: Vec<u8>) -> CaseText {
        CaseText {
            input,
            arguments: None,
            answer: Err(NoAnswer::Missing),
            saved_answers: Vec::new(),
            is_spacing_known: false,
            doubt: None,
            remarks: Vec::new(),
            is_solved: false,
        }
    }

    /// Why no program is run on it.
    pub fn obstacle(&self) -> Option<&NoAnswer> {
        self.answer.as_ref().err().filter(|&why| *why != NoAnswer::NoSolver)
    }

    /// Whether a failure on it counts.
    pub fn is_sure(&self) -> bool {
        self.obstacle().is_none() && self.doubt.is_none()
    }
}

impl Case<'_> {
    pub fn read(&self) -> Result<CaseText> {
        let input = clean(read(&self.input)?);
        let mut text = CaseText::new(input.bytes);
        if input.is_garbled {
            text.doubt = Some(Doubt::Garbled(self.input.clone()));
        }
        let Some((first, others)) = self.answers.split_first() else { return Ok(text) };
        let answer = clean(read(first)?);
        for other in others {
            if !has_same_tokens(&clean(read(other)?).bytes, &answer.bytes) {
                text.answer = Err(NoAnswer::Differ([first.clone(), other.clone()]));
                return Ok(text);
            }
        }
        if answer.is_garbled {
            text.doubt.get_or_insert(Doubt::Garbled(first.clone()));
        }
        Ok(CaseText { answer: Ok(answer.bytes), saved_answers: answer.earlier_forms, ..text })
    }

    pub fn read_input(&self) -> Result<Vec<u8>> {
        Ok(clean(read(&self.input)?).bytes)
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
    let Some(Ok(top)) = problem.stored.as_ref().map(|top| top.canonicalize()) else { return false };
    real_folder(input).is_some_and(|folder| folder.starts_with(top))
}
