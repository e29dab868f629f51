//! Telling an executable from a case. A run bit can't, as every file on a Windows disk has one.

use anyhow::{ensure, Result};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const SCRIPT: &[u8] = b"#!";
/// How this system's binaries start.
const BINARIES: &[&[u8]] = if cfg!(target_os = "macos") {
    &[b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
} else if cfg!(windows) {
    &[b"MZ"]
} else {
    &[b"\x7fELF"]
};
/// Linux reads no more of a script's first line.
const START_BYTES: u64 = 256;

/// Whether the file is a binary, or a script with `#!`. One that could not be started is an error.
pub fn is_executable(file: &Path) -> Result<bool> {
    let mut start = Vec::new();
    // A file that can't be read gets its error as a case.
    let _ = File::open(file).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    let name = file.display();
    if start.starts_with(SCRIPT) {
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
        ensure!(!first_line.contains(&b'\r'), "{name} can't be run until its line ends are LF");
    } else if !BINARIES.iter().any(|mark| start.starts_with(mark)) {
        return Ok(false);
    }
    let may_run = which::which(Path::new(".").join(file)).is_ok();
    ensure!(may_run, "{name} can't be run until it has a run bit, which chmod +x gives");
    Ok(true)
}
