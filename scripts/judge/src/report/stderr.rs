//! A program's stderr. Its end matters most, as a crash's message is there.

use super::excerpt::{Focus, Room, Row, Rows, Text};
use crate::program::Program;
use crate::run::Run;
use tool_support::lines::count_ends;

/// A longer line is debugging without newlines, and any message of a crash is at its end.
pub const LONGEST_MESSAGE: usize = 1000;

pub struct Stderr<'a> {
    program: &'a Program,
    pub run: &'a Run,
    /// In terms of the user's file.
    last_lines: Vec<String>,
    /// What comes before those, and how many lines end in it.
    earlier: &'a [u8],
    earlier_lines: usize,
}

impl<'a> Stderr<'a> {
    /// `None` if it is empty.
    pub fn of(program: &'a Program, run: &'a Run) -> Option<Self> {
        let (earlier, last) = run.split_stderr();
        let last_lines = program.in_own_terms(&last).lines().map(String::from).collect();
        let earlier_lines = count_ends(earlier);
        (!last.is_empty()).then_some(Stderr { program, run, last_lines, earlier, earlier_lines })
    }

    pub fn all(&self) -> Rows<'_> {
        let with_own_name = |row: Row<'a>| match std::str::from_utf8(&row.text) {
            Ok(line) if line.len() <= LONGEST_MESSAGE => Row::of(self.program.with_own_name(line)),
            _ => row,
        };
        Box::new(Text::new(&self.run.stderr, Focus::Nothing).rows(Room::ENDLESS).map(with_own_name))
    }

    /// If it `is_crowded` and has to be cut, blank lines go first.
    pub fn ending(&self, room: Room, is_crowded: bool) -> Rows<'_> {
        let keeps_blanks = !is_crowded || self.last_lines.len() <= room.lines;
        let lines = self.last_lines.iter().filter(|line| keeps_blanks || !line.trim().is_empty());
        let kept = Vec::from_iter(lines.rev().take(room.lines));
        let lines = self.earlier_lines + self.last_lines.len() - kept.len();
        let left_out = match self.earlier {
            [] | [.., b'\n'] => Row::left_out(lines, "line"),
            unended => Row::left_out(unended.len(), "byte"),
        };
        Box::new(left_out.into_iter().chain(kept.into_iter().rev().map(move |line| {
            let focus = if line.len() > LONGEST_MESSAGE { line.len() } else { 0 };
            Row::clipped(line.as_bytes(), focus, room.columns)
        })))
    }
}
