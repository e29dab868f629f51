//! Other people's text, made safe for a terminal or for a shell.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;

/// Writes all but printable ASCII as `cat -v` does, which exposes look-alike letters.
pub fn escape_ascii(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        if !byte.is_ascii() {
            text.push_str("M-");
        }
        match byte & 0x7F {
            low if low.is_ascii_control() => text.extend(['^', char::from(low ^ 0x40)]),
            low => text.push(char::from(low)),
        }
    }
    text
}

/// Keeps tabs and the letters of any language, and escapes what could steer a terminal.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for letter in String::from_utf8_lossy(bytes).chars() {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() && letter != '\t' || turns_text_round {
            text.push_str(&escape_ascii(letter.to_string().as_bytes()));
        } else {
            text.push(letter);
        }
    }
    text
}

/// A word as a shell would have to be given it, on one line.
pub fn quote(word: &OsStr) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_./=+-".contains(letter);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_string(),
        Some(text) if escape(text.as_bytes()) == text => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => {
            let mut quoted = String::from("$'");
            for byte in word.as_encoded_bytes() {
                let _ = write!(quoted, "{}", byte.escape_ascii());
            }
            quoted + "'"
        }
    }
}

/// A path for a command that the user may paste: short, and never taken for an option.
pub fn quote_path(path: &Path) -> String {
    let here = std::env::current_dir().ok();
    let path = here.and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    match path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        true => quote(Path::new(".").join(path).as_os_str()),
        false => quote(path.as_os_str()),
    }
}
