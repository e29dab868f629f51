//! Reading text as people save and type it, and refusing the rest clearly.

use std::fmt;
use std::ops::RangeInclusive;

/// Why an input is refused: the line, what was expected there, and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    cause: String,
}

impl InputError {
    /// An error on `line`, counted from 1.
    pub fn new(line: usize, expected: &str, found: &str) -> Self {
        let cause = format!("expected {expected}, found {found}");
        InputError { line, cause }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for InputError {}

/// A place in a text, always at something other than a space.
///
/// Tabs and no-break spaces count as spaces, and a line ends at LF, CRLF or CR.
///
/// ```
/// let mut scanner = bfs_core::scan::Scanner::new("007,\r\n\t300\n");
/// assert_eq!(scanner.number("a width", 1..=200), Ok(7));
/// assert!(scanner.eat(','));
/// let error = scanner.number("a height", 1..=200).unwrap_err();
/// assert_eq!(error.to_string(), "line 2: expected a height from 1 to 200, found '300'");
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    pub(crate) rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    /// Starts on `text`, less any byte order mark and final Ctrl-Z.
    pub fn new(text: &'a str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let before_ctrl_z = text.trim_end_matches(is_blank).strip_suffix('\u{1a}');
        let rest = before_ctrl_z.unwrap_or(text).trim_start_matches(is_space);
        Scanner { rest, line: 1 }
    }

    pub(crate) fn last_line(text: &str) -> usize {
        1 + text.matches(is_line_end).count() - text.matches("\r\n").count()
    }

    /// The current line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next character of this line, if it has one.
    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().filter(|&c| !is_line_end(c))
    }

    /// Passes over `wanted` if it is next on this line, and tells whether it was.
    #[inline]
    pub fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.advance(wanted.len_utf8());
        }
        is_next
    }

    /// Passes over line ends, and tells whether any input is left.
    #[inline(always)]
    pub fn skip_line_ends(&mut self) -> bool {
        while let [b'\n' | b'\r', ..] = self.rest.as_bytes() {
            self.advance(if self.rest.starts_with("\r\n") { 2 } else { 1 });
            self.line += 1;
        }
        !self.rest.is_empty()
    }

    /// Reads a whole number in `range`, from this line or a later one. An error calls it `name`.
    ///
    /// [`Words`](crate::words::Words) adds negative numbers, words and rows of marks.
    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<u32, InputError> {
        self.skip_line_ends();
        match self.digits(0) {
            Some((size, end)) if size <= u32::MAX.into() && range.contains(&(size as u32)) => {
                self.advance(end);
                Ok(size as u32)
            }
            _ => Err(self.outside(name, range)),
        }
    }

    /// The value of the digits from the byte `start` on, and where they end, if a word ends there.
    #[inline(always)]
    pub(crate) fn digits(&self, start: usize) -> Option<(u64, usize)> {
        let mut end = start;
        let mut size: u64 = 0;
        while let Some(digit @ b'0'..=b'9') = self.rest.as_bytes().get(end) {
            size = size.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?;
            end += 1;
        }
        let is_number = end > start && !self.rest[end..].starts_with(|c| !ends_word(c));
        is_number.then_some((size, end))
    }

    pub(crate) fn outside(
        &self,
        name: &str,
        range: RangeInclusive<impl fmt::Display>,
    ) -> InputError {
        self.expected(&format!("{name} from {} to {}", range.start(), range.end()))
    }

    /// Checks that only blank lines are left.
    pub fn finish(&mut self) -> Result<(), InputError> {
        if self.skip_line_ends() {
            return Err(self.expected("the end of the input"));
        }
        Ok(())
    }

    /// The error for finding what comes next instead of `expected`.
    ///
    /// It quotes at most eight characters, and escapes all but printable ASCII, which exposes
    /// look-alike letters.
    pub fn expected(&self, expected: &str) -> InputError {
        let found = match self.peek() {
            None if self.rest.is_empty() => "the end of the input".to_string(),
            None => "the end of the line".to_string(),
            Some(mark) if is_punctuation(mark) => format!("'{mark}'"),
            Some(_) => {
                let mut word = self.rest.chars().take_while(|&c| !ends_word(c));
                let start: String = word.by_ref().take(8).collect();
                let more = word.next().map_or("", |_| "...");
                format!("'{}'{more}", start.escape_default())
            }
        };
        InputError::new(self.line, expected, &found)
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start_matches(is_space);
    }
}

#[inline]
fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    is_space(c) || is_line_end(c)
}

fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | ';' | '[' | ']' | '{' | '}')
}

#[inline]
fn ends_word(c: char) -> bool {
    is_blank(c) || is_punctuation(c)
}
