//! Giving an input a file, so that a command in the report can name it.

use super::MOST_MEGABYTES;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::io::{stdin, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;
use tool_support::signals;
use tool_support::text::fingerprint;

/// Writes an input and any answer, and returns the input's path. The name is `prefix` and a hash of both,
/// so that a later case neither replaces an earlier one nor takes its answer.
pub fn save(folder: &Path, prefix: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let hash = fingerprint(input)[0] ^ answer.map_or(0, |answer| fingerprint(answer)[1]);
    let path = folder.join(format!("{prefix}-{:08x}.in", hash as u32));
    let write = |path: &Path, bytes: &[u8]| {
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes));
        written.with_context(|| format!("cannot save {}", path.display()))
    };
    write(&path, input)?;
    if let Some(answer) = answer {
        write(&path.with_extension("out"), answer)?;
    }
    Ok(path)
}

/// Saves all of stdin as an input, under Cargo's target directory.
pub fn save_stdin(target: &Path) -> Result<PathBuf> {
    if stdin().is_terminal() {
        eprintln!("Waiting for an input; end it with Ctrl-D.");
    }
    // A read would outlast an interrupt, so it gets a thread of its own.
    let reader = thread::spawn(|| {
        let mut input = Vec::new();
        stdin().take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut input).map(|_| input)
    });
    while !reader.is_finished() {
        signals::check()?;
        thread::sleep(Duration::from_millis(1));
    }
    let input = reader.join().expect("no thread panics").context("cannot read stdin")?;
    ensure!(
        input.len() as u64 <= MOST_MEGABYTES << 20,
        "stdin is too large: an input may have at most {MOST_MEGABYTES} MB"
    );
    save(&target.join("stdin"), "stdin", &input, None)
}
