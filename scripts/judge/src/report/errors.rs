//! A compiler's message. If it does not fit a screen, the errors at the user's own lines are kept.

use super::excerpt::{Row, Rows};
use super::section::Space;
use crate::program::diagnostics::{Diagnostic, Diagnostics, Kind};
use std::collections::HashSet;
use tool_support::screen::{self, clip, COLUMNS, INDENT};

/// A heading, and the code that it quotes.
const LINES_OF_A_DIAGNOSTIC: usize = 6;
const MOST_PIPED_LINES: usize = 5000;

pub fn rows(said: &Diagnostics, space: Space) -> Rows<'_> {
    let shown = match space {
        Space::Endless => return Box::new(said.lines().map(Row::of)),
        Space::Pipe => said.lines().take(MOST_PIPED_LINES).map(Row::of).collect(),
        Space::Screen(lines) if fits(said, lines) => said.lines().map(Row::of).collect(),
        Space::Screen(lines) => first_errors(said, lines),
    };
    let left_out = Row::left_out(said.lines().count() - shown.len(), "line");
    Box::new(shown.into_iter().chain(left_out))
}

fn fits(said: &Diagnostics, most: usize) -> bool {
    // Each line takes a row at least, so the rest need not be measured.
    let first_lines = said.lines().take(most + 1);
    first_lines.map(|line| screen::rows(line, INDENT, COLUMNS)).sum::<usize>() <= most
}

/// As many whole errors as fit in `most` lines, or else the start of the first.
fn first_errors(said: &Diagnostics, most: usize) -> Vec<Row<'static>> {
    let mut lines = Vec::new();
    for diagnostic in worth_showing(said) {
        let next = shortened(diagnostic);
        if !lines.is_empty() && lines.len() + next.len() > most {
            break;
        }
        lines.extend(next);
    }
    lines.into_iter().take(most).map(|line| Row { is_cut: true, ..Row::of(line) }).collect()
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
