//! One outcome in words.

use super::excerpt::{around, cut, tail};
use crate::cases::{has_extension, NoAnswer, ANSWER_EXTENSIONS};
use crate::check::{Cause, Difference, Outcome, Verdict};
use crate::process::{signal_name, Limit, Seconds, Usage, FILE_LIMIT_MB};
use crate::program::CompileError;
use std::path::Path;
use std::time::Duration;
use tool_support::text::{escape_ascii, listed};

const LONGEST_TOKEN: usize = 40;
const MOST_COMPILER_LINES: usize = 60;
const MOST_STDERR_LINES: usize = 20;
/// What a screen of 80 by 24 leaves beside the labels, the commands and the tally.
const SCREEN_COLUMNS: usize = 61;
const SCREEN_LINES: usize = 14;
const LEAST_STDERR_LINES: usize = 6;

pub fn code(verdict: Verdict) -> &'static str {
    ["AC", "WA", "TLE", "MLE", "RE", "??"][verdict as usize]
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
    let mut lines = reason(outcome, input);
    let (Some(run), Ok(answer)) = (&outcome.run, &outcome.case.answer) else { return lines };
    let (expected, found) = match &outcome.cause {
        Cause::Differs(difference) => (difference.expected.start, difference.found.start),
        _ => (0, 0),
    };
    let width = if fits_screen { SCREEN_COLUMNS } else { 100 };
    let mut show = |label, text, focus| lines.extend(labelled(label, around(text, focus, width)));
    show("input:", outcome.case.input.as_bytes(), 0);
    show("answer:", answer.text.as_bytes(), expected);
    run.output.iter().for_each(|output| show("output:", output, found));
    if !run.printed.is_empty() {
        show("stdout:", &run.printed, 0);
    }
    let mut said = tail(&run.stderr, MOST_STDERR_LINES);
    if fits_screen {
        said.retain(|line| !line.trim().is_empty());
        let room = SCREEN_LINES.saturating_sub(lines.len()).max(LEAST_STDERR_LINES);
        said =
            said[said.len().saturating_sub(room)..].iter().map(|it| cut(it, 2 * width)).collect();
    }
    lines.into_iter().chain(labelled("stderr:", said)).collect()
}

/// What a program that passed wrote to stderr.
pub fn debugging(outcome: &Outcome) -> Vec<String> {
    let said = outcome.run.iter().flat_map(|run| tail(&run.stderr, MOST_STDERR_LINES));
    labelled("stderr:", said.collect())
}

pub fn compile_error(error: &CompileError) -> Vec<String> {
    let mut lines = Vec::from_iter(error.broken.iter().map(|(limit, limits)| match limit {
        Limit::Time => format!("compiling went over its time limit of {} s", limits.time.text),
        Limit::Memory => format!("compiling went over its memory limit of {} MB", limits.megabytes),
    }));
    let mut said = error.message.lines().map(String::from);
    lines.extend(said.by_ref().take(MOST_COMPILER_LINES));
    lines.extend(said.next().map(|_| "...".into()));
    if error.is_garbled {
        lines.push(
            "Part of the file is not UTF-8. If that is outside comments, save it as UTF-8.".into(),
        );
    }
    lines
}

fn labelled(label: &str, lines: Vec<String>) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("{label:7} {line}").trim_end_matches([' ', '\t']).into())
        .collect()
}

fn reason(outcome: &Outcome, input: &Path) -> Vec<String> {
    let mut lines = vec![match &outcome.cause {
        Cause::Right => return Vec::new(),
        Cause::Differs(Difference { number, expected, found }) => {
            let answer = outcome.case.answer.as_ref().map_or("", |answer| &answer.text).as_bytes();
            let output = outcome.run.as_ref().and_then(|run| run.output.as_deref()).unwrap_or(&[]);
            let (expected, found) =
                (token(&answer[expected.clone()]), token(&output[found.clone()]));
            format!("token {number}: expected {expected}, found {found}")
        }
        Cause::Refused(reason) => cut(reason.trim_end(), 100),
        Cause::NotReturned => "the function ended the process, and returned nothing".into(),
        Cause::NotWritten(name) => format!("{name} was not written"),
        Cause::OverTime(limit) => format!("over the time limit of {} s", limit.text),
        Cause::OverMemory { megabytes, .. } => format!("over the memory limit of {megabytes} MB"),
        // As in a shell, a signal is 128 plus its number.
        Cause::Crashed(status) => match status.checked_sub(128).and_then(signal_name) {
            Some("SIGXFSZ") => format!("wrote more than {FILE_LIMIT_MB} MB to a file"),
            Some(signal) => format!("exit status {status} ({signal})"),
            None => format!("exit status {status}"),
        },
        Cause::NoAnswer(NoAnswer::Differ([one, other])) => {
            format!(
                "{} and {} differ, and either could be the answer",
                one.display(),
                other.display()
            )
        }
        Cause::NoAnswer(_) if has_extension(input, &["in"]) => {
            let mut names = vec![input.with_extension("out").display().to_string()];
            let others = ANSWER_EXTENSIONS.iter().filter(|&&end| end != "out");
            names.extend(others.map(|end| format!(".{end}")));
            format!("no readable answer file: {}", listed(&names, "or"))
        }
        Cause::NoAnswer(_) => format!("no readable answer file for {}", input.display()),
    }];
    match (&outcome.cause, &outcome.run) {
        (Cause::OverTime(limit), Some(run)) => lines.push(cpu_time(&run.measured.usage, limit)),
        (Cause::OverMemory { stack: Some(bytes), .. }, _) => {
            lines.push(format!("the stack grew to {} MB; the recursion may not end", bytes >> 20));
        }
        _ => {}
    }
    lines
}

fn token(bytes: &[u8]) -> String {
    match escape_ascii(&bytes[..bytes.len().min(LONGEST_TOKEN + 1)]) {
        text if text.is_empty() => "the end of the output".to_string(),
        text if text.len() > LONGEST_TOKEN => format!("'{}'...", &text[..LONGEST_TOKEN]),
        text => format!("'{text}'"),
    }
}

fn cpu_time(usage: &Usage, limit: &Seconds) -> String {
    let cause = match usage.queued {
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
