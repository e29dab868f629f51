//! What the judge and the bundler share: how they start and end, the workspace, signals and text.

pub mod signals;
pub mod text;
pub mod workspace;

use crate::workspace::Workspace;
use anyhow::{bail, Result};
use std::env;
use std::ffi::OsString;
use std::io::{stderr, stdout, Write};
use std::path::Path;
use std::process::ExitCode;

/// The whole of a tool's `main`, as `launch.sh` starts it.
///
/// `tool` takes the workspace, the script's path and the user's arguments, and gives the exit
/// status. An error gives the status `failure`, and a signal 128 plus its number.
pub fn main(
    name: &str,
    failure: u8,
    tool: fn(&Workspace, &Path, &[OsString]) -> Result<u8>,
) -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let status = signals::listen().and_then(|()| match &words[..] {
        [flag] if flag == "--locate" => {
            stdout().write_all(env::current_exe()?.as_os_str().as_encoded_bytes())?;
            Ok(0)
        }
        [root, target, script, rest @ ..] => {
            tool(&Workspace::load(root.as_ref(), target.as_ref())?, script.as_ref(), rest)
        }
        _ => bail!("start this program through scripts/{name}"),
    });
    ExitCode::from(match (signals::received(), status) {
        (Some(signal), _) => 128 + signal,
        (None, Ok(status)) => status,
        (None, Err(error)) => {
            complain(name, &format!("{error:#}"));
            failure
        }
    })
}

/// Prints a message from the tool `name` on stderr.
pub fn complain(name: &str, message: &str) {
    for line in format!("{name}: {}", message.trim_end()).lines() {
        let _ = writeln!(stderr(), "{}", text::escape(line));
    }
}
