//! What is said about answers, and about inputs that a judge could not give.

use super::commands::quote_path;
use super::difference::Compared;
use super::section::Section;
use crate::case_text::{AnswerNote, CaseText, Doubt, NoAnswer};
use crate::cases::{has_extension, Role};
use std::path::{Path, PathBuf};
use tool_support::text::short_path;
use tool_support::tokens::{first_difference, Tolerance};

/// A note for the tally.
pub fn answer_note(note: &AnswerNote) -> String {
    match note {
        AnswerNote::Supplied(by) => {
            format!("Where an input has no answer file, {by} gave the answer.")
        }
        AnswerNote::FileAlone(reason) => {
            format!("An answer file decided alone, as {}.", first_line(reason))
        }
        AnswerNote::OldOutput { file, input } => {
            let line = format!("{} is taken for a program's old output.", quote_path(file));
            let Some(name) = answer_name(input) else { return line };
            format!("{line} If it is the answer, rename it to {}.", quote_path(&name))
        }
    }
}

/// Why a case has no sure verdict, if it has none. `input` is its file.
pub fn uncertainty<'a>(case: &'a CaseText, input: &Path) -> Vec<Section<'a>> {
    match (&case.answer, &case.doubt) {
        (Ok(_) | Err(NoAnswer::NoSolver), Some(doubt)) => vec![line(doubted(doubt))],
        (Err(NoAnswer::Missing), Some(Doubt::Refused(reason))) => vec![line(reason)],
        (Err(why), _) => no_answer(why, missing(case, input)),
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
            format!("the input was given as it was typed, since {}", first_line(reason))
        }
        Doubt::Format(case) => {
            let case = quote_path(case);
            format!("our validator rewrote the input, and would rewrite its stored case {case} too")
        }
        Doubt::Spacing => "only the answer file shows how the output should be spaced".into(),
    }
}

/// `missing` says that there is no answer file.
fn no_answer<'a>(why: &'a NoAnswer, missing: Section<'a>) -> Vec<Section<'a>> {
    match why {
        NoAnswer::Missing => {
            vec![missing, line("our solver is not judged by its own answer")]
        }
        NoAnswer::NoSolver => vec![missing],
        NoAnswer::Unsolved(reason) => vec![Section::Quote(reason.into()), missing],
        NoAnswer::Unconfirmed(case) => vec![
            line(format!("our solver differs from its stored case {}", quote_path(case))),
            line("so its answer does not count alone; correct the one that is wrong"),
        ],
        NoAnswer::UnfitForCall(reason) => {
            vec![line("the function was not called"), Section::Quote(reason.into())]
        }
        NoAnswer::Differ(files) => {
            let [one, other] = [&files[0], &files[1]].map(|file| file.display());
            let fact = format!("{one} and {other} differ, and either could be the answer");
            vec![line(fact), line("correct the wrong one, or delete it")]
        }
        NoAnswer::Disputed { file, theirs, ours } => {
            let exact = Tolerance::default();
            let difference = first_difference(theirs, ours, exact).expect("they are disputed");
            let compared = Compared::new([theirs, ours], &difference, exact);
            let file = short_path(file).display();
            vec![
                line(format!("{file} and our solver's answer differ at {}", compared.place())),
                Section::Pair(["file:", "solver:"], compared.texts),
                line("unless you have edited our solver, correct the file, or delete it"),
            ]
        }
    }
}

fn line(text: impl Into<String>) -> Section<'static> {
    Section::Line(text.into())
}

/// The first line of a helper's failure makes sense without the others.
fn first_line(reason: &str) -> &str {
    reason.lines().next().unwrap_or_default()
}

fn missing(case: &CaseText, input: &Path) -> Section<'static> {
    for note in &case.notes {
        if let AnswerNote::OldOutput { file, .. } = note {
            return line(format!("no answer file, as {} may be an old output", quote_path(file)));
        }
    }
    let input = short_path(input);
    if has_extension(input, &["in"]) {
        let first = input.with_extension("out");
        return line(format!("no readable answer file: {}, .ans, .ok or .sol", first.display()));
    }
    line(format!("no readable answer file for {}", input.display()))
}

/// A name that makes a file the input's answer, and that no program's output has.
fn answer_name(input: &Path) -> Option<PathBuf> {
    Role::Input.other_files(input).into_iter().next()
}
