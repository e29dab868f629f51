//! Negative numbers, words and rows of marks. A submission holds this only if it imports [`Words`].

use crate::scan::{is_blank, InputError, Scanner};
use std::ops::RangeInclusive;

/// More that a [`Scanner`] can read. Each method starts on the current line or a later one, and its
/// error calls the value `name`.
///
/// ```
/// use bfs_core::{scan::Scanner, words::Words};
///
/// let mut scanner = Scanner::new("-1 north\n1011\n");
/// assert_eq!(scanner.integer("a height", -9..=9), Ok(-1));
/// assert_eq!(scanner.word("a heading", 1..=5), Ok("north"));
/// assert_eq!(scanner.marks("a row", "01", 4), Ok(vec!['1', '0', '1', '1']));
/// ```
pub trait Words<'a> {
    /// Reads a whole number in `range`, which may have a `-` in front.
    fn integer(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64, InputError>;

    /// Reads up to the next space or line end. The number of characters must be in `lengths`.
    fn word(&mut self, name: &str, lengths: RangeInclusive<usize>) -> Result<&'a str, InputError>;

    /// Reads the rest of a line, which must have `count` of the characters in `allowed`. Spaces
    /// between them make no difference.
    fn marks(&mut self, name: &str, allowed: &str, count: usize) -> Result<Vec<char>, InputError>;
}

impl<'a> Words<'a> for Scanner<'a> {
    #[inline(always)]
    fn integer(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64, InputError> {
        self.skip_line_ends();
        let is_negative = self.rest.starts_with('-');
        let sign = if is_negative { -1 } else { 1 };
        if let Some((size, end)) = self.digits(usize::from(is_negative)) {
            let number = sign * i128::from(size);
            if (i128::from(*range.start())..=i128::from(*range.end())).contains(&number) {
                self.advance(end);
                return Ok(number as i64);
            }
        }
        Err(self.outside(name, range))
    }

    fn word(&mut self, name: &str, lengths: RangeInclusive<usize>) -> Result<&'a str, InputError> {
        self.skip_line_ends();
        let word = self.rest.split(is_blank).next().unwrap_or("");
        if word.is_empty() || !lengths.contains(&word.chars().count()) {
            let expected = format!("{name} of {} to {} characters", lengths.start(), lengths.end());
            return Err(self.expected(&expected));
        }
        self.advance(word.len());
        Ok(word)
    }

    fn marks(&mut self, name: &str, allowed: &str, count: usize) -> Result<Vec<char>, InputError> {
        self.skip_line_ends();
        let mut marks = Vec::new();
        for column in 1..=count {
            match self.peek() {
                Some(mark) if allowed.contains(mark) => {
                    self.advance(mark.len_utf8());
                    marks.push(mark);
                }
                _ => {
                    return Err(
                        self.expected(&format!("one of '{allowed}' in column {column} of {name}"))
                    )
                }
            }
        }
        if self.peek().is_some() {
            return Err(self.expected(&format!("the end of {name} after column {count}")));
        }
        Ok(marks)
    }
}
