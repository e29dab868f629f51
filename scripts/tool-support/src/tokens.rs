//! Comparing an output with its answer. A *token* is a word between white space.
//!
//! Only the judge does this. It is here to be optimised, as an output may have millions of tokens.

mod numbers;

pub use numbers::gap;

use std::ops::Range;

/// The first token that does not match.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Which token it is, from 1.
    pub number: usize,
    /// Where it is in the answer. A text that has ended gives an empty range.
    pub expected: Range<usize>,
    /// Likewise in the output.
    pub found: Range<usize>,
}

/// With an `error`, two numbers match if they differ by at most that, or by that times the answer.
pub fn first_difference(answer: &[u8], output: &[u8], error: Option<f64>) -> Option<Difference> {
    if answer == output {
        return None;
    }
    let mut next = Difference { number: 0, expected: 0..0, found: 0..0 };
    loop {
        next.number += 1;
        next.expected = token_after(answer, next.expected.end);
        next.found = token_after(output, next.found.end);
        let expected = &answer[next.expected.clone()];
        let found = &output[next.found.clone()];
        let is_close = |error| numbers::are_close(expected, found, error);
        if expected != found && !error.is_some_and(is_close) {
            return Some(next);
        } else if expected.is_empty() {
            return None;
        }
    }
}

/// Whether two texts differ only in their white space.
pub fn has_same_tokens(one: &str, other: &str) -> bool {
    first_difference(one.as_bytes(), other.as_bytes(), None).is_none()
}

/// Whether it has no token.
pub fn is_blank(text: &[u8]) -> bool {
    text.iter().all(is_space)
}

/// As C's `isspace`.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Where the next token is. If there is none, the range is empty.
fn token_after(text: &[u8], from: usize) -> Range<usize> {
    let Some(spaces) = text[from..].iter().position(|byte| !is_space(byte)) else {
        return from..from;
    };
    let start = from + spaces;
    let length = text[start..].iter().position(is_space).unwrap_or(text.len() - start);
    start..start + length
}

#[cfg(test)]
mod tests;
