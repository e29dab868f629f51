//! A few lines of a text, each cut to a width. Every cut says how much it has left out.

use super::screen::width;
use std::ops::Range;
use tool_support::lines::{around, count_ends};

/// A text that is too long gets this share of its room on each side of the focus.
const CONTEXT_SHARE: usize = 6;
/// A longer line of stderr is debugging without newlines, and any message of a crash is at its end.
pub const LONGEST_MESSAGE: usize = 1000;
const LONGEST_LETTER_BYTES: usize = 4;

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
        let focus = self.line + usize::from(self.focus == Focus::End);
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
        let mark = |bytes| {
            if bytes == 0 {
                String::new()
            } else {
                format!("...({})", amount(bytes, "byte"))
            }
        };
        let mut room = columns.saturating_sub(mark(line.len()).len());
        let focus = start_of_letter(line, focus.min(line.len()));
        let mut start = 0;
        if focus > fitting(letters(line), room * 3 / 4) {
            room = room.saturating_sub(mark(focus).len());
            let nearby = &line
                [start_of_letter(line, focus.saturating_sub(room * LONGEST_LETTER_BYTES))..focus];
            start = focus - fitting(Vec::from_iter(letters(nearby)).into_iter().rev(), room / 2);
            // Half a number would look like a whole one.
            start += line[start..focus].iter().position(u8::is_ascii_whitespace).unwrap_or(0);
        }
        let mut end = start + fitting(letters(&line[start..]), room);
        if end < line.len() && focus < end {
            end = line[focus..end]
                .iter()
                .rposition(u8::is_ascii_whitespace)
                .map_or(end, |at| focus + at + 1);
        }
        [mark(start), shown(&line[start..end]), mark(line.len() - end)].concat()
    }
}

fn amount(count: usize, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

/// Bytes that are not UTF-8 are escaped, so that no two look alike.
fn shown(bytes: &[u8]) -> String {
    let of_letter = |letter: &[u8]| match std::str::from_utf8(letter) {
        Ok(letter) => letter.to_string(),
        Err(_) => letter.escape_ascii().to_string(),
    };
    String::from_utf8(bytes.into()).unwrap_or_else(|_| letters(bytes).map(of_letter).collect())
}

/// How many bytes there are in as many of these letters as fit.
fn fitting<'a>(letters: impl Iterator<Item = &'a [u8]>, columns: usize) -> usize {
    let mut used = 0;
    let fits = |letter: &&[u8]| {
        // A letter with no width still counts, or a line of them would never be cut.
        used += if matches!(letter, [b' '..=b'~']) { 1 } else { width(&shown(letter)).max(1) };
        used <= columns
    };
    letters.take_while(fits).map(<[u8]>::len).sum()
}

fn letters(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (first, more) = bytes.split_first()?;
        let most = if first.is_ascii() { 0 } else { LONGEST_LETTER_BYTES - 1 };
        let length =
            1 + more.iter().take(most).take_while(|&&byte| continues_a_letter(byte)).count();
        let (letter, rest) = bytes.split_at(length);
        bytes = rest;
        Some(letter)
    })
}

fn start_of_letter(bytes: &[u8], byte: usize) -> usize {
    let is_start = |&at: &usize| !bytes.get(at).is_some_and(|&byte| continues_a_letter(byte));
    (0..=byte).rev().take(LONGEST_LETTER_BYTES).find(is_start).unwrap_or(byte)
}

fn continues_a_letter(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}
