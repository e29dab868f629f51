//! Comparing an output with its answer. A *token* is a word between white space.
//!
//! Only `judge.sh` does this. It is here to be optimised, as an output may have millions of tokens.

mod numbers;

pub use numbers::gap;

use std::ops::Range;

/// How much of two texts is compared at once, where they start alike.
const BLOCK_BYTES: usize = 4096;

/// How two tokens may differ, and still match.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tolerance {
    /// Two numbers may differ by this, or by this times the answer.
    pub error: Option<f64>,
    /// Whether ASCII letters match in either case.
    pub ignores_case: bool,
}

/// The first token that does not match.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Where it is in the answer. A text that has ended gives an empty range, after its last token.
    pub expected: Range<usize>,
    /// Where it is in the output, in the same form.
    pub found: Range<usize>,
}

impl Tolerance {
    /// How many bytes two tokens start with alike.
    pub fn shared_bytes(&self, one: &[u8], other: &[u8]) -> usize {
        let is_alike = |(one, other): &(&u8, &u8)| {
            one == other || self.ignores_case && one.eq_ignore_ascii_case(other)
        };
        one.iter().zip(other).take_while(is_alike).count()
    }

    fn allows(&self, expected: &[u8], found: &[u8]) -> bool {
        let is_close = |error| numbers::are_close(expected, found, error);
        self.error.is_some_and(is_close)
            || self.ignores_case && expected.eq_ignore_ascii_case(found)
    }
}

/// `None` if all their tokens match.
pub fn first_difference(answer: &[u8], output: &[u8], tolerance: Tolerance) -> Option<Difference> {
    let start = end_of_shared_tokens(answer, output);
    let mut next = Difference { expected: start..start, found: start..start };
    loop {
        next.expected = token_after(answer, next.expected.end);
        next.found = token_after(output, next.found.end);
        let expected = &answer[next.expected.clone()];
        let found = &output[next.found.clone()];
        if expected != found && !tolerance.allows(expected, found) {
            return Some(next);
        } else if expected.is_empty() {
            return None;
        }
    }
}

/// The end of a token up to which two texts have the same bytes. It is nearly the last such token.
fn end_of_shared_tokens(one: &[u8], other: &[u8]) -> usize {
    let blocks = one.chunks_exact(BLOCK_BYTES).zip(other.chunks_exact(BLOCK_BYTES));
    let shared = &one[..BLOCK_BYTES * blocks.take_while(|(one, other)| one == other).count()];
    let last_space = shared.iter().rposition(is_space).unwrap_or(0);
    shared[..last_space].iter().rposition(|byte| !is_space(byte)).map_or(0, |last| last + 1)
}

/// Whether two texts differ only in their white space.
pub fn has_same_tokens(one: &[u8], other: &[u8]) -> bool {
    first_difference(one, other, Tolerance::default()).is_none()
}

/// How many tokens it has.
pub fn count(text: &[u8]) -> usize {
    let Some((first, rest)) = text.split_first() else { return 0 };
    // A sum that fits a byte lets the compiler add many at once.
    let starts_in = |(before, block): (&[u8], &[u8])| {
        let pairs = before.iter().zip(block);
        usize::from(
            pairs.map(|(before, byte)| u8::from(is_space(before) & !is_space(byte))).sum::<u8>(),
        )
    };
    usize::from(!is_space(first))
        + text.chunks(128).zip(rest.chunks(128)).map(starts_in).sum::<usize>()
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
