//! A terminal's size, and how much of it a text takes. A Korean letter takes two columns.
//!
//! This code is in `tool-support`, the one optimised package, as `--full` may measure millions of
//! lines.

use crate::text::escape;
use std::io::{stdout, IsTerminal};
use terminal_size::{terminal_size_of, Height, Width};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width that a report keeps to.
pub const COLUMNS: usize = 80;
/// Stands for a terminal that does not give its size.
pub const USUAL: Size = Size { rows: 24, columns: COLUMNS };
/// What stands before each line below a verdict.
pub const INDENT: usize = 4;
/// The most bytes that a letter has in UTF-8.
pub const LONGEST_LETTER_BYTES: usize = 4;
/// What a tab is counted as.
pub const WIDEST_TAB: &str = "        ";
const ELLIPSIS: &str = "...";

/// Its columns, as it will be printed.
pub fn width(text: &str) -> usize {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.len();
    }
    printed(text).width()
}

/// Escaped, and with spaces for its tabs.
pub fn printed(text: &str) -> String {
    escape(text).replace('\t', WIDEST_TAB)
}

/// Bytes that are not UTF-8 are escaped, so that no two look alike.
pub fn shown(bytes: &[u8]) -> String {
    let of_letter = |letter: &[u8]| match std::str::from_utf8(letter) {
        Ok(letter) => letter.to_string(),
        Err(_) => letter.escape_ascii().to_string(),
    };
    String::from_utf8(bytes.into()).unwrap_or_else(|_| letters(bytes).map(of_letter).collect())
}

/// How many bytes there are in as many of these pieces as fit, once `show` has made text of each.
pub fn fitting<'a>(
    pieces: impl Iterator<Item = &'a [u8]>,
    show: fn(&[u8]) -> String,
    columns: usize,
) -> usize {
    let mut used = 0;
    let fits = |piece: &&[u8]| {
        // A letter with no width still counts, or a line of them would never be cut.
        used += width(&show(piece)).max(1);
        used <= columns
    };
    pieces.take_while(fits).map(<[u8]>::len).sum()
}

/// How many rows a line takes after this indent, on a terminal of this width. A terminal never splits
/// a letter between two rows.
pub fn rows(line: &str, indent: usize, columns: usize) -> usize {
    let mut rows = 1;
    let mut used = 0;
    for letter in (" ".repeat(indent) + &printed(line)).chars() {
        let width = letter.width().unwrap_or(0);
        if used + width > columns {
            rows += 1;
            used = 0;
        }
        used += width;
    }
    rows
}

/// The text as it is to be printed, in at most this many columns.
pub fn clip(text: &str, columns: usize) -> String {
    let text = printed(text);
    if text.width() <= columns {
        return text;
    }
    let end = fitting(letters(text.as_bytes()), shown, columns - ELLIPSIS.len());
    format!("{}{ELLIPSIS}", &text[..end])
}

/// The bytes of each letter, in a text that may not be UTF-8.
pub fn letters(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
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

/// Where the letter that holds this byte starts.
pub fn start_of_letter(bytes: &[u8], byte: usize) -> usize {
    let is_start = |&at: &usize| !bytes.get(at).is_some_and(|&byte| continues_a_letter(byte));
    (0..=byte).rev().take(LONGEST_LETTER_BYTES).find(is_start).unwrap_or(byte)
}

fn continues_a_letter(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}

/// A screen, or a part of one.
#[derive(Clone, Copy)]
pub struct Size {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
}

/// The size of the terminal that stdout is, if it is one.
pub fn size() -> Option<Size> {
    if !stdout().is_terminal() {
        return None;
    }
    Some(match terminal_size_of(stdout()) {
        Some((Width(columns), Height(rows))) => Size { rows: rows.into(), columns: columns.into() },
        None => USUAL,
    })
}
