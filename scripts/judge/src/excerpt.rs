//! A few lines of a file, safe to print.

use crate::compare::{Origin, Reader};
use crate::text::escape;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

/// A text of this many lines is shown whole, which a drawing of a small input needs.
const WHOLE_LINES: usize = 12;
const CUT_LINES: usize = 5;
const WIDTH: usize = 100;
const BYTES_BEFORE_FOCUS: u64 = 50;
const LINES_BEFORE_FOCUS: usize = 2;
const BYTES_READ: usize = 2000;
const TAIL_BYTES: u64 = 4000;
const TAIL_LINES: usize = 20;
const ELLIPSIS: &str = "...";

/// The lines around the byte at `focus`.
pub fn around(path: &Path, origin: Origin, focus: u64) -> Result<Vec<String>> {
    let (mut reader, mut bytes) = (Reader::open(path, origin)?, Vec::new());
    let skipped = focus.saturating_sub(BYTES_BEFORE_FOCUS);
    for _ in 0..skipped {
        reader.byte()?;
    }
    while let Some(byte) = reader.byte()?.filter(|_| bytes.len() < BYTES_READ) {
        bytes.push(byte);
    }
    let before = &bytes[..bytes.len().min((focus - skipped) as usize)];
    let line_starts = (1..=before.len()).rev().filter(|&at| before[at - 1] == b'\n');
    let start = match line_starts.into_iter().nth(LINES_BEFORE_FOCUS) {
        Some(start) => start,
        // Half a token would mislead.
        None if skipped > 0 => {
            before.iter().position(u8::is_ascii_whitespace).map_or(0, |at| at + 1)
        }
        None => 0,
    };

    let mut lines: Vec<String> = split_lines(&bytes[start..]).map(cut).collect();
    if lines.len() > WHOLE_LINES || lines.len() > 1 && bytes.len() == BYTES_READ {
        lines.truncate(CUT_LINES);
        lines.push(ELLIPSIS.to_string());
    }
    match lines.first_mut() {
        Some(first) if skipped > 0 || start > 0 => *first = format!("{ELLIPSIS} {first}"),
        Some(_) => {}
        None => lines.push("(nothing)".to_string()),
    }
    Ok(lines)
}

/// The last lines, where a program that fails says why.
pub fn tail(path: &Path) -> Result<Vec<String>> {
    let mut lines: Vec<String> = split_lines(&last_bytes(path, TAIL_BYTES)?).map(escape).collect();
    Ok(lines.split_off(lines.len().saturating_sub(TAIL_LINES)))
}

pub fn last_bytes(path: &Path, count: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(count)))?;
        file.take(count).read_to_end(&mut bytes)
    });
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn split_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line))
}

fn cut(line: &[u8]) -> String {
    match line.get(..WIDTH) {
        Some(start) if line.len() > WIDTH => escape(start) + ELLIPSIS,
        _ => escape(line),
    }
}
