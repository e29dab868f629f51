//! The letters in bytes that may not be UTF-8, and how many of them fit a width.

use super::screen::width;

pub const LONGEST_LETTER_BYTES: usize = 4;

/// Bytes that are not UTF-8 are escaped, so that no two look alike.
pub fn shown(bytes: &[u8]) -> String {
    let of_letter = |letter: &[u8]| match std::str::from_utf8(letter) {
        Ok(letter) => letter.to_string(),
        Err(_) => letter.escape_ascii().to_string(),
    };
    String::from_utf8(bytes.into()).unwrap_or_else(|_| letters(bytes).map(of_letter).collect())
}

/// How many bytes there are in as many of these letters as fit.
pub fn fitting<'a>(letters: impl Iterator<Item = &'a [u8]>, columns: usize) -> usize {
    let mut used = 0;
    let fits = |letter: &&[u8]| {
        // A letter with no width still counts, or a line of them would never be cut.
        used += if matches!(letter, [b' '..=b'~']) { 1 } else { width(&shown(letter)).max(1) };
        used <= columns
    };
    letters.take_while(fits).map(<[u8]>::len).sum()
}

pub fn letters(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (first, more) = bytes.split_first()?;
        let most = if first.is_ascii() { 0 } else { LONGEST_LETTER_BYTES - 1 };
        let length =
            1 + more.iter().take(most).take_while(|&&byte| continues_a_letter(byte)).count();
        let (letter, rest) = bytes.split_at(length);
        bytes = rest;
        Some(letter)
    })
}

pub fn start_of_letter(bytes: &[u8], byte: usize) -> usize {
    let is_start = |&at: &usize| !bytes.get(at).is_some_and(|&byte| continues_a_letter(byte));
    (0..=byte).rev().take(LONGEST_LETTER_BYTES).find(is_start).unwrap_or(byte)
}

fn continues_a_letter(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}
