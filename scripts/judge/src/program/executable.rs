//! Whether a file that the user has named is an executable, and why it could not be started.

use crate::cases::Signature;
use crate::process::windows;
use anyhow::{bail, ensure, Result};
use std::path::Path;

/// Whose binaries this system runs.
const SYSTEM: &str = if cfg!(target_os = "macos") {
    "macOS"
} else if cfg!(windows) {
    "Windows"
} else {
    "Linux"
};

/// Whether the file is a binary, or a script with `#!`. One that could not be started is an error.
pub fn is_executable(file: &Path) -> Result<bool> {
    let name = file.display();
    match Signature::of(file) {
        None => return Ok(false),
        Some(Signature::Object) => {
            bail!("{name} is an object file, which can't be run until it is linked; leave out -c")
        }
        Some(Signature::Binary(system)) => {
            ensure!(system == SYSTEM, "{name} was built for {system}, so it can't be run here");
        }
        Some(Signature::Script(line)) => check_script(file, &line)?,
    }
    let may_run = which::which(Path::new(".").join(file)).is_ok();
    ensure!(may_run, "{name} can't be run until it has a run bit, which chmod +x gives");
    Ok(true)
}

/// `line` is what follows its `#!`.
fn check_script(file: &Path, line: &str) -> Result<()> {
    let name = file.display();
    ensure!(
        !windows::is_here(),
        "{name} is a script, and Windows can't start one by its #! line\n\
        Give the command that starts it with --run 'CMD'."
    );
    ensure!(!line.contains('\r'), "{name} can't be run until its line ends are LF");
    for program in programs_named(line) {
        let is_there = which::which(program).is_ok();
        ensure!(is_there, "{name} can't be run, as its #! line names {program}, which is missing");
    }
    Ok(())
}

/// The program that the system starts, and any that `env` is plainly told to start in turn.
fn programs_named(line: &str) -> Vec<&str> {
    let is_plain = |word: &str| !word.starts_with('-') && !word.contains(['=', '$', '"', '\'']);
    match Vec::from_iter(line.split_whitespace().filter(|&word| word != "-S"))[..] {
        [first, second, ..] if first.ends_with("/env") && is_plain(second) => vec![first, second],
        [first, ..] => vec![first],
        [] => Vec::new(),
    }
}
