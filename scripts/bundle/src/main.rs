//! The bundler behind `scripts/bundle.sh`. It edits the original text at the places that a parser
//! finds, so comments and layout survive, and it refuses what it can't carry over unchanged.

mod arguments;
mod javascript;
mod modules;
mod paths;
mod project;
mod rust;
mod source;
mod submissions;
mod trim;
mod workshop;

use crate::arguments::Arguments;
use crate::project::Project;
use crate::workshop::Workshop;
use anyhow::{bail, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::ffi::OsString;
use std::io::{stderr, stdout, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;

const SIGHUP: i32 = 1;

fn main() -> ExitCode {
    let signal = Arc::new(AtomicUsize::new(0));
    let status = bundle(&Vec::from_iter(std::env::args_os().skip(1)), &signal);
    ExitCode::from(match (signal.load(Ordering::SeqCst), status) {
        (0, Ok(status)) => status,
        (0, Err(error)) => {
            complain(&format!("{error:#}"));
            1
        }
        (signal, _) => 128 + signal as u8,
    })
}

/// Returns the exit status.
fn bundle(words: &[OsString], signal: &Arc<AtomicUsize>) -> Result<u8> {
    // A signal only raises a flag, so that temporary files are removed in the usual way.
    for number in [SIGINT, SIGTERM].into_iter().chain(cfg!(unix).then_some(SIGHUP)) {
        signal_hook::flag::register_usize(number, Arc::clone(signal), number as usize)?;
    }
    let [root, target, _script, words @ ..] = words else {
        bail!("start this program through scripts/bundle.sh");
    };
    let project = Project::load(root.as_ref(), target.as_ref())?;
    match Arguments::parse(words, &project) {
        Ok(Some(arguments)) => {
            let wanted = arguments.wanted();
            submissions::remove_old(&project, &wanted)?;
            let workshop = Workshop::new(&project, signal)?;
            Ok(u8::from(!submissions::write(&workshop, &wanted, arguments.language)?))
        }
        Ok(None) => Ok(writeln!(stdout(), "{}", arguments::help(&project)).map(|()| 0)?),
        Err(error) => {
            complain(&error.to_string());
            Ok(2)
        }
    }
}

fn complain(message: &str) {
    let _ = writeln!(stderr(), "bundle.sh: {}", message.trim_end());
}
