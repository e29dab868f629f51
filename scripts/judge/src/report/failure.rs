//! One outcome in words.

use super::answers::uncertainty;
use super::difference::{token, Compared};
use super::excerpt::{Focus, Text};
use super::section::{Section, INPUT, TEXT_LINES};
use super::stderr::Stderr;
use crate::check::{Cause, Misspacing, Outcome, Verdict};
use crate::process::{Seconds, Usage};
use crate::program::sanitizers::Finding;
use crate::program::{Kind, Program};
use crate::run::Run;
use std::path::Path;
use std::time::Duration;

const SIDES: [&str; 2] = ["answer:", "output:"];

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::Wrong => "WA",
        Verdict::TooSlow => "TLE",
        Verdict::TooLarge => "MLE",
        Verdict::Crashed => "RE",
        Verdict::Unknown => "??",
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{}.{:03} s", time.as_secs(), time.subsec_millis())
}

pub fn megabytes(bytes: u64) -> String {
    let tenths = (bytes * 10) >> 20;
    format!("{}.{} MB", tenths / 10, tenths % 10)
}

/// The reason, then what the program read and wrote. `input` is the case's file.
pub fn describe<'a>(program: &'a Program, outcome: &'a Outcome, input: &Path) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    if outcome.verdict() == Verdict::Unknown && !matches!(outcome.cause, Cause::OnlyAccepted(_)) {
        sections = uncertainty(&outcome.case, input);
    }
    let Some(run) = &outcome.run else { return sections };
    sections.extend(reason(program, &outcome.cause, run));
    let results = match (&outcome.cause, outcome.case.answer.as_deref().ok(), run.output.as_deref())
    {
        (Cause::Differs(difference) | Cause::TooFar(difference, _), Some(answer), Some(output)) => {
            let compared = Compared::new([answer, output], difference, program.rules.tolerance);
            sections.push(Section::Line(match outcome.cause {
                Cause::TooFar(_, gap) => format!("{}, which differ by {gap:?}", compared.reason()),
                _ => compared.reason(),
            }));
            Some(Section::Pair(SIDES, compared.texts))
        }
        // A finding has its own cause, and needs the room.
        (Cause::Found(_), ..) | (_, None, None) => None,
        (_, Some(answer), Some(output)) => Some(Section::Pair(SIDES, [answer, output].map(whole))),
        (_, Some(answer), None) => Some(Section::Labelled(SIDES[0], whole(answer), TEXT_LINES)),
        (_, None, Some(output)) => Some(Section::Labelled(SIDES[1], whole(output), 2 * TEXT_LINES)),
    };
    sections.push(Section::Labelled(INPUT, whole(&outcome.case.input), TEXT_LINES));
    sections.extend(results);
    if !run.printed.is_empty() {
        sections.push(Section::Labelled("stdout:", whole(&run.printed), TEXT_LINES));
    }
    sections.extend(Stderr::of(program, run).map(Section::Stderr));
    sections
}

fn whole(bytes: &[u8]) -> Text<'_> {
    Text::new(bytes, Focus::Nothing)
}

/// For a cause that has no place in the output.
fn reason<'a>(program: &Program, cause: &'a Cause, run: &Run) -> Vec<Section<'a>> {
    let is_command = program.kind == Kind::Command;
    let lines = match cause {
        Cause::Right | Cause::NoAnswer | Cause::Differs(_) | Cause::TooFar(..) => Vec::new(),
        Cause::Found(finding) => return found(finding),
        Cause::Refused(said) | Cause::CheckerFault(said) if said.trim_end().is_empty() => {
            Vec::new()
        }
        Cause::Refused(said) | Cause::CheckerFault(said) => {
            return vec![Section::Quote(said.trim_end().into())]
        }
        Cause::Misspaced(place) => vec![misspaced(place)],
        Cause::OnlyAccepted(checker) => {
            vec![format!("{checker} accepts the output, but no answer was there to compare")]
        }
        Cause::NotReturned => vec!["the function ended the process, and returned nothing".into()],
        Cause::NotWritten(name) => vec![format!("{name} was not written")],
        Cause::OverTime(limit) => vec![
            format!("over the time limit of {} s", limit.text),
            cpu_time(&run.measured.usage, limit),
        ],
        Cause::OverMemory { megabytes, stack } => {
            let mut lines = vec![format!("over the memory limit of {megabytes} MB")];
            if let Some(megabytes) = stack.map(|bytes| bytes >> 20) {
                lines.push(format!("the stack grew to {megabytes} MB; the recursion may not end"));
            }
            if let Some(name) = run.measured.largest_process.as_ref().filter(|_| is_command) {
                lines.push(format!("the command's largest process was {name}"));
            }
            lines
        }
        Cause::Crashed(status) => vec![status.in_words(is_command)],
    };
    lines.into_iter().map(Section::Line).collect()
}

fn misspaced(&Misspacing { line, column, expected, found }: &Misspacing) -> String {
    if expected == Some(b'\n') && found.is_none() {
        return "the last newline is missing".into();
    }
    let [expected, found] = [expected, found].map(|byte| match byte {
        Some(b' ') => "a space".into(),
        Some(b'\t') => "a tab".into(),
        Some(b'\n') => "a line end".into(),
        byte => token(byte.as_slice()),
    });
    format!("white space at line {line}, column {column}: expected {expected}, found {found}")
}

fn found(Finding { what, place, code }: &Finding) -> Vec<Section<'_>> {
    let place = place.as_ref().map_or(String::new(), |place| format!("{place}: "));
    let mut sections = vec![Section::Quote(format!("{place}{what}").into())];
    if let Some(code) = code {
        sections.push(Section::Labelled("code:", whole(code.trim().as_bytes()), 1));
    }
    sections
}

fn cpu_time(usage: &Usage, limit: &Seconds) -> String {
    let cause = match usage.asleep {
        None if usage.cpu < usage.clock / 2 => {
            "; the program was mostly waiting, or the machine was busy"
        }
        Some(_) if usage.time() < limit.value => {
            "; the machine was busy, so try again when it is idle"
        }
        Some(_) if usage.cpu < usage.time() / 2 => "; the program was mostly waiting",
        _ => "",
    };
    format!("CPU time {:.3} s{cause}", usage.cpu.as_secs_f64())
}
