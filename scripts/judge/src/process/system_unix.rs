//! Sessions, limits and signals on Unix.

use super::{Request, Status, FILE_LIMIT_MB};
use rustix::process::{
    getrlimit, kill_process_group, setrlimit, setsid, Pid, Resource, Rlimit, Signal,
};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

/// Each new thread reserves as much as the stack's limit, so a larger one is lifted instead.
const LARGEST_STACK_LIMIT: u64 = 4 << 30;
const UNLIMITED: u64 = u64::MAX;

/// In a new session, opening `/dev/tty` fails at once.
pub fn start_session() -> io::Result<()> {
    setsid()?;
    Ok(())
}

/// Sets the limits that the next program inherits. Returns the megabytes of a stack that falls short.
pub fn set_limits(request: &Request) -> Option<u64> {
    set_limit(Resource::Core, 0);
    set_limit(Resource::Fsize, FILE_LIMIT_MB << 20);
    let mut wanted = request.stack_megabytes << 20;
    if wanted > LARGEST_STACK_LIMIT {
        wanted = UNLIMITED;
    }
    let megabytes = set_limit(Resource::Stack, wanted).div_ceil(1 << 20);
    if megabytes < request.limits.megabytes.min(request.stack_megabytes) {
        return Some(megabytes);
    }
    None
}

/// Gets as near as the system allows, and returns the limit that then holds.
fn set_limit(resource: Resource, wanted: u64) -> u64 {
    let maximum = getrlimit(resource).maximum;
    let current = match wanted.min(maximum.unwrap_or(UNLIMITED)) {
        UNLIMITED => None,
        limit => Some(limit),
    };
    let _ = setrlimit(resource, Rlimit { current, maximum });
    getrlimit(resource).current.unwrap_or(UNLIMITED)
}

/// The system itself ends a program that writes too much.
pub fn file_limit_status(_request: &Request) -> Option<Status> {
    None
}

pub fn set_apart(command: &mut Command, request: &Request) {
    command.process_group(0);
    // Asking for a group, even the same one, makes the standard library fork. Otherwise the child
    // borrows the runner's memory until it starts, and Linux counts that towards its peak.
    if cfg!(target_os = "linux") && !request.is_tool {
        command.gid(rustix::process::getgid().as_raw());
    }
}

/// A program, and all that it starts in its process group.
pub struct Group(Pid);

impl Group {
    pub fn of(leader: &Child) -> Group {
        Group(Pid::from_child(leader))
    }

    pub fn kill(&mut self) {
        let _ = kill_process_group(self.0, Signal::KILL);
    }
}

pub fn status(status: ExitStatus) -> Status {
    match status.code() {
        Some(code) => Status::of_exit(code),
        None => Status::Killed(status.signal().unwrap_or(0)),
    }
}

pub fn signal_name(number: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(number)
}
