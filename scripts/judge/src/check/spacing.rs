//! Comparing the white space of an output whose tokens are right.

use crate::problem::Comparison;
use crate::process::windows;

/// The first place where the white space differs. Both numbers count from 1.
#[derive(Debug, PartialEq)]
pub struct Misspacing {
    pub line: usize,
    pub column: usize,
    /// `None` where the text has ended.
    pub expected: Option<u8>,
    pub found: Option<u8>,
}

pub fn first_misspacing(answer: &[u8], output: &[u8], rule: Comparison) -> Option<Misspacing> {
    let what_counts: fn(&[u8]) -> Vec<u8> = match rule {
        Comparison::Tokens => return None,
        Comparison::Lines => |text| without_endings(text, char::is_whitespace),
        Comparison::LinesWithTabs => |text| without_endings(text, |letter| letter == ' '),
        Comparison::PaddedLines => |text| without_endings(text, is_padding),
        Comparison::Exact => with_last_newline,
        Comparison::Bytes => <[u8]>::to_vec,
    };
    let answer = what_counts(answer);
    let output = what_counts(&as_on_linux(output));
    if answer == output {
        return None;
    }
    let same = answer.iter().zip(&output).take_while(|(one, other)| one == other).count();
    let lines = Vec::from_iter(answer[..same].split(|&byte| byte == b'\n'));
    Some(Misspacing {
        line: lines.len(),
        column: lines[lines.len() - 1].len() + 1,
        expected: answer.get(same).copied(),
        found: output.get(same).copied(),
    })
}

/// The part of an output that is cut into tokens. A NUL is no white space, so it must go first.
pub fn without_padding(output: Vec<u8>, rule: Comparison) -> Vec<u8> {
    if rule == Comparison::PaddedLines && output.contains(&0) {
        return without_endings(&output, is_padding);
    }
    output
}

fn is_padding(letter: char) -> bool {
    matches!(letter, ' ' | '\r' | '\0')
}

/// On Windows, most runtimes write `\n` as CRLF.
fn as_on_linux(output: &[u8]) -> Vec<u8> {
    if !windows::is_here() {
        return output.into();
    }
    String::from_utf8_lossy(output).replace("\r\n", "\n").into()
}

/// Drops these letters at the end of each line, and then blank lines at the end.
fn without_endings(text: &[u8], is_dropped: fn(char) -> bool) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let lines = Vec::from_iter(text.split('\n').map(|line| line.trim_end_matches(is_dropped)));
    lines.join("\n").trim_end_matches('\n').into()
}

fn with_last_newline(text: &[u8]) -> Vec<u8> {
    [text.strip_suffix(b"\n").unwrap_or(text), b"\n"].concat()
}
