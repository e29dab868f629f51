//! A few lines of a text, each cut to a width. Every cut says how much it has left out.

use super::letters::{fitting, letters, shown, start_of_letter, LONGEST_LETTER_BYTES};
use std::ops::Range;
use tool_support::lines::{around, count_ends};

/// A text that is too long gets this share of its room on each side of the focus.
const CONTEXT_SHARE: usize = 6;
/// A longer line of stderr is debugging without newlines, and any message of a crash is at its end.
pub const LONGEST_MESSAGE: usize = 1000;

#[derive(Clone, Copy)]
pub struct Room {
    /// A text of this many is shown whole.
    pub lines: usize,
    pub columns: usize,
}

/// What must be seen of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Nothing,
    Byte(usize),
    /// That no more follows.
    End,
}

pub struct Text<'a> {
    pub bytes: &'a [u8],
    focus: Focus,
    pub lines: usize,
    /// The place of the line with the focus, from 0, and where that is in the bytes.
    pub line: usize,
    pub span: Range<usize>,
}

#[derive(Default)]
pub struct Excerpt {
    pub rows: Vec<Row>,
    pub lacks_lines: bool,
    pub lacks_columns: bool,
}

pub struct Row {
    /// That of its line, from 1. A row that tells of a cut or of the end has none.
    pub number: Option<usize>,
    pub text: String,
    pub has_focus: bool,
}

impl Room {
    pub const ENDLESS: Room = Room { lines: usize::MAX, columns: usize::MAX };
}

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
    pub fn excerpt(&self, room: Room) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let context =
            if self.lines <= room.lines { self.lines } else { (room.lines / CONTEXT_SHARE).max(1) };
        let focus = if self.focus == Focus::End { self.lines } else { self.line };
        let first = focus.saturating_sub(context);
        let end = self.lines.min(focus + context + 1);
        let tail = if first == 0 { end.max(self.lines - context) } else { self.lines };
        excerpt.leave_out(first, "line");
        self.add_lines(&mut excerpt, first..end, room.columns);
        excerpt.leave_out(tail - end, "line");
        if tail < self.lines {
            let last = Text::at_last_line(self.bytes, self.lines);
            last.add_lines(&mut excerpt, tail..self.lines, room.columns);
        }
        if self.lines == 0 || self.focus == Focus::End {
            let text = if self.lines == 0 { "(nothing)" } else { "(the end)" };
            excerpt.rows.push(Row {
                number: None,
                text: text.into(),
                has_focus: self.focus != Focus::Nothing,
            });
        }
        excerpt
    }

    fn at_last_line(bytes: &'a [u8], lines: usize) -> Self {
        Text {
            bytes,
            focus: Focus::Nothing,
            lines,
            line: lines - 1,
            span: around(bytes, bytes.len() - 1),
        }
    }

    /// It walks from the line with the focus, which is not before the first of `places`.
    fn add_lines(&self, excerpt: &mut Excerpt, places: Range<usize>, columns: usize) {
        let mut span = self.span.clone();
        for _ in places.start..self.line {
            span = around(self.bytes, span.start - 1);
        }
        for place in places.clone() {
            if place == self.line {
                span = self.span.clone();
            } else if place > places.start {
                span = around(self.bytes, span.end + 1);
            }
            let focus = match self.focus {
                Focus::Byte(byte) if place == self.line => Some(byte - span.start),
                _ => None,
            };
            let text = excerpt.clip(&self.bytes[span.clone()], focus.unwrap_or(0), columns);
            excerpt.rows.push(Row { number: Some(place + 1), text, has_focus: focus.is_some() });
        }
    }
}

impl Excerpt {
    /// The last lines, where a program that fails says why. `earlier` is left out before `text`.
    pub fn of_ending(earlier: &[u8], text: &str, room: Room) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let lines = Vec::from_iter(text.lines());
        let first = lines.len().saturating_sub(room.lines);
        if earlier.last().is_some_and(|&last| last != b'\n') {
            excerpt.leave_out(earlier.len(), "byte");
        } else {
            excerpt.leave_out(count_ends(earlier) + first, "line");
        }
        for line in &lines[first..] {
            let focus = if line.len() > LONGEST_MESSAGE { line.len() } else { 0 };
            let text = excerpt.clip(line.as_bytes(), focus, room.columns);
            excerpt.rows.push(Row { number: None, text, has_focus: false });
        }
        excerpt
    }

    fn leave_out(&mut self, count: usize, unit: &str) {
        if count > 0 {
            let text = format!("({} left out)", amount(count, unit));
            self.rows.push(Row { number: None, text, has_focus: false });
            self.lacks_lines = true;
        }
    }

    /// As much of a line as fits, around the byte at `focus`.
    fn clip(&mut self, line: &[u8], focus: usize, columns: usize) -> String {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if columns == usize::MAX || fitting(letters(line), columns) == line.len() {
            return shown(line);
        }
        self.lacks_columns = true;
        let Range { start, end } =
            window(line, start_of_letter(line, focus.min(line.len())), columns);
        [mark(start), shown(&line[start..end]), mark(line.len() - end)].concat()
    }
}

/// The part of a long line that fits between its marks. Half a number would look like a whole one, so
/// it ends at white space where it can.
fn window(line: &[u8], focus: usize, columns: usize) -> Range<usize> {
    let mut room = columns.saturating_sub(mark(line.len()).len());
    let mut start = 0;
    if focus > fitting(letters(line), room * 3 / 4) {
        room = room.saturating_sub(mark(focus).len());
        let earliest = start_of_letter(line, focus.saturating_sub(room * LONGEST_LETTER_BYTES));
        let before = Vec::from_iter(letters(&line[earliest..focus]));
        start = focus - fitting(before.into_iter().rev(), room / 2);
        start += line[start..focus].iter().position(u8::is_ascii_whitespace).unwrap_or(0);
    }
    let end = start + fitting(letters(&line[start..]), room);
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
