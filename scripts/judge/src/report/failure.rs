//! One outcome in words.

use super::answers::uncertainty;
use super::excerpt::{around, cut, labelled, tail};
use crate::check::{Cause, Misspacing, Outcome, Verdict};
use crate::process::{Seconds, Status, Usage, FILE_LIMIT_MB};
use crate::program::sanitizers::Finding;
use std::path::Path;
use std::time::Duration;
use tool_support::tokens::{count, Difference};

const LONGEST_TOKEN: usize = 40;
const LONGEST_FINDING: usize = 120;
const PIPE_COLUMNS: usize = 100;
const MOST_STDERR_LINES: usize = 20;
/// What a screen of 80 by 24 leaves beside the labels, the commands and the tally.
const SCREEN_COLUMNS: usize = 61;
const SCREEN_LINES: usize = 13;
const LEAST_STDERR_LINES: usize = 6;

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
pub fn describe(outcome: &Outcome, input: &Path, fits_screen: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if outcome.verdict() == Verdict::Unknown {
        lines.extend(uncertainty(&outcome.case, input));
    }
    lines.extend(reason(outcome));
    let Some(run) = &outcome.run else { return lines };
    let mut answer_focus = 0;
    let mut output_focus = 0;
    if let Cause::Differs(difference) | Cause::TooFar(difference, _) = &outcome.cause {
        answer_focus = difference.expected.start;
        output_focus = difference.found.start;
    }
    let width = if fits_screen { SCREEN_COLUMNS } else { PIPE_COLUMNS };
    lines.extend(labelled("input:", around(&outcome.case.input, 0, width)));
    // A finding has its own cause, and needs the room.
    if run.finding.is_none() {
        if let Ok(answer) = &outcome.case.answer {
            lines.extend(labelled("answer:", around(answer, answer_focus, width)));
        }
        if let Some(output) = &run.output {
            lines.extend(labelled("output:", around(output, output_focus, width)));
        }
    }
    if !run.printed.is_empty() {
        lines.extend(labelled("stdout:", around(&run.printed, 0, width)));
    }
    let mut said = tail(&run.stderr, MOST_STDERR_LINES);
    if fits_screen {
        let room = SCREEN_LINES.saturating_sub(lines.len()).max(LEAST_STDERR_LINES);
        said.retain(|line| !line.trim().is_empty());
        let last_lines = &said[said.len().saturating_sub(room)..];
        said = last_lines.iter().map(|line| cut(line, 2 * width)).collect();
    }
    lines.extend(labelled("stderr:", said));
    lines
}

/// What a program that passed wrote to stderr.
pub fn debugging(outcome: &Outcome) -> Vec<String> {
    let Some(run) = &outcome.run else { return Vec::new() };
    labelled("stderr:", tail(&run.stderr, MOST_STDERR_LINES))
}

fn reason(outcome: &Outcome) -> Vec<String> {
    match &outcome.cause {
        Cause::Right | Cause::NoAnswer(_) => Vec::new(),
        Cause::Differs(difference) => vec![differing_token(outcome, difference)],
        Cause::TooFar(difference, gap) => {
            vec![format!("{}, which differ by {gap:?}", differing_token(outcome, difference))]
        }
        Cause::Misspaced(place) => vec![misspaced(place)],
        Cause::Refused(reason) | Cause::Unchecked(reason) => {
            reason.trim_end().lines().map(|line| cut(line, PIPE_COLUMNS)).collect()
        }
        Cause::NotReturned => vec!["the function ended the process, and returned nothing".into()],
        Cause::NotWritten(name) => vec![format!("{name} was not written")],
        Cause::OverTime(limit) => {
            let usage = outcome.usage().unwrap_or_default();
            vec![format!("over the time limit of {} s", limit.text), cpu_time(&usage, limit)]
        }
        Cause::OverMemory { megabytes, stack } => {
            let mut lines = vec![format!("over the memory limit of {megabytes} MB")];
            if let Some(bytes) = stack {
                let stack = bytes >> 20;
                lines.push(format!("the stack grew to {stack} MB; the recursion may not end"));
            }
            let command = outcome.run.as_ref().filter(|run| run.is_command);
            if let Some(name) = command.and_then(|run| run.measured.largest_process.as_ref()) {
                lines.push(format!("the command's largest process was {name}"));
            }
            lines
        }
        Cause::Crashed(status) => {
            vec![crash(*status, outcome.run.as_ref().is_some_and(|run| run.is_command))]
        }
        Cause::Found(finding) => found(finding),
    }
}

fn differing_token(outcome: &Outcome, difference: &Difference) -> String {
    let answer = outcome.case.answer.as_deref().unwrap_or(&[]);
    let output = outcome.run.as_ref().and_then(|run| run.output.as_deref()).unwrap_or(&[]);
    let expected = token(&answer[difference.expected.clone()]);
    let found = token(&output[difference.found.clone()]);
    format!(
        "token {}: expected {expected}, found {found}",
        count(&answer[..difference.expected.start]) + 1
    )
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

fn found(Finding { what, place, code }: &Finding) -> Vec<String> {
    let what = cut(what, LONGEST_FINDING);
    let Some(place) = place else { return vec![what] };
    let mut lines = vec![format!("{place}: {what}")];
    if let Some(code) = code {
        lines.extend(labelled("code:", vec![cut(code.trim(), SCREEN_COLUMNS)]));
    }
    lines
}

fn crash(status: Status, is_a_shells: bool) -> String {
    let too_much = format!("wrote more than {FILE_LIMIT_MB} MB to a file");
    match (status, status.signal_in_shell()) {
        (Status::Killed(_), Some("SIGXFSZ")) => too_much,
        (Status::Exited(_), Some("SIGXFSZ")) if is_a_shells => {
            format!("{status}, which a shell gives if a program {too_much}")
        }
        (Status::Exited(_), Some(signal)) if is_a_shells => {
            format!("{status}, which a shell gives for {signal}")
        }
        _ => status.to_string(),
    }
}

fn token(bytes: &[u8]) -> String {
    match bytes[..bytes.len().min(LONGEST_TOKEN + 1)].escape_ascii().to_string() {
        text if text.is_empty() => "the end of the output".into(),
        text if text.len() > LONGEST_TOKEN => format!("'{}'...", &text[..LONGEST_TOKEN]),
        text => format!("'{text}'"),
    }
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
