//! Telling an answer from an *old output*: a file that some run of a program has left.

use super::{real_folder, Case, Selection, Signature};
use crate::case_text::{AnswerNote, CaseText};
use crate::problem::{Problem, Rules};
use anyhow::Result;
use std::mem::take;
use std::path::{Path, PathBuf};
use tool_support::text::{clean, read};
use tool_support::tokens::has_same_tokens;

/// A file with one of these words may be a program's output, so it loses to a file with one of
/// `SURE_WORDS`.
const OUTPUT_WORDS: [&str; 3] = ["out", "output", "outputs"];
const SURE_WORDS: [&str; 6] = ["a", "ans", "ok", "exp", "expect", "expected"];
/// What editors are set up to run a program into.
const EDITORS_OUTPUTS: [&str; 4] = ["output.txt", "out.txt", "output", "out"];

/// The words in an answer's path that its input's path lacks, such as `ans` twice for `ans/1.ans`.
pub struct NewWords(Vec<String>);

impl NewWords {
    /// The answer's path was made from one of these paths to the input.
    pub fn of(answer: &Path, inputs: [&Path; 2]) -> NewWords {
        let beside = |input: &Path| {
            let mut new = words(answer);
            for word in words(input) {
                if let Some(place) = new.iter().position(|other| *other == word) {
                    new.remove(place);
                }
            }
            new
        };
        let [one, other] = inputs.map(beside);
        NewWords(std::cmp::min_by_key(one, other, Vec::len))
    }

    /// For two answers to one input, wherever they are.
    pub fn gives_way_to(&self, other: &NewWords) -> bool {
        self.count(&OUTPUT_WORDS) > 0 && self.count(&SURE_WORDS) < other.count(&SURE_WORDS)
    }

    fn count(&self, wanted: &[&str]) -> usize {
        self.0.iter().filter(|word| wanted.contains(&word.as_str())).count()
    }
}

fn words(path: &Path) -> Vec<String> {
    let path = path.to_string_lossy().to_lowercase();
    let words = path.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

impl Selection<'_> {
    /// `homes` are the programs' folders, and `judge` is what `--on` names.
    pub fn set_old_outputs_aside(&mut self, homes: &[PathBuf], judge: Option<&str>) {
        for case in &mut self.cases {
            // A wrong name after `--on` gets its message later.
            let rules = case.problem.rules_on(judge).unwrap_or(&case.problem.rules);
            let is_old = |file: &PathBuf| may_be_old(file, case.problem, rules, homes);
            let (mut old, answers): (Vec<_>, _) =
                take(&mut case.answers).into_iter().partition(is_old);
            case.answers = answers;
            if case.answers.is_empty() {
                case.old_output = old.pop();
            } else {
                self.outranked.extend(old);
            }
        }
    }
}

/// Where no program has run, the same names are usual for an answer. Our solver can tell an answer
/// from an output, so for our problems the judge's output file is doubted anywhere.
fn may_be_old(file: &Path, problem: &Problem, rules: &Rules, homes: &[PathBuf]) -> bool {
    let name = file.file_name().unwrap_or_default();
    let is_editors = EDITORS_OUTPUTS.iter().any(|output| name.eq_ignore_ascii_case(output));
    let is_judges = rules.files.as_ref().is_some_and(|it| name.eq_ignore_ascii_case(&it.output));
    if is_editors || (is_judges && !problem.is_ours()) {
        return real_folder(file).is_some_and(|folder| may_have_run_in(&folder, homes));
    }
    is_judges
}

/// An editor runs a program in the folder of its source, in the project's folder above that, or in
/// the folder of its executable.
fn may_have_run_in(folder: &Path, homes: &[PathBuf]) -> bool {
    homes.iter().any(|home| home.starts_with(folder)) || holds_an_executable(folder)
}

fn holds_an_executable(folder: &Path) -> bool {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut signatures = entries.filter_map(|entry| Signature::of(&entry.path()));
    signatures.any(|signature| signature != Signature::Object)
}

impl Case<'_> {
    /// The case's old output becomes the answer in `text` only if it agrees with `solved`, our
    /// solver's answer.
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
