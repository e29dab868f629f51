//! The parts of what stands below a verdict, and how each is laid out.

use super::errors;
use super::excerpt::{Focus, Room, Row, Rows, Text};
use super::stderr::{Stderr, LONGEST_MESSAGE};
use crate::program::diagnostics::Diagnostics;
use std::borrow::Cow;
use std::iter::{once, repeat_with};
use tool_support::screen::{printed, width, COLUMNS, INDENT};
use tool_support::signals;

/// A pipe gets a text of this many lines whole, which a drawing of a small input needs.
pub const TEXT_LINES: usize = 12;
pub const INPUT: &str = "input:";
const STDERR_LINES: usize = 20;
/// A longer text gets this share of those lines on each side of its focus.
const CONTEXT_SHARE: usize = 6;
const LABEL_COLUMNS: usize = 8;
const SCREEN_COLUMNS: usize = COLUMNS - INDENT - LABEL_COLUMNS;
const PIPE_COLUMNS: usize = 100;
const QUOTED_COLUMNS: usize = 2 * COLUMNS - INDENT;
const GAP: &str = "    ";

#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Pipe,
    /// For about this many lines.
    Screen(usize),
    /// Nothing may be cut.
    Endless,
}

pub enum Section<'a> {
    /// It is never cut.
    Line(String),
    /// What a tool has said, with no label.
    Quote(Cow<'a, str>),
    /// With its label, and how many of its lines a pipe gets.
    Labelled(&'static str, Text<'a>, usize),
    /// Two texts, with their labels.
    Pair([&'static str; 2], [Text<'a>; 2]),
    Stderr(Stderr<'a>),
    /// What a compiler has said.
    Errors(&'a Diagnostics),
}

impl Space {
    /// For a text of which a pipe gets `lines`.
    fn room(self, lines: usize) -> Room {
        match self {
            Space::Pipe => {
                Room { lines, context: (lines / CONTEXT_SHARE).max(1), columns: PIPE_COLUMNS }
            }
            Space::Screen(lines) => Room { lines, context: lines / 2, columns: SCREEN_COLUMNS },
            Space::Endless => Room::ENDLESS,
        }
    }

    /// For a message, which may wrap. On a screen, the more lines it has, the further it wraps.
    fn room_to_wrap(self, lines: usize, pipe_columns: usize) -> Room {
        let columns = match self {
            Space::Pipe => pipe_columns,
            Space::Screen(lines) => SCREEN_COLUMNS + lines.div_ceil(2) * (COLUMNS - 1),
            Space::Endless => return Room::ENDLESS,
        };
        Room { columns, ..self.room(lines) }
    }

    /// For one of two texts that stand one above the other.
    fn half_room(self, columns: usize) -> Room {
        match self {
            Space::Pipe => Room { columns, ..self.room(TEXT_LINES / 2) },
            Space::Screen(lines) => Room { lines: lines / 2, context: lines / 4, columns },
            Space::Endless => Room::ENDLESS,
        }
    }
}

impl Section<'_> {
    pub fn rows(&self, space: Space) -> Rows<'_> {
        match self {
            Section::Line(line) => Box::new(once(Row::of(line))),
            Section::Quote(said) => {
                let room = space.room_to_wrap(TEXT_LINES, QUOTED_COLUMNS);
                Text::new(said.as_bytes(), Focus::Nothing).rows(room)
            }
            Section::Labelled(label, text, lines) => labelled(label, text.rows(space.room(*lines))),
            Section::Pair(labels, texts) if is_numbered(texts) => numbered(*labels, texts, space),
            Section::Pair(labels, texts) => {
                let side =
                    move |side: usize| labelled(labels[side], texts[side].rows(space.room(1)));
                Box::new(side(0).chain(side(1)))
            }
            Section::Stderr(stderr) if space == Space::Endless => labelled("stderr:", stderr.all()),
            Section::Stderr(stderr) => {
                let room = space.room_to_wrap(STDERR_LINES, LONGEST_MESSAGE);
                labelled("stderr:", stderr.ending(room, space != Space::Pipe))
            }
            Section::Errors(said) => errors::rows(said, space),
        }
    }
}

fn labelled<'a>(label: &'a str, rows: Rows<'a>) -> Rows<'a> {
    let margin = move |row: &Row| format!("{label:LABEL_COLUMNS$}{}", row.margin);
    Box::new(rows.map(move |row| Row { margin: margin(&row), ..row }))
}

/// Two texts of one line each need no numbers.
pub fn is_numbered(texts: &[Text; 2]) -> bool {
    texts.iter().any(|text| text.lines > 1)
}

/// They stand side by side if no line has to be cut for that, and else one above the other.
fn numbered<'a>(labels: [&'a str; 2], texts: &[Text<'a>; 2], space: Space) -> Rows<'a> {
    let digits = texts[0].lines.max(texts[1].lines).to_string().len();
    let rows = |side: usize, room| -> Rows<'a> {
        let with_margin = move |row: Row<'a>| Row { margin: margin(&row, digits), ..row };
        Box::new(texts[side].rows(room).map(with_margin))
    };
    let beside = Room { columns: COLUMNS, ..space.room(TEXT_LINES) };
    if let Some(rows) = side_by_side(labels, |side| rows(side, beside), space) {
        return rows;
    }
    let room = space.half_room(SCREEN_COLUMNS - digits - ">  | ".len());
    Box::new(labelled(labels[0], rows(0, room)).chain(labelled(labels[1], rows(1, room))))
}

/// The two marked rows stand in one line. `None` if the sides do not fit.
fn side_by_side<'a>(
    labels: [&str; 2],
    rows: impl Fn(usize) -> Rows<'a>,
    space: Space,
) -> Option<Rows<'a>> {
    let mut widths = labels.map(width);
    let mut marked = [0; 2];
    for side in 0..2 {
        for (place, row) in rows(side).enumerate() {
            widths[side] = widths[side].max(width(&row.to_line()));
            let is_too_wide = INDENT + widths[0] + GAP.len() + widths[1] > COLUMNS;
            let is_clipped = row.is_cut && row.number.is_some();
            let is_stopped = space == Space::Endless && signals::received().is_some();
            if is_too_wide || is_stopped || is_clipped {
                return None;
            }
            if row.has_focus {
                marked[side] = place;
            }
        }
    }
    let [mut left, mut right] = [0, 1].map(|side| {
        let blanks = repeat_with(Row::default).take(marked[1 - side].saturating_sub(marked[side]));
        once(Row::of(labels[side])).chain(blanks).chain(rows(side)).fuse()
    });
    Some(Box::new(std::iter::from_fn(move || {
        let cells = [left.next(), right.next()];
        cells.iter().flatten().next()?;
        let is_cut = cells.iter().flatten().any(|cell| cell.is_cut);
        let [left, right] = cells.map(|cell| printed(&cell.unwrap_or_default().to_line()));
        let padding = " ".repeat(widths[0] - width(&left));
        Some(Row { is_cut, ..Row::of(format!("{left}{padding}{GAP}{right}")) })
    })))
}

/// The bar keeps a line's number apart from the numbers in it.
fn margin(row: &Row, digits: usize) -> String {
    let mark = if row.has_focus { '>' } else { ' ' };
    match row.number {
        Some(number) => format!("{mark} {number:digits$} | "),
        None => format!("{mark} "),
    }
}
