//! Where two texts first differ, in words.

use super::excerpt::{Focus, Text};
use super::section::is_numbered;
use std::ops::Range;
use tool_support::screen::fitting;
use tool_support::tokens::{count, Difference, Tolerance};

const LONGEST_TOKEN: usize = 40;
/// How much of a longer one is shown on each side of where it differs.
const TOKEN_CONTEXT: usize = 8;

/// An answer and an output, each with its focus on the first byte that differs.
pub struct Compared<'a> {
    pub texts: [Text<'a>; 2],
    spans: [Range<usize>; 2],
    /// How many bytes the two tokens start with alike.
    shared: usize,
}

impl<'a> Compared<'a> {
    pub fn new(both: [&'a [u8]; 2], difference: &Difference, tolerance: Tolerance) -> Self {
        let spans = [difference.expected.clone(), difference.found.clone()];
        let shared = tolerance.shared_bytes(&both[0][spans[0].clone()], &both[1][spans[1].clone()]);
        let mut texts =
            [0, 1].map(|side| Text::new(both[side], Focus::Byte(spans[side].start + shared)));
        // The line of the last token is not the wrong one.
        if let Some(side) = spans.iter().position(Range::is_empty).filter(|_| is_numbered(&texts)) {
            texts[side] = Text::new(both[side], Focus::End);
        }
        Compared { texts, spans, shared }
    }

    /// Such as `token 3`, or `line 7, token 3`. It is the answer's, unless that has ended.
    pub fn place(&self) -> String {
        let has_ended = |side: usize| self.spans[side].is_empty();
        let side = usize::from(has_ended(0));
        let Text { bytes, line, span, .. } = &self.texts[side];
        let token = count(&bytes[span.start..self.spans[side].start]) + 1;
        if !is_numbered(&self.texts) {
            return format!("token {token}");
        }
        format!("line {}, token {token}", line + 1)
    }

    pub fn reason(&self) -> String {
        let mut place = self.place();
        let tokens = [0, 1].map(|side| &self.texts[side].bytes[self.spans[side].clone()]);
        let has_both = tokens.iter().all(|token| !token.is_empty());
        let is_long =
            |token: &&[u8]| fitting(token.chunks(1), escaped, LONGEST_TOKEN) < token.len();
        let [mut expected, mut found] = tokens.map(token);
        if has_both && tokens.iter().any(is_long) {
            let longer = if tokens[0].len() > self.shared { tokens[0] } else { tokens[1] };
            let character = String::from_utf8_lossy(&longer[..=self.shared]).chars().count();
            place += &format!(", character {character}");
            [expected, found] =
                tokens.map(|token| part_of_token(token, self.shared, TOKEN_CONTEXT));
        }
        if has_both && self.texts[0].line != self.texts[1].line {
            place += &format!(" (line {} of the output)", self.texts[1].line + 1);
        }
        format!("{place}: expected {expected}, found {found}")
    }
}

/// With every byte visible.
pub fn token(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return "the end of the output".into();
    }
    part_of_token(bytes, 0, LONGEST_TOKEN)
}

/// Up to this many columns on each side of the byte at `focus`.
fn part_of_token(token: &[u8], focus: usize, columns: usize) -> String {
    let start = focus - fitting(token[..focus].rchunks(1), escaped, columns);
    let end = focus + fitting(token[focus..].chunks(1), escaped, columns);
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}'{}'{}", dots(start > 0), token[start..end].escape_ascii(), dots(end < token.len()))
}

fn escaped(bytes: &[u8]) -> String {
    bytes.escape_ascii().to_string()
}
