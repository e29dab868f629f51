//! Windows has no sessions, process groups, inherited limits or signals.

use super::{Caveat, Request, Status};
use std::io;
use std::process::{Command, ExitStatus};

pub fn leave_terminal() -> io::Result<()> {
    Ok(())
}

pub fn set_limits(_request: &Request) -> Option<Caveat> {
    Some(Caveat::NoLimits)
}

pub fn set_apart(_command: &mut Command) {}

pub fn kill_group(_leader: u32) {}

pub fn status(status: ExitStatus) -> Status {
    Status::of_exit(status.code().unwrap_or(1))
}

pub fn signal_name(_number: i32) -> Option<&'static str> {
    None
}
