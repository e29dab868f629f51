//! Windows has no sessions, process groups, inherited limits or signals.

use std::io;
use std::process::{Command, ExitStatus};

pub fn leave_terminal() -> io::Result<()> {
    Ok(())
}

pub fn set_limits(_memory: u64) -> Vec<String> {
    vec!["This system can neither let the stack grow nor cap the size of files.".to_string()]
}

pub fn set_apart(_command: &mut Command) {}

pub fn kill_group(_leader: u32) {}

pub fn status(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}

pub fn signal_name(_number: i32) -> Option<&'static str> {
    None
}
