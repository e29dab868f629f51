//! What is said about answers, and about inputs that a judge could not give.

use super::commands::quote_path;
use super::excerpt::around;
use super::failure::labelled;
use super::Report;
use crate::answers::Findings;
use crate::cases::{has_extension, CaseText, Doubt, NoAnswer, ANSWER_EXTENSIONS};
use crate::check::first_difference;
use std::path::Path;
use tool_support::text::listed;

const MOST_REASON_LINES: usize = 6;
const ANSWER_COLUMNS: usize = 60;

impl Report<'_> {
    /// Comes before a tally.
    pub fn our_answers(&mut self, findings: &Findings) {
        if findings.has_supplied {
            self.note("Where an input has no answer file, our solver gave the answer.".into());
        }
        for case in findings.failed_cases.values().flatten() {
            let case = quote_path(case);
            self.note(format!(
                "Our solver fails its stored case {case}, so only answer files decide."
            ));
        }
    }
}

/// Why a case has no sure verdict, if it has none. `input` is its file.
pub fn uncertainty(case: &CaseText, input: &Path) -> Vec<String> {
    match (&case.answer, &case.doubt) {
        (Err(NoAnswer::Missing), Some(Doubt::Refused(reason))) => vec![reason.clone()],
        (Err(why), _) => no_answer(why, input),
        (Ok(_), Some(doubt)) => vec![doubted(doubt)],
        (Ok(_), None) => Vec::new(),
    }
}

fn doubted(doubt: &Doubt) -> String {
    match doubt {
        Doubt::BeyondLimit { name, extent, limit } => {
            format!("the input has {name} of {extent}, and the judge gives at most {limit}")
        }
        Doubt::Refused(reason) => reason.clone(),
        Doubt::FaultySolver(case) => {
            format!("the answer is our solver's, but that fails {}", quote_path(case))
        }
    }
}

fn no_answer(why: &NoAnswer, input: &Path) -> Vec<String> {
    let start =
        |reason: &str| Vec::from_iter(reason.lines().take(MOST_REASON_LINES).map(String::from));
    match why {
        NoAnswer::Missing => {
            vec![missing(input), "our solver is not judged by its own answer".into()]
        }
        NoAnswer::Unsolved(reason) => [vec![missing(input)], start(reason)].concat(),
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
            let [theirs, ours] = [theirs, ours].map(String::as_bytes);
            let difference = first_difference(theirs, ours).expect("they are disputed");
            let file = file.display();
            let mut lines = vec![format!(
                "{file} and our solver's answer differ at token {}",
                difference.number
            )];
            lines.extend(labelled(
                "file:",
                around(theirs, difference.expected.start, ANSWER_COLUMNS),
            ));
            lines.extend(labelled("solver:", around(ours, difference.found.start, ANSWER_COLUMNS)));
            lines.push("correct the file, or delete it".into());
            lines
        }
    }
}

fn missing(input: &Path) -> String {
    if !has_extension(input, &["in"]) {
        return format!("no readable answer file for {}", input.display());
    }
    let mut names = vec![input.with_extension("out").display().to_string()];
    let others = ANSWER_EXTENSIONS.iter().filter(|&&end| end != "out");
    names.extend(others.map(|end| format!(".{end}")));
    format!("no readable answer file: {}", listed(&names, "or"))
}
