//! Comparing an output with its answer. A token is a word between whitespace.

use std::ops::Range;
use tool_support::text::token_after;

#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Which token it is, from 1.
    pub number: usize,
    /// Where that token is in each text. A text that has ended gives an empty range.
    pub expected: Range<usize>,
    pub found: Range<usize>,
}

pub fn first_difference(answer: &[u8], output: &[u8]) -> Option<Difference> {
    if answer == output {
        return None;
    }
    let mut next = Difference { number: 0, expected: 0..0, found: 0..0 };
    loop {
        next.number += 1;
        next.expected = token_after(answer, next.expected.end);
        next.found = token_after(output, next.found.end);
        if answer[next.expected.clone()] != output[next.found.clone()] {
            return Some(next);
        } else if next.expected.is_empty() {
            return None;
        }
    }
}

pub fn has_same_tokens(one: &str, other: &str) -> bool {
    first_difference(one.as_bytes(), other.as_bytes()).is_none()
}
