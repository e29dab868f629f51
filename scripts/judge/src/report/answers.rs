//! What is said about our solvers' answers.

use super::commands::quote_path;
use super::excerpt::around;
use super::failure::token;
use super::{Report, NAME};
use crate::answers::{Findings, Mistake};
use std::path::Path;
use tool_support::complain;

const MOST_FILES_SHOWN: usize = 2;
const ANSWER_COLUMNS: usize = 50;

impl Report<'_> {
    /// Comes before a tally.
    pub fn supplied_answers(&mut self, findings: &Findings) {
        if findings.has_supplied {
            self.note("Where an input has no answer file, our solver gave the answer.".into());
        }
    }

    /// Comes after the last tally.
    pub fn wrong_answer_files(&self, findings: &Findings) {
        let files = &findings.wrong_files;
        for (file, mistake) in files.iter().take(MOST_FILES_SHOWN) {
            complain(NAME, &wrong_file(file, mistake));
        }
        if let Some(next) = files.keys().nth(MOST_FILES_SHOWN) {
            let count = files.len();
            let next = quote_path(next);
            complain(NAME, &format!("in all, {count} answer files are wrong; the next is {next}"));
        }
    }
}

fn wrong_file(file: &Path, mistake: &Mistake) -> String {
    let Mistake { right, number, place, .. } = mistake;
    let file = quote_path(file);
    let wrong_token = token(&mistake.token, "the end of the file");
    let right_token = token(&right.as_bytes()[place.clone()], "the end of the file");
    let answer = around(right.as_bytes(), place.start, ANSWER_COLUMNS).join(" ");
    format!(
        "warning: {file} is wrong, but it still decides the verdict\n    \
        token {number}: expected {right_token}, found {wrong_token}\n    \
        our solver's answer: {answer}"
    )
}
