//! Finding cases, and reading each as the clean text that a judge would have.

mod disk;
mod layouts;
mod select;
#[cfg(test)]
mod tests;

pub use disk::Disk;
pub use layouts::{has_extension, ANSWER_EXTENSIONS};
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

/// What a case's files hold.
#[derive(Clone)]
pub struct CaseText {
    pub input: String,
    pub answer: Result<Answer, NoAnswer>,
}

#[derive(Clone)]
pub struct Answer {
    pub text: String,
    /// The file's own bytes, if they differ from the text.
    pub saved: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// There is no answer file, and our solver has not been asked.
    Missing,
    /// There is no answer file, and this is why our solver has no answer either.
    Unsolved(String),
    Differ([PathBuf; 2]),
}

impl Answer {
    pub fn new(saved: Vec<u8>) -> Answer {
        let text = clean(&saved);
        let saved = if saved == text.as_bytes() { None } else { Some(saved) };
        Answer { text, saved }
    }
}

impl Case<'_> {
    pub fn read(&self) -> Result<CaseText> {
        let input = clean(&read(&self.input)?);
        let Some((first, others)) = self.answers.split_first() else {
            return Ok(CaseText { input, answer: Err(NoAnswer::Missing) });
        };
        let answer = Answer::new(read(first)?);
        for other in others {
            let other_text = clean(&read(other)?);
            let agrees = other_text == answer.text
                || other_text.split_whitespace().eq(answer.text.split_whitespace());
            if !agrees {
                let files = [first.clone(), other.clone()];
                return Ok(CaseText { input, answer: Err(NoAnswer::Differ(files)) });
            }
        }
        Ok(CaseText { input, answer: Ok(answer) })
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
