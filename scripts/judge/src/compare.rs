//! Comparing an output with its answer, token by token, without holding either in memory.

use crate::text::escape_ascii;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{BufRead, BufReader, Bytes, Read};
use std::path::Path;

const LONGEST_TOKEN_SHOWN: usize = 40;
const CTRL_Z: u8 = 0x1A;

/// Where a file comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A person saved it, so what Windows may have added does not count.
    Saved,
    /// A program wrote it, and every byte counts.
    Written,
}

pub struct Difference {
    pub description: String,
    /// Where the token starts in the answer, and in the output.
    pub offsets: [u64; 2],
}

pub fn first_difference(answer: &Path, output: &Path) -> Result<Option<Difference>> {
    let difference =
        compare(Reader::open(answer, Origin::Saved)?, Reader::open(output, Origin::Written)?)?;
    if difference.is_none() {
        return Ok(None);
    }
    // An exact copy of the answer is right, byte order mark and all.
    let is_copy =
        compare(Reader::open(answer, Origin::Written)?, Reader::open(output, Origin::Written)?)?
            .is_none();
    Ok(difference.filter(|_| !is_copy))
}

pub fn same_answers(one: &Path, other: &Path) -> Result<bool> {
    Ok(compare(Reader::open(one, Origin::Saved)?, Reader::open(other, Origin::Saved)?)?.is_none())
}

fn compare(mut expected: Reader, mut found: Reader) -> Result<Option<Difference>> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let offsets = [expected.start_token()?, found.start_token()?];
        loop {
            match (expected.token_byte()?, found.token_byte()?) {
                (None, None) if expected.token.is_empty() => return Ok(None),
                (None, None) => break,
                (one, other) if one == other => {}
                _ => {
                    let (expected, found) = (expected.describe_token()?, found.describe_token()?);
                    let description = format!("token {number}: expected {expected}, found {found}");
                    return Ok(Some(Difference { description, offsets }));
                }
            }
        }
    }
}

/// The bytes of a file that count.
pub struct Reader<'a> {
    path: &'a Path,
    bytes: Bytes<BufReader<File>>,
    ignored: &'static [u8],
    next: Option<u8>,
    /// How many bytes that count come before `next`.
    offset: u64,
    /// The start of the current token.
    token: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub fn open(path: &'a Path, origin: Origin) -> Result<Self> {
        let cannot_read = || format!("cannot read {}", path.display());
        let mut file = BufReader::new(File::open(path).with_context(cannot_read)?);
        let (mark, ignored): (usize, &[u8]) = match file.fill_buf().with_context(cannot_read)? {
            _ if origin == Origin::Written => (0, &[]),
            [0xEF, 0xBB, 0xBF, ..] => (3, &[CTRL_Z]),
            // Dropping zero bytes turns UTF-16 into ASCII.
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => (2, &[CTRL_Z, 0]),
            _ => (0, &[CTRL_Z]),
        };
        file.consume(mark);
        let mut reader =
            Reader { path, bytes: file.bytes(), ignored, next: None, offset: 0, token: Vec::new() };
        reader.byte()?;
        Ok(reader)
    }

    pub fn byte(&mut self) -> Result<Option<u8>> {
        let ignored = self.ignored;
        let following =
            self.bytes.find(|byte| !byte.as_ref().is_ok_and(|byte| ignored.contains(byte)));
        let following = following
            .transpose()
            .with_context(|| format!("cannot read {}", self.path.display()))?;
        self.offset += u64::from(self.next.is_some());
        Ok(std::mem::replace(&mut self.next, following))
    }

    fn start_token(&mut self) -> Result<u64> {
        self.token.clear();
        let end_of_last = self.offset;
        while self.next.is_some_and(is_space) {
            self.byte()?;
        }
        Ok(if self.next.is_some() { self.offset } else { end_of_last })
    }

    fn token_byte(&mut self) -> Result<Option<u8>> {
        let Some(byte) = self.next.filter(|&byte| !is_space(byte)) else { return Ok(None) };
        if self.token.len() <= LONGEST_TOKEN_SHOWN {
            self.token.push(byte);
        }
        self.byte()
    }

    fn describe_token(&mut self) -> Result<String> {
        while self.token.len() <= LONGEST_TOKEN_SHOWN && self.token_byte()?.is_some() {}
        Ok(match escape_ascii(&self.token) {
            text if text.is_empty() => "the end of the output".to_string(),
            text if text.len() > LONGEST_TOKEN_SHOWN => {
                format!("'{}'...", &text[..LONGEST_TOKEN_SHOWN])
            }
            text => format!("'{text}'"),
        })
    }
}

/// As C's `isspace`.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
