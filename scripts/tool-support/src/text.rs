//! Other people's text: decoded where it enters, and made safe for a terminal where it leaves.
//!
//! The tools are built unoptimised, but for this package. So a loop over every byte belongs here.

use anyhow::{Context, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::Path;

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
const CTRL_Z: u8 = 0x1a;

/// The bytes of a file, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// UTF-8, or what a byte order mark names. Any other byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// A case's file, without what editors, web pages and DOS add. Every line ends with one `\n`.
#[derive(Default)]
pub struct Clean {
    /// UTF-8, unless it is garbled.
    pub bytes: Vec<u8>,
    /// Whether it could not be decoded, and so has kept its own bytes.
    pub is_garbled: bool,
    /// What it was before each step that has changed a token.
    pub earlier_forms: Vec<Vec<u8>>,
}

/// Cleans the bytes of a file.
pub fn clean(saved: Vec<u8>) -> Clean {
    let mut file = Clean { bytes: saved, ..Clean::default() };
    let (text, _encoding, had_errors) = encoding_rs::UTF_8.decode(&file.bytes);
    file.is_garbled = had_errors;
    if !had_errors {
        let mut steps = Vec::new();
        if text.as_bytes() != file.bytes {
            steps.push(text.to_string());
        }
        if NO_BREAK_SPACES.iter().any(|&space| has(&text, space)) {
            steps.push(text.replace(NO_BREAK_SPACES, " "));
        }
        steps.into_iter().for_each(|step| file.change_to(step.into()));
    }
    let last = file.bytes.iter().rposition(|byte| !byte.is_ascii_whitespace());
    if let Some(end) = last.filter(|&last| file.bytes[last] == CTRL_Z) {
        file.change_to(file.bytes[..end].to_vec());
    }
    end_lines_plainly(&mut file.bytes);
    if file.bytes.last().is_some_and(|&last| last != b'\n') {
        file.bytes.push(b'\n');
    }
    file
}

impl Clean {
    fn change_to(&mut self, bytes: Vec<u8>) {
        let earlier = std::mem::replace(&mut self.bytes, bytes);
        self.earlier_forms.push(earlier);
    }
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
    let mut bytes = text.into_bytes();
    end_lines_plainly(&mut bytes);
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// In place, as `replace` takes a second over ten million lines.
fn end_lines_plainly(bytes: &mut Vec<u8>) {
    if !bytes.contains(&b'\r') {
        return;
    }
    let mut follows_cr = false;
    bytes.retain_mut(|byte| {
        let ends_crlf = follows_cr && *byte == b'\n';
        follows_cr = *byte == b'\r';
        if follows_cr {
            *byte = b'\n';
        }
        !ends_crlf
    });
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
