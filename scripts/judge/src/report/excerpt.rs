//! Some lines of a text, each cut to a width. They are made one at a time, as there may be millions.

use std::borrow::Cow;
use std::ops::Range;
use tool_support::lines::{around, count_ends};
use tool_support::screen::{
    fitting, letters, shown, start_of_letter, LONGEST_LETTER_BYTES, WIDEST_TAB,
};

#[derive(Clone, Copy)]
pub struct Room {
    /// A text of at most this many lines is shown whole. If this is 0, only the line with the focus
    /// is shown.
    pub lines: usize,
    /// How many lines a longer text gets on each side of the focus.
    pub context: usize,
    pub columns: usize,
}

impl Room {
    pub const ENDLESS: Room = Room { lines: usize::MAX, context: usize::MAX, columns: usize::MAX };
}

/// What must be seen of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Nothing,
    Byte(usize),
    /// The end of the text, to show that nothing more follows.
    End,
}

#[derive(Clone)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    focus: Focus,
    pub lines: usize,
    /// The place of the line with the focus, from 0, and where that is in the bytes.
    pub line: usize,
    pub span: Range<usize>,
}

#[derive(Default)]
pub struct Row<'a> {
    /// What stands before its text, such as a label.
    pub margin: String,
    pub text: Cow<'a, [u8]>,
    /// The number of its line, from 1. A row that marks a cut or the end has no number.
    pub number: Option<usize>,
    pub has_focus: bool,
    pub is_cut: bool,
}

pub type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8], focus: Focus) -> Self {
        let byte = match focus {
            Focus::Nothing => 0,
            Focus::Byte(byte) => byte,
            Focus::End => bytes.len().saturating_sub(1),
        };
        let line = count_ends(&bytes[..byte]);
        let is_unended = bytes.last().is_some_and(|&last| last != b'\n');
        let lines = line + count_ends(&bytes[byte..]) + usize::from(is_unended);
        Text { bytes, focus, lines, line, span: around(bytes, byte) }
    }

    /// The lines around the focus. If those are the first, it adds the last, as an answer often follows
    /// some lines of debugging.
    pub fn rows(&self, room: Room) -> Rows<'a> {
        let is_whole = self.lines <= room.lines.max(1);
        let context = if is_whole { self.lines } else { room.context };
        let focus = if self.focus == Focus::End { self.lines } else { self.line };
        let first = focus.saturating_sub(context);
        let end = self.lines.min(focus + context + 1);
        let tail = if first == 0 { end.max(self.lines - context) } else { self.lines };
        let rows = Row::left_out(first, "line")
            .into_iter()
            .chain(self.clone().lines_at(first..end, room.columns))
            .chain(Row::left_out(tail - end, "line"))
            .chain(self.clone().lines_at(tail..self.lines, room.columns))
            .chain(self.closing_row());
        match self.focus {
            _ if is_whole || room.lines > 0 => Box::new(rows),
            Focus::Nothing => Box::new(Row::left_out(self.lines, "line").into_iter()),
            _ => Box::new(rows.filter(|row| row.has_focus).map(|row| Row { is_cut: true, ..row })),
        }
    }

    /// The rows for these lines. The first is found by walking back from the focus, or from the
    /// end.
    fn lines_at(self, places: Range<usize>, columns: usize) -> impl Iterator<Item = Row<'a>> {
        let (mut place, mut start) = (self.line, self.span.start);
        if places.start > self.line {
            place = self.lines;
            start = self.bytes.len() + usize::from(!self.bytes.ends_with(b"\n"));
        }
        for _ in places.start..place {
            start = around(self.bytes, start - 1).start;
        }
        places.map(move |place| {
            let span =
                if place == self.line { self.span.clone() } else { around(self.bytes, start) };
            start = span.end + 1;
            let focus = match self.focus {
                Focus::Byte(byte) if place == self.line => Some(byte - span.start),
                _ => None,
            };
            let row = Row::clipped(&self.bytes[span], focus.unwrap_or(0), columns);
            Row { number: Some(place + 1), has_focus: focus.is_some(), ..row }
        })
    }

    fn closing_row(&self) -> Option<Row<'a>> {
        let text = if self.lines == 0 { "(nothing)" } else { "(the end)" };
        let row = Row { has_focus: self.focus != Focus::Nothing, ..Row::of(text) };
        (self.lines == 0 || self.focus == Focus::End).then_some(row)
    }
}

impl<'a> Row<'a> {
    pub fn of(text: impl Into<String>) -> Self {
        Row { text: text.into().into_bytes().into(), ..Row::default() }
    }

    pub fn left_out(count: usize, unit: &str) -> Option<Self> {
        (count > 0)
            .then(|| Row { is_cut: true, ..Row::of(format!("({} left out)", amount(count, unit))) })
    }

    /// As much of a line as fits, around the byte at `focus`.
    pub fn clipped(line: &'a [u8], focus: usize, columns: usize) -> Self {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let must_fit = line.len() * WIDEST_TAB.len() <= columns;
        if must_fit || fitting(letters(line), shown, columns) == line.len() {
            return Row { text: line.into(), ..Row::default() };
        }
        let Range { start, end } =
            window(line, start_of_letter(line, focus.min(line.len())), columns);
        let text = [mark(start), shown(&line[start..end]), mark(line.len() - end)].concat();
        Row { is_cut: true, ..Row::of(text) }
    }

    /// For a row that is known to be short.
    pub fn to_line(&self) -> String {
        format!("{}{}", self.margin, shown(&self.text)).trim_end_matches([' ', '\t']).into()
    }
}

/// The part of a long line that fits between its marks. Half a number would look like a whole one, so
/// it ends at white space where it can.
fn window(line: &[u8], focus: usize, columns: usize) -> Range<usize> {
    let mut room = columns.saturating_sub(mark(line.len()).len());
    let mut start = 0;
    if focus > fitting(letters(line), shown, room * 3 / 4) {
        room = room.saturating_sub(mark(focus).len());
        let earliest = start_of_letter(line, focus.saturating_sub(room * LONGEST_LETTER_BYTES));
        let before = Vec::from_iter(letters(&line[earliest..focus]));
        start = focus - fitting(before.into_iter().rev(), shown, room / 2);
        start += line[start..focus].iter().position(u8::is_ascii_whitespace).unwrap_or(0);
    }
    let end = start + fitting(letters(&line[start..]), shown, room);
    let after = line.get(focus..end).filter(|_| end < line.len()).unwrap_or_default();
    match after.iter().rposition(u8::is_ascii_whitespace) {
        Some(space) => start..focus + space + 1,
        None => start..end,
    }
}

/// Stands for this many bytes that are cut from a line.
fn mark(bytes: usize) -> String {
    if bytes == 0 {
        return String::new();
    }
    format!("...({})", amount(bytes, "byte"))
}

pub fn amount(count: usize, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
