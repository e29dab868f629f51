//! Finding cases, and reading each as the clean text that a judge would have.

mod disk;
mod naming;
mod old_outputs;
mod saving;
mod select;
mod signature;
#[cfg(test)]
mod tests;

pub use naming::{has_extension, looks_like_input, Role};
pub use saving::{save, save_stdin};
pub use select::{Request, Selection};
pub use signature::Signature;

use crate::case_text::{CaseText, Doubt, NoAnswer};
use crate::problem::Problem;
use crate::process::FILE_LIMIT_MB;
use anyhow::Result;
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
    /// A file that would be its only answer, but may be a program's own output.
    pub old_output: Option<PathBuf>,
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
        real_folder(&self.input).is_some_and(|folder| self.problem.stores(&folder))
    }
}

/// The folder that holds a file, as an absolute path without links.
pub fn real_folder(file: &Path) -> Option<PathBuf> {
    Path::new(".").join(file).parent()?.canonicalize().ok()
}
