//! Finding cases, and reading each as the clean text that a judge would have.

mod disk;
mod layouts;
mod select;
#[cfg(test)]
mod tests;

pub use disk::{is_cache, real_folder, Disk};
pub use layouts::{has_extension, is_case_folder, ANSWER_EXTENSIONS};
pub use select::Selection;

use crate::problem::Problem;
use anyhow::Result;
use std::path::{Path, PathBuf};
use tool_support::text::{decode, read};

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
    /// The file's own bytes.
    pub saved: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    Missing,
    Differ([PathBuf; 2]),
}

impl Answer {
    pub fn new(saved: Vec<u8>) -> Answer {
        Answer { text: clean(&saved), saved }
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
            if !clean(&read(other)?).split_whitespace().eq(answer.text.split_whitespace()) {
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

/// Takes out what editors, web pages and DOS add, and ends every line with one `\n`.
fn clean(saved: &[u8]) -> String {
    let text = decode(saved).replace('\u{1a}', "").replace("\r\n", "\n").replace('\r', "\n");
    let mut text = text.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}
