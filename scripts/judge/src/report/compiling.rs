//! What is said about compiling. A pipe gets the compiler's whole message, and a terminal what fits.

use super::screen::{clip, rows, COLUMNS};
use crate::process::Limit;
use crate::program::diagnostics::{Diagnostic, Diagnostics, Kind};
use crate::program::{CompileError, Event, Source};
use std::collections::HashSet;
use std::io::{stderr, stdout, IsTerminal, Write};
use tool_support::text::listed;

pub const JUDGES_USE_GCC: &str =
    "This was clang. Judges use GCC, which accepts more. On a Mac: brew install gcc";

/// What 24 rows leave beside the command, a retry, the verdict and the remarks below it.
const ROWS: usize = 12;
const INDENT: usize = 4;
/// A heading, and the code that it quotes.
const LINES_OF_A_DIAGNOSTIC: usize = 6;
const MOST_PIPED_LINES: usize = 5000;

pub fn show_event(event: &Event) {
    match event {
        Event::Retry { failed, error, next } => show_retry(failed, error, next),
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
    let dialect = source.remarks.dialect.as_ref()?;
    let file = source.path().display();
    Some(format!("{file} was built as {dialect}, so a judge's default may refuse it."))
}

pub fn describe(error: &CompileError, is_terminal: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((limit, limits)) = &error.broken {
        lines.push(match limit {
            Limit::Time => format!("compiling went over its time limit of {} s", limits.time.text),
            Limit::Memory => {
                format!("compiling went over its memory limit of {} MB", limits.megabytes)
            }
        });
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

/// The first error, wherever it is, and then the first word on each faulty line of the user's.
fn worth_showing(said: &Diagnostics) -> Vec<&Diagnostic> {
    let Some(first_error) = said.errors().next() else { return said.0.iter().collect() };
    let mut chosen = vec![first_error];
    let mut lines_seen = HashSet::from([first_error.own_line]);
    for diagnostic in &said.0 {
        let is_a_fault = diagnostic.kind != Kind::Other && diagnostic.own_line.is_some();
        if is_a_fault && lines_seen.insert(diagnostic.own_line) {
            chosen.push(diagnostic);
        }
    }
    chosen
}

fn shortened(diagnostic: &Diagnostic) -> Vec<String> {
    let mut lines = vec![clip(&diagnostic.lines[0], 3 * COLUMNS - INDENT)];
    // A library's own code tells a user nothing.
    if diagnostic.own_line.is_some() || diagnostic.kind != Kind::Error {
        let quoted = diagnostic.lines.iter().take(LINES_OF_A_DIAGNOSTIC).skip(1);
        lines.extend(quoted.filter(|it| !it.is_empty()).map(|line| clip(line, COLUMNS - INDENT)));
    }
    lines
}
