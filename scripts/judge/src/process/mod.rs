//! Running one command under limits. Only this part knows how a system handles processes.
//!
//! Commands are started by a runner: a second copy of this program, which does nothing else. It has no
//! terminal for a program to hang on, every process below it belongs to the current run, and it
//! stays small, so that its memory is not counted as the program's.

mod clock;
#[cfg_attr(all(target_os = "linux", not(feature = "as-on-a-mac")), path = "descendants_linux.rs")]
mod descendants;
mod environment;
mod limits;
mod runner;
mod status;
#[cfg_attr(unix, path = "system_unix.rs")]
#[cfg_attr(windows, path = "system_windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod tool;
pub mod windows;

pub use clock::long_wait;
pub use environment::Environment;
pub use limits::{Limit, Limits, Seconds, Usage};
pub use runner::serve;
pub use status::Status;

use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::time::Duration;
use tool_support::signals;

pub const RUNNER_FLAG: &str = "--runner";
/// Stops a runaway program from filling the disk.
pub const FILE_LIMIT_MB: u64 = 256;
/// With a stack this much over the memory limit, endless recursion is measured before it crashes.
pub const STACK_HEADROOM_MB: u64 = 64;
/// How long a process gets to obey a signal, and how often it is looked at meanwhile.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(1);
/// How often a waiting thread looks at a program, or for an interrupt.
const TICK: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// Names and values to add to the environment.
    pub variables: Vec<(String, OsString)>,
    /// `None` is the current folder.
    pub directory: Option<OsString>,
    pub stdin: Option<OsString>,
    pub stdout: OsString,
    pub stderr: OsString,
    pub limits: Limits,
    pub stack_megabytes: u64,
    /// Whether it works for us. Its usage is then measured roughly, which is quicker.
    pub is_tool: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Measured {
    pub status: Status,
    /// The limit that it broke first.
    pub broken: Option<Limit>,
    pub usage: Usage,
    /// The bytes in its largest stack when it was stopped for its memory, where the system tells.
    pub stack: u64,
    /// The name of the process that was seen to hold the most memory.
    pub largest_process: Option<String>,
    /// The megabytes to which the system has capped its stack, if that is less than was asked for.
    pub stack_cap: Option<u64>,
}

impl Measured {
    pub fn has_succeeded(&self) -> bool {
        self.status == Status::Success && self.broken.is_none()
    }
}

/// One process in a sample.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Holder {
    bytes: u64,
    name: String,
}

/// Our end of a runner. They exchange lines of JSON.
pub struct Runner {
    process: Child,
    replies: Receiver<String>,
}

impl Runner {
    /// Every command that it runs inherits `environment`.
    pub fn start(environment: Environment) -> Result<Runner> {
        let mut command =
            Command::new(std::env::current_exe().context("cannot find our own program")?);
        command.arg(RUNNER_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        environment.apply(&mut command);
        let mut process = command.spawn().context("cannot start a runner")?;
        let replies = lines_of(process.stdout.take().expect("it is piped"));
        Ok(Runner { process, replies })
    }

    pub fn run(&mut self, request: &Request) -> Result<Measured> {
        self.send(request)?;
        self.wait()
    }

    /// Waits for the command that was sent.
    pub fn wait(&mut self) -> Result<Measured> {
        loop {
            if let Some(measured) = self.poll()? {
                return Ok(measured);
            }
        }
    }

    /// Starts a command, and does not wait for it.
    pub fn send(&mut self, request: &Request) -> Result<()> {
        let line = serde_json::to_string(request)? + "\n";
        let requests = self.process.stdin.as_mut().expect("it is piped");
        requests.write_all(line.as_bytes()).context("the runner was killed")
    }

    /// Waits a moment for the command that was sent. `None` if it is still running.
    pub fn poll(&mut self) -> Result<Option<Measured>> {
        signals::check()?;
        let line = match self.replies.recv_timeout(TICK) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => bail!("the runner was killed"),
        };
        match serde_json::from_str::<Result<Measured, String>>(&line)? {
            Ok(measured) => Ok(Some(measured)),
            Err(error) => bail!(error),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes its stdin, on which it kills any program and ends.
        let _ = self.process.wait();
    }
}

/// How many commands can run side by side.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Unlike a pipe, a channel can be waited on for a limited time.
fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    let lines = BufReader::new(pipe).lines();
    std::thread::spawn(move || {
        for line in lines.map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}
