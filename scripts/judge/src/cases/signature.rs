//! Telling a program from a case by how its file starts. A run bit can't tell, as every file on a
//! Windows disk has one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Linux reads no more of a script's first line.
const START_BYTES: u64 = 256;

#[derive(Debug, PartialEq)]
pub enum Signature {
    /// With what follows `#!` on its first line.
    Script(String),
    /// With the system that it is for.
    Binary(&'static str),
    /// Compiled, but not linked.
    Object,
}

impl Signature {
    /// `None` for any other file. One that can't be read gets its error as a case.
    pub fn of(path: &Path) -> Option<Signature> {
        // Opening a pipe would wait for a writer.
        if !path.is_file() {
            return None;
        }
        let mut start = Vec::new();
        File::open(path).ok()?.take(START_BYTES).read_to_end(&mut start).ok()?;
        Signature::of_start(&start)
    }

    pub(super) fn of_start(start: &[u8]) -> Option<Signature> {
        match start {
            // A grid may start with `#!` too, and a word with `MZ`.
            [b'#', b'!', rest @ ..] => {
                let line = rest.split(|&byte| byte == b'\n').next()?;
                let names_a_path = line.contains(&b'/');
                names_a_path.then(|| Signature::Script(String::from_utf8_lossy(line).into()))
            }
            [b'M', b'Z', rest @ ..] if rest.contains(&0) => Some(Signature::Binary("Windows")),
            [0x64, 0x86, _, 0, ..] => Some(Signature::Object),
            [0x7f, b'E', b'L', b'F', ..] if start.get(16) == Some(&1) => Some(Signature::Object),
            [0x7f, b'E', b'L', b'F', ..] => Some(Signature::Binary("Linux")),
            [0xcf, 0xfa, 0xed, 0xfe, ..] if start.get(12) == Some(&1) => Some(Signature::Object),
            [0xcf, 0xfa, 0xed, 0xfe, ..] => Some(Signature::Binary("macOS")),
            [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 1..=9, ..] => Some(Signature::Binary("macOS")),
            _ => None,
        }
    }
}
