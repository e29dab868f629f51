//! Other people's text: decoded where it enters, and made safe for a terminal where it leaves.
//!
//! The tools are built unoptimised, but for this package. So a loop over every byte belongs here.

use anyhow::{Context, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::Path;

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
const CTRL_Z: char = '\u{1a}';

/// The bytes of a file, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// UTF-8, or what a byte order mark names. Any other byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// Decodes a file, takes out what editors, web pages and DOS add, and ends every line with one `\n`.
pub fn clean(saved: Vec<u8>) -> String {
    let mut text = decode(&saved);
    // A case may be large, so no more than two copies of it are held at once.
    drop(saved);
    for space in NO_BREAK_SPACES {
        if has(&text, space) {
            text = text.replace(space, " ");
        }
    }
    if let Some(before) = text.trim_end().strip_suffix(CTRL_Z) {
        text.truncate(before.len());
    }
    let mut text = with_plain_line_ends(text);
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// Whether some of a text's bytes could not be decoded.
pub fn is_garbled(text: &str) -> bool {
    has(text, char::REPLACEMENT_CHARACTER)
}

/// Unlike `contains`, this search is built into the standard library, so it is quick in any profile.
fn has(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some()
}

/// Ends every line with `\n`, in place of CRLF or CR.
pub fn with_plain_line_ends(text: String) -> String {
    if !has(&text, '\r') {
        return text;
    }
    // In place, as `replace` takes a second over ten million lines.
    let mut bytes = text.into_bytes();
    let mut follows_cr = false;
    bytes.retain_mut(|byte| {
        let ends_crlf = follows_cr && *byte == b'\n';
        follows_cr = *byte == b'\r';
        if follows_cr {
            *byte = b'\n';
        }
        !ends_crlf
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// 128 bits that stand for a text, which may be too large to keep.
pub fn fingerprint(text: &[u8]) -> [u64; 2] {
    [0_u8, 1].map(|half| {
        let mut hasher = DefaultHasher::new();
        (half, text).hash(&mut hasher);
        hasher.finish()
    })
}

/// Keeps tabs and the letters of any language, and escapes what could steer a terminal.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() && letter != '\t' || turns_text_round {
            safe.extend(letter.to_string().as_bytes().escape_ascii().map(char::from));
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
