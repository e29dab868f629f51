//! Other people's text: decoded where it enters, and made safe for a terminal where it leaves.

use anyhow::{Context, Result};
use std::path::Path;

/// The bytes of a file, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// UTF-8, or what a byte order mark names. Any other byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// Writes all but printable ASCII as `cat -v` does, which exposes look-alike letters.
pub fn escape_ascii(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        if !byte.is_ascii() {
            text.push_str("M-");
        }
        let low = byte & 0x7F;
        if low.is_ascii_control() {
            text.push('^');
            text.push(char::from(low ^ 0x40));
        } else {
            text.push(char::from(low));
        }
    }
    text
}

/// Keeps tabs and the letters of any language, and escapes what could steer a terminal.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() && letter != '\t' || turns_text_round {
            safe.push_str(&escape_ascii(letter.to_string().as_bytes()));
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// Such as `a, b or c`, where `conjunction` is `or`.
pub fn listed(words: &[String], conjunction: &str) -> String {
    match words {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// A path from the current directory, if it lies within it.
pub fn short_path(path: &Path) -> &Path {
    let Ok(here) = std::env::current_dir() else { return path };
    path.strip_prefix(here).unwrap_or(path)
}

#[cfg(test)]
mod tests;
