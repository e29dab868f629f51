//! What is said about answers, and about inputs that a judge could not give.

use super::commands::quote_path;
use super::excerpt::{around, labelled};
use crate::case_text::{CaseText, Doubt, NoAnswer, Remark};
use crate::cases::{has_extension, Role};
use std::path::{Path, PathBuf};
use tool_support::text::short_path;
use tool_support::tokens::{count, first_difference, Tolerance};

const MOST_REASON_LINES: usize = 6;
const ANSWER_COLUMNS: usize = 60;

/// A note for the tally.
pub fn remarked(remark: &Remark) -> String {
    match remark {
        Remark::Supplied(by) => format!("Where an input has no answer file, {by} gave the answer."),
        Remark::Unchecked(reason) => {
            let cause = reason.lines().next().unwrap_or_default();
            format!("An answer file decided alone, as {cause}.")
        }
        Remark::OldOutput { file, input } => {
            let line = format!("{} is taken for a program's old output.", quote_path(file));
            let Some(name) = answer_name(input) else { return line };
            format!("{line} If it is the answer, rename it to {}.", quote_path(&name))
        }
    }
}

/// Why a case has no sure verdict, if it has none. `input` is its file.
pub fn uncertainty(case: &CaseText, input: &Path) -> Vec<String> {
    match (&case.answer, &case.doubt) {
        (Err(NoAnswer::Missing), Some(Doubt::Refused(reason))) => vec![reason.clone()],
        (Ok(_) | Err(NoAnswer::NoSolver), Some(doubt)) => vec![doubted(doubt)],
        (Err(why), _) => no_answer(why, input),
        (Ok(_), None) => Vec::new(),
    }
}

fn doubted(doubt: &Doubt) -> String {
    match doubt {
        Doubt::BeyondLimit { name, extent, limit } => {
            format!("the input has {name} of {extent}, and the judge gives at most {limit}")
        }
        Doubt::Unmeasured { limit } => {
            format!("the judge gives at most {limit}, and no validator has checked the input")
        }
        Doubt::Garbled(file) => {
            format!("part of {} is not UTF-8; save it as UTF-8", file.display())
        }
        Doubt::Refused(reason) => reason.clone(),
        Doubt::AsTyped(reason) => {
            let cause = reason.lines().next().unwrap_or_default();
            format!("the input was given as it was typed, since {cause}")
        }
        Doubt::Format(case) => {
            let case = quote_path(case);
            format!("our validator rewrote the input, and would rewrite its stored case {case} too")
        }
        Doubt::Spacing => "only the answer file shows how the output should be spaced".into(),
    }
}

fn no_answer(why: &NoAnswer, input: &Path) -> Vec<String> {
    let start =
        |reason: &str| Vec::from_iter(reason.lines().take(MOST_REASON_LINES).map(String::from));
    match why {
        NoAnswer::Missing => {
            vec![missing(input), "our solver is not judged by its own answer".into()]
        }
        NoAnswer::NoSolver => vec![missing(input)],
        NoAnswer::Unsolved(reason) => [start(reason), vec![missing(input)]].concat(),
        NoAnswer::Unconfirmed(case) => vec![
            format!("our solver differs from its stored case {}", quote_path(case)),
            "so its answer does not count alone; correct the one that is wrong".into(),
        ],
        NoAnswer::UnfitForCall(reason) => {
            [vec!["the function was not called".into()], start(reason)].concat()
        }
        NoAnswer::Differ([one, other]) => vec![
            format!(
                "{} and {} differ, and either could be the answer",
                one.display(),
                other.display()
            ),
            "correct the wrong one, or delete it".into(),
        ],
        NoAnswer::Disputed { file, theirs, ours } => {
            let difference =
                first_difference(theirs, ours, Tolerance::default()).expect("they are disputed");
            let file = short_path(file).display();
            let mut lines = vec![format!(
                "{file} and our solver's answer differ at token {}",
                count(&theirs[..difference.expected.start]) + 1
            )];
            lines.extend(labelled(
                "file:",
                around(theirs, difference.expected.start, ANSWER_COLUMNS),
            ));
            lines.extend(labelled("solver:", around(ours, difference.found.start, ANSWER_COLUMNS)));
            lines.push("unless you have edited our solver, correct the file, or delete it".into());
            lines
        }
    }
}

fn missing(input: &Path) -> String {
    let input = short_path(input);
    if has_extension(input, &["in"]) {
        let first = input.with_extension("out");
        return format!("no readable answer file: {}, .ans, .ok or .sol", first.display());
    }
    format!("no readable answer file for {}", input.display())
}

/// A name that makes a file the input's answer, and that no program's output has.
fn answer_name(input: &Path) -> Option<PathBuf> {
    Role::Input.other_files(input).into_iter().next()
}
