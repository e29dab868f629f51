//! A few lines of a text.

/// A text of this many lines is shown whole, which a drawing of a small input needs.
const WHOLE_LINES: usize = 12;
const CUT_LINES: usize = 5;
const LINES_BEFORE_FOCUS: usize = 2;
const BYTES_SHOWN: usize = 2000;
const TAIL_BYTES: usize = 4000;
const ELLIPSIS: &str = "...";

/// The lines around the byte at `focus`, each cut to `width`.
pub fn around(text: &[u8], focus: usize, width: usize) -> Vec<String> {
    let skipped = focus.saturating_sub(width / 2);
    let (before, end) = (&text[skipped..focus], text.len().min(skipped + BYTES_SHOWN));
    let mut line_starts = (1..=before.len()).rev().filter(|&at| before[at - 1] == b'\n');
    // Half a token would mislead.
    let token_start = before.iter().position(|byte| skipped > 0 && byte.is_ascii_whitespace());
    let start = line_starts.nth(LINES_BEFORE_FOCUS).or(token_start.map(|at| at + 1));
    let start = skipped + start.unwrap_or(0);

    let shown = String::from_utf8_lossy(&text[start..end]);
    let mut lines: Vec<String> = shown.lines().map(|line| cut(line, width)).collect();
    if lines.len() > WHOLE_LINES || lines.len() > 1 && end < text.len() {
        lines.truncate(CUT_LINES);
        lines.push(ELLIPSIS.to_string());
    }
    match lines.first_mut() {
        Some(first) if start > 0 => *first = format!("{ELLIPSIS} {first}"),
        Some(_) => {}
        None => lines.push("(nothing)".to_string()),
    }
    lines
}

/// The last lines, where a program that fails says why.
pub fn tail(text: &str, count: usize) -> Vec<String> {
    let start = (text.len().saturating_sub(TAIL_BYTES)..).find(|&at| text.is_char_boundary(at));
    let mut lines = Vec::from_iter(text[start.unwrap_or(0)..].lines().map(String::from));
    lines.split_off(lines.len().saturating_sub(count))
}

pub fn cut(line: &str, width: usize) -> String {
    line.char_indices().nth(width).map_or(line.into(), |(end, _)| line[..end].to_owned() + ELLIPSIS)
}
