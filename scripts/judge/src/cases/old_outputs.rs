//! Telling an answer from an *old output*: a file that some run of a program has left.

use super::{real_folder, Case, Selection};
use crate::case_text::{AnswerNote, CaseText};
use crate::problem::Rules;
use anyhow::Result;
use std::path::{Path, PathBuf};
use tool_support::text::{clean, read};
use tool_support::tokens::has_same_tokens;

/// A file with one of these words may be some program's output, so it gives way to one with the next.
const OUTPUT_WORDS: [&str; 3] = ["out", "output", "outputs"];
const SURE_WORDS: [&str; 6] = ["a", "ans", "ok", "exp", "expect", "expected"];
/// What editors are set up to run a program into.
const EDITORS_OUTPUTS: [&str; 4] = ["output.txt", "out.txt", "output", "out"];

/// For two answers to one input. The first word in which their paths differ decides.
pub fn gives_way(answer: &Path, other: &Path) -> bool {
    let [answer, other] = [answer, other].map(|path| path.to_string_lossy().to_lowercase());
    let is_between_words = |letter: char| !letter.is_alphabetic();
    let mut pairs = answer.split(is_between_words).zip(other.split(is_between_words));
    let first = pairs.find(|(own, others)| own != others);
    first.is_some_and(|(own, others)| OUTPUT_WORDS.contains(&own) && SURE_WORDS.contains(&others))
}

impl Selection<'_> {
    /// `homes` are the programs' folders, and `judge` is what `--on` names.
    pub fn set_old_outputs_aside(&mut self, homes: &[PathBuf], judge: Option<&str>) {
        for case in &mut self.cases {
            // A wrong name after `--on` gets its message later.
            let rules = case.problem.rules_on(judge).unwrap_or(&case.problem.rules);
            let found = case.answers.iter().position(|file| may_be_old(file, rules, homes));
            let Some(place) = found else { continue };
            let file = case.answers.remove(place);
            if case.answers.is_empty() {
                case.old_output = Some(file);
            } else {
                self.outranked.push(file);
            }
        }
    }
}

/// An editor runs a program in its folder, or in the project's above it. Away from the programs'
/// `homes`, the same names are usual for an answer.
fn may_be_old(file: &Path, rules: &Rules, homes: &[PathBuf]) -> bool {
    let name = file.file_name().unwrap_or_default();
    if EDITORS_OUTPUTS.iter().any(|output| name.eq_ignore_ascii_case(output)) {
        let holds_a_home = |folder: PathBuf| homes.iter().any(|home| home.starts_with(&folder));
        return real_folder(file).is_some_and(holds_a_home);
    }
    rules.files.as_ref().is_some_and(|files| name.eq_ignore_ascii_case(&files.output))
}

impl Case<'_> {
    /// Its old output becomes the answer in `text` only if it agrees with our solver's, `solved`.
    pub fn weigh_old_output(&self, text: &mut CaseText, solved: Option<&[u8]>) -> Result<()> {
        let Some(file) = &self.old_output else { return Ok(()) };
        if let Some(solved) = solved {
            let old = clean(read(file)?).bytes;
            if has_same_tokens(&old, solved) {
                text.answer = Ok(old);
                return Ok(());
            }
        }
        text.notes.push(AnswerNote::OldOutput { file: file.clone(), input: self.input.clone() });
        Ok(())
    }
}
