//! What is said about compiling. A pipe gets the compiler's whole message, and a terminal what fits.

use super::NAME;
use crate::process::FILE_LIMIT_MB;
use crate::program::diagnostics::{Diagnostic, Diagnostics, Kind};
use crate::program::{CompileError, Event, Excess, Source};
use std::collections::HashSet;
use std::io::{stderr, stdout, IsTerminal, Write};
use std::sync::Mutex;
use tool_support::complain;
use tool_support::screen::{clip, rows, COLUMNS, INDENT};
use tool_support::text::{listed, short_path};

pub const JUDGES_USE_GCC: &str =
    "This was clang. Judges use GCC, which accepts more. On a Mac: brew install gcc";

/// What 24 rows leave beside the command, a retry, the verdict and the notes below it.
const ROWS: usize = 12;
/// A heading, and the code that it quotes.
const LINES_OF_A_DIAGNOSTIC: usize = 6;
const MOST_WARNINGS: usize = 3;
const MOST_PIPED_LINES: usize = 5000;

pub fn show_event(event: &Event) {
    match event {
        Event::Retry { failed, error, next } => show_retry(failed, error, next),
        Event::Making { what, shelf } => {
            say_once(format!("making {what} for later runs, in {}", short_path(shelf).display()));
        }
        Event::NoSanitizers(compiler) => {
            say_once(format!("{} has no sanitizers that work", compiler.display()));
        }
        Event::Unsanitized(file) => say_once(format!(
            "{} could not be built with sanitizers, so --debug finds less, and may name no line",
            file.display()
        )),
        Event::PassedOver { tool, task } => {
            say_once(format!("{} can't {task}, so it is passed over", tool.display()));
        }
    }
}

/// However many files are built.
fn say_once(line: String) {
    static SAID: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut said = SAID.lock().expect("no thread panics");
    if !said.contains(&line) {
        complain(NAME, &line);
        said.push(line);
    }
}

/// Tells someone who is waiting at a terminal of the first error.
fn show_retry(failed: &str, error: &CompileError, next: &[&str]) {
    if !stdout().is_terminal() || !stderr().is_terminal() {
        return;
    }
    let first_error = error.diagnostics.errors().next();
    let heading = first_error.map_or("it does not compile", |error| &error.lines[0]);
    let next = Vec::from_iter(next.iter().map(|name| name.to_string()));
    let failed = clip(&format!("As {failed}: {heading}"), 2 * COLUMNS);
    let trying = clip(&format!("Trying {}.", listed(&next, "and")), COLUMNS);
    let _ = writeln!(stderr(), "{failed}\n{trying}");
}

/// For a source that the first choice refused.
pub fn other_dialect(source: &Source) -> Option<String> {
    let dialect = source.facts.dialect.as_ref()?;
    let file = source.path().display();
    Some(format!("{file} was built as {dialect}, so check that your judge builds it that way."))
}

/// The warnings of `--debug`. A terminal gets the first few, without their tags.
pub fn warnings(source: &Source, is_terminal: bool) -> Vec<String> {
    let all = &source.facts.warnings;
    if !is_terminal {
        return all.clone();
    }
    let (shown, rest) = all.split_at(all.len().min(MOST_WARNINGS));
    let without_tag = |line: &String| line.rsplit_once(" [-W").map_or("", |it| it.0).to_string();
    let mut lines = Vec::from_iter(shown.iter().map(|line| clip(&without_tag(line), 2 * COLUMNS)));
    if !rest.is_empty() {
        lines.push(format!("To see {} more, add: | less", rest.len()));
    }
    lines
}

/// For a helper that does not compile.
pub fn helper_errors(title: &str, error: &CompileError) -> String {
    format!("{title} does not compile\n{}", describe(error, stderr().is_terminal()).join("\n"))
}

pub fn describe(error: &CompileError, is_terminal: bool) -> Vec<String> {
    let mut lines = Vec::new();
    match &error.excess {
        Some(Excess::Time(limit)) => {
            lines.push(format!("compiling went over its time limit of {} s", limit.text));
        }
        Some(Excess::Megabytes(limit)) => {
            lines.push(format!("compiling went over its memory limit of {limit} MB"));
        }
        // The compiler takes this for a fault of its own, and asks for a bug report.
        Some(Excess::FileSize) => {
            return vec![
                format!("compiling went over its limit of {FILE_LIMIT_MB} MB for a file"),
                "An array that starts with anything but zeros is stored whole in the program."
                    .into(),
            ];
        }
        Some(Excess::Arrays) => {
            lines
                .push("the global arrays are too large: together they must stay under 2 GB".into());
        }
        None => {}
    }
    if let Some(dialect) = &error.dialect {
        lines.push(format!("As {dialect}, which fits the file best:"));
    }
    let said = &error.diagnostics;
    if is_terminal && said.lines().map(|line| rows(line, INDENT)).sum::<usize>() > ROWS {
        lines.extend(first_errors(said));
        lines.push("To see the compiler's whole message, add: | less".into());
    } else {
        lines.extend(said.lines().take(MOST_PIPED_LINES).map(String::from));
        if said.lines().count() > MOST_PIPED_LINES {
            lines.push("...".into());
        }
    }
    if error.is_garbled {
        lines.push(
            "Part of the file is not UTF-8. If that is outside comments, save it as UTF-8.".into(),
        );
    }
    lines
}

fn first_errors(said: &Diagnostics) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rows_used = 0;
    for diagnostic in worth_showing(said) {
        let shown = shortened(diagnostic);
        rows_used += shown.iter().map(|line| rows(line, INDENT)).sum::<usize>();
        if rows_used > ROWS {
            break;
        }
        lines.extend(shown);
    }
    lines
}

/// The first error, wherever it is, and then those at the user's lines. A line that only led to an
/// error in a library is named once.
fn worth_showing(said: &Diagnostics) -> Vec<&Diagnostic> {
    let Some(first_error) = said.errors().next() else { return said.0.iter().collect() };
    let mut chosen = vec![first_error];
    let mut texts_seen = HashSet::from([&first_error.lines]);
    let mut lines_seen = HashSet::from([first_error.own_line]);
    for diagnostic in said.0.iter().filter(|it| it.own_line.is_some()) {
        let is_new = match diagnostic.kind {
            Kind::Error | Kind::LinkerError => !texts_seen.contains(&diagnostic.lines),
            Kind::Use => !lines_seen.contains(&diagnostic.own_line),
            Kind::Other => false,
        };
        if is_new {
            chosen.push(diagnostic);
            texts_seen.insert(&diagnostic.lines);
            lines_seen.insert(diagnostic.own_line);
        }
    }
    chosen
}

/// The heading, and the quoted code down to the marks under it.
fn shortened(diagnostic: &Diagnostic) -> Vec<String> {
    let mut lines = vec![clip(&diagnostic.lines[0], 3 * COLUMNS - INDENT)];
    // A library's own code tells a user nothing.
    if diagnostic.own_line.is_none() && diagnostic.kind == Kind::Error {
        return lines;
    }
    let quoted = diagnostic.lines.iter().take(LINES_OF_A_DIAGNOSTIC).skip(1);
    for line in quoted.filter(|line| !line.is_empty()) {
        lines.push(clip(line, COLUMNS - INDENT));
        if line.trim_start_matches([' ', '|', '~']).starts_with('^') {
            break;
        }
    }
    lines
}
