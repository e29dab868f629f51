//! A few lines of a text.

/// A text of this many lines is shown whole, which a drawing of a small input needs.
const WHOLE_LINES: usize = 12;
const LINES_BEFORE_FOCUS: usize = 2;
/// An answer often follows some lines of debugging.
const LAST_LINES: usize = 2;
const BYTES_SHOWN: usize = 2000;
const TAIL_BYTES: usize = 4000;
pub const ELLIPSIS: &str = "...";

/// The lines around the byte at `focus`, and the last ones, each cut to `width`.
pub fn around(text: &[u8], focus: usize, width: usize) -> Vec<String> {
    let earliest = focus.saturating_sub(width / 2);
    let start = earliest + clean_start(&text[earliest..focus], earliest > 0);
    let end = text.len().min(earliest + BYTES_SHOWN);
    let shown = String::from_utf8_lossy(&text[start..end]);
    let mut lines: Vec<String> = shown.lines().map(|line| cut(line, width)).collect();
    let has_unread_lines = lines.len() > 1 && end < text.len();
    if lines.len() > WHOLE_LINES || has_unread_lines {
        lines.truncate(LINES_BEFORE_FOCUS + 1);
        lines.push(ELLIPSIS.to_string());
        let ending = String::from_utf8_lossy(&text[text.len().saturating_sub(TAIL_BYTES)..]);
        lines.extend(tail(ending.trim_end(), LAST_LINES).iter().map(|line| cut(line, width)));
    }
    if lines.is_empty() {
        lines.push("(nothing)".to_string());
    } else if start > 0 {
        lines[0] = format!("{ELLIPSIS} {}", lines[0]);
    }
    lines
}

/// Where to start in the text before the focus: at a line, or else at a whole token.
fn clean_start(before: &[u8], is_cut: bool) -> usize {
    let mut line_starts = (1..=before.len()).rev().filter(|&at| before[at - 1] == b'\n');
    if let Some(start) = line_starts.nth(LINES_BEFORE_FOCUS) {
        return start;
    }
    if !is_cut {
        return 0;
    }
    before.iter().position(u8::is_ascii_whitespace).map_or(0, |space| space + 1)
}

/// The last lines, where a program that fails says why.
pub fn tail(text: &str, count: usize) -> Vec<String> {
    let start = (text.len().saturating_sub(TAIL_BYTES)..).find(|&at| text.is_char_boundary(at));
    let mut lines = Vec::from_iter(text[start.unwrap_or(0)..].lines().map(String::from));
    lines.split_off(lines.len().saturating_sub(count))
}

pub fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}{ELLIPSIS}", &line[..end]),
        None => line.into(),
    }
}

/// Puts the label in front of each line.
pub fn labelled(label: &str, lines: Vec<String>) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("{label:7} {line}").trim_end_matches([' ', '\t']).into())
        .collect()
}
