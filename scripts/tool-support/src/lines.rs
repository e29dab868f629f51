//! Finding lines in a text that may have millions of them, or one of many megabytes.

use std::ops::Range;

/// `contains` is the standard library's quick search, so it passes over this much at a time.
const BLOCK_BYTES: usize = 4096;

/// How many `\n` it has.
pub fn count_ends(text: &[u8]) -> usize {
    // A sum that fits a byte lets the compiler add many at once.
    let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    let with_ends = text.chunks(BLOCK_BYTES).filter(|block| block.contains(&b'\n'));
    with_ends.flat_map(|block| block.chunks(128)).map(|block| usize::from(in_block(block))).sum()
}

/// The line that holds this byte, less its `\n`.
pub fn around(text: &[u8], byte: usize) -> Range<usize> {
    let (before, after) = text.split_at(byte);
    let is_end = |&byte: &u8| byte == b'\n';
    let from = before.len() - bytes_without_an_end(before.rchunks(BLOCK_BYTES));
    let start = before[..from].iter().rposition(is_end).map_or(0, |end| end + 1);
    let from = bytes_without_an_end(after.chunks(BLOCK_BYTES));
    let length = after[from..].iter().position(is_end).map_or(after.len(), |more| from + more);
    start..byte + length
}

fn bytes_without_an_end<'a>(blocks: impl Iterator<Item = &'a [u8]>) -> usize {
    blocks.take_while(|block| !block.contains(&b'\n')).map(<[u8]>::len).sum()
}
