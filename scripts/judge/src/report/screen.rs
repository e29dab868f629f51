//! How much of a terminal a text takes. A Korean letter takes two columns.

use tool_support::text::escape;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const COLUMNS: usize = 80;
/// What stands before each line below a verdict.
pub const INDENT: usize = 4;
const ELLIPSIS: &str = "...";
const WIDEST_TAB: &str = "        ";

/// Its columns, as it will be printed.
pub fn width(text: &str) -> usize {
    printed(text).width()
}

pub fn rows(line: &str, indent: usize) -> usize {
    (indent + width(line)).div_ceil(COLUMNS).max(1)
}

/// The text as it is to be printed, in at most this many columns.
pub fn clip(text: &str, columns: usize) -> String {
    let text = printed(text);
    if text.width() <= columns {
        return text;
    }
    let mut kept = String::new();
    let mut used = ELLIPSIS.len();
    for letter in text.chars() {
        used += letter.width().unwrap_or(0);
        if used > columns {
            break;
        }
        kept.push(letter);
    }
    kept + ELLIPSIS
}

pub fn printed(text: &str) -> String {
    escape(text).replace('\t', WIDEST_TAB)
}
