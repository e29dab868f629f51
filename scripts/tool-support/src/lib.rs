//! What `judge.sh` and the bundler share: how they start and end, the workspace, signals and text.

pub mod lines;
pub mod screen;
pub mod signals;
pub mod text;
pub mod tokens;
pub mod workspace;

use crate::workspace::Workspace;
use anyhow::{bail, Context, Result};
use std::env;
use std::ffi::OsString;
use std::io::{stderr, stdout, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

/// Takes the workspace, the script's path and the user's arguments, and gives the exit status.
pub type Tool = fn(&Workspace, &Path, &[OsString]) -> Result<u8>;

/// The whole of a tool's `main`, as `launch.sh` starts it. An error gives the exit status `failure`,
/// and a signal 128 plus its number.
pub fn main(name: &str, failure: u8, tool: Tool) -> ExitCode {
    let ended = start(name, tool);
    if let Some(signal) = signals::received() {
        return ExitCode::from(128 + signal);
    }
    match ended {
        Ok(status) => ExitCode::from(status),
        Err(error) => {
            complain(name, &format!("{error:#}"));
            ExitCode::from(failure)
        }
    }
}

fn start(name: &str, tool: Tool) -> Result<u8> {
    signals::listen()?;
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    match &words[..] {
        [flag] if flag == "--locate" => {
            let program = env::current_exe()?;
            stdout().write_all(program.as_os_str().as_encoded_bytes())?;
            Ok(0)
        }
        [root, target, script, arguments @ ..] => {
            let workspace = Workspace::load(root.as_ref(), target.as_ref())?;
            tool(&workspace, script.as_ref(), arguments)
        }
        _ => bail!("start this program through scripts/{name}"),
    }
}

/// Prints a text in one write, so that a reader such as `head` can't leave between its lines. A
/// reader that has left already is no failure.
pub fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write stdout"),
    }
}

/// Prints a message from the tool `name` on stderr.
pub fn complain(name: &str, message: &str) {
    for line in format!("{name}: {}", message.trim_end()).lines() {
        let _ = writeln!(stderr(), "{}", text::escape(line));
    }
}
