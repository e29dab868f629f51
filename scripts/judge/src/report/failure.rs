//! One outcome in words.

use super::answers::uncertainty;
use super::details::{Details, TEXT_LINES};
use super::difference::{token, Compared};
use super::excerpt::{Excerpt, Focus, Room, Text, LONGEST_MESSAGE};
use crate::check::{Cause, Misspacing, Outcome, Verdict};
use crate::process::{Seconds, Status, Usage, FILE_LIMIT_MB};
use crate::program::sanitizers::Finding;
use crate::program::{Kind, Program};
use crate::run::Run;
use std::path::Path;
use std::time::Duration;

const MOST_STDERR_LINES: usize = 20;
/// What a screen of 80 by 24 leaves beside the verdict, the commands and the tally.
const SCREEN_LINES: usize = 14;
const LEAST_INPUT_LINES: usize = 4;
const LEAST_STDERR_LINES: usize = 5;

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
pub fn describe(details: &mut Details, program: &Program, outcome: &Outcome, input: &Path) {
    if outcome.verdict() == Verdict::Unknown && !matches!(outcome.cause, Cause::OnlyAccepted(_)) {
        uncertainty(details, &outcome.case, input);
    }
    let Some(run) = &outcome.run else { return };
    let mut results = details.blank();
    let shares_the_screen = details.is_brief && !run.stderr.is_empty();
    let lines = if shares_the_screen { TEXT_LINES / 2 } else { TEXT_LINES };
    let answer = outcome.case.answer.as_deref().ok();
    match (&outcome.cause, answer, run.output.as_deref()) {
        (Cause::Differs(difference) | Cause::TooFar(difference, _), Some(answer), Some(output)) => {
            let compared = Compared::new([answer, output], difference, program.rules.tolerance);
            details.line(match outcome.cause {
                Cause::TooFar(_, gap) => format!("{}, which differ by {gap:?}", compared.reason()),
                _ => compared.reason(),
            });
            results.pair(["answer:", "output:"], &compared.texts, lines);
        }
        // A finding has its own cause, and needs the room.
        (Cause::Found(finding), ..) => found(details, finding),
        (_, answer, output) => {
            reason(details, program, outcome, run);
            unmarked(&mut results, answer, output, lines);
        }
    }
    if !run.printed.is_empty() {
        results.text("stdout:", &run.printed, TEXT_LINES);
    }
    let room =
        SCREEN_LINES.saturating_sub(results.lines.len()).clamp(LEAST_INPUT_LINES, TEXT_LINES);
    details.is_narrow = results.is_narrow;
    details.text(
        "input:",
        &outcome.case.input,
        if details.is_on_screen { room } else { TEXT_LINES },
    );
    details.append(results);
    stderr(details, program, run);
}

fn unmarked(details: &mut Details, answer: Option<&[u8]>, output: Option<&[u8]>, lines: usize) {
    match (answer, output) {
        (Some(answer), Some(output)) => {
            let texts = [answer, output].map(|bytes| Text::new(bytes, Focus::Nothing));
            details.pair(["answer:", "output:"], &texts, lines);
        }
        (Some(answer), None) => details.text("answer:", answer, TEXT_LINES),
        (None, Some(output)) => details.text("output:", output, 2 * TEXT_LINES),
        (None, None) => {}
    }
}

pub fn stderr(details: &mut Details, program: &Program, run: &Run) {
    if details.cuts_nothing {
        let said = program.with_own_name(&String::from_utf8_lossy(&run.stderr));
        return details.labelled("stderr:", Excerpt::of_ending(&[], &said, Room::ENDLESS));
    }
    let (earlier, last) = run.split_stderr();
    let mut said = program.in_own_terms(&last);
    let mut room = details.room(MOST_STDERR_LINES, LONGEST_MESSAGE);
    if details.is_brief {
        said = said.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
        let lines = (SCREEN_LINES - 2).saturating_sub(details.lines.len()).max(LEAST_STDERR_LINES);
        room = details.room(lines, 2 * details.columns());
    }
    details.labelled("stderr:", Excerpt::of_ending(earlier, &said, room));
}

/// For a cause that has no place in the output.
fn reason(details: &mut Details, program: &Program, outcome: &Outcome, run: &Run) {
    let is_command = program.kind == Kind::Command;
    match &outcome.cause {
        Cause::Right
        | Cause::NoAnswer
        | Cause::Differs(_)
        | Cause::TooFar(..)
        | Cause::Found(_) => {}
        Cause::Misspaced(place) => details.line(misspaced(place)),
        Cause::Refused(said) | Cause::CheckerFault(said) => details.quote(said.trim_end()),
        Cause::OnlyAccepted(checker) => details
            .line(format!("{checker} accepts the output, but no answer was there to compare")),
        Cause::NotReturned => details.line("the function ended the process, and returned nothing"),
        Cause::NotWritten(name) => details.line(format!("{name} was not written")),
        Cause::OverTime(limit) => {
            details.line(format!("over the time limit of {} s", limit.text));
            details.line(cpu_time(&run.measured.usage, limit));
        }
        Cause::OverMemory { megabytes, stack } => {
            details.line(format!("over the memory limit of {megabytes} MB"));
            if let Some(bytes) = stack {
                details.line(format!(
                    "the stack grew to {} MB; the recursion may not end",
                    bytes >> 20
                ));
            }
            if let Some(name) = run.measured.largest_process.as_ref().filter(|_| is_command) {
                details.line(format!("the command's largest process was {name}"));
            }
        }
        Cause::Crashed(status) => details.line(crash(*status, is_command)),
    }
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

fn found(details: &mut Details, Finding { what, place, code }: &Finding) {
    let place = place.as_ref().map_or(String::new(), |place| format!("{place}: "));
    details.quote(&format!("{place}{what}"));
    if let Some(code) = code {
        details.text("code:", code.trim().as_bytes(), 1);
    }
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
