//! A measured run of one program. Only this module knows how a system handles processes.
//!
//! Programs are started by a runner: a second copy of the judge, which does nothing else. It has no
//! terminal for a program to hang on, every process below it belongs to the current run, and it
//! stays small, so that its memory is not counted as the program's.

#[cfg_attr(target_os = "linux", path = "family_linux.rs")]
mod family;
mod runner;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(windows, path = "system_windows.rs")]
mod system;

pub use runner::serve;
pub use system::signal_name;

use crate::interrupt;
use anyhow::{anyhow, bail, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::time::Duration;

pub const RUNNER_FLAG: &str = "--runner";
/// Stops a runaway program from filling the disk.
pub const FILE_LIMIT_MB: u64 = 256;
/// How often a waiting thread looks at a program, or for an interrupt.
const TICK: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub words: Vec<OsString>,
    pub directory: OsString,
    pub stdin: Option<OsString>,
    pub stdout: OsString,
    pub stderr: OsString,
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limit {
    Time,
    Memory,
}

#[derive(Serialize, Deserialize)]
pub struct Measured {
    /// As a shell gives it.
    pub status: i32,
    /// The limit that it passed first.
    pub passed: Option<Limit>,
    pub wall: Duration,
    pub cpu: Duration,
    /// The share of the time in which it was running, or would have been on a free core.
    pub ready_share: Option<f64>,
    /// In bytes, for all its processes together.
    pub peak_memory: u64,
    /// What this system could not measure or cap.
    pub caveats: Vec<String>,
}

/// A program's processes at one moment.
#[derive(Default)]
struct Sample {
    memory: u64,
    cpu: Duration,
    is_ready: Option<bool>,
}

/// The judge's end of a runner. They exchange lines of JSON.
pub struct Runner {
    process: Child,
    replies: Receiver<String>,
}

impl Runner {
    pub fn start() -> Result<Runner> {
        let mut command = Command::new(std::env::current_exe().context("cannot find the judge")?);
        command.arg(RUNNER_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context("cannot start a runner")?;
        let lines = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Runner { process, replies })
    }

    pub fn run(&mut self, request: &Request) -> Result<Measured> {
        let line = serde_json::to_string(request)? + "\n";
        let requests = self.process.stdin.as_mut().expect("it is piped");
        requests.write_all(line.as_bytes()).context("the runner was killed")?;
        loop {
            interrupt::check()?;
            match self.replies.recv_timeout(TICK) {
                Ok(reply) => {
                    return serde_json::from_str::<Result<_, String>>(&reply)?
                        .map_err(|error| anyhow!(error))
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("the runner was killed"),
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes its stdin, on which it kills any program and ends.
        let _ = self.process.wait();
    }
}
