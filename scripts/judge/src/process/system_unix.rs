//! Sessions, limits and signals on Unix.

use super::{Caveat, Request, FILE_LIMIT_MB};
use rustix::process::{
    getrlimit, kill_process_group, setrlimit, setsid, Pid, Resource, Rlimit, Signal,
};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

/// Each new thread reserves as much as the stack's limit, so a larger one is lifted instead.
const LARGEST_STACK_LIMIT: u64 = 4 << 30;

/// In a new session, opening `/dev/tty` fails at once.
pub fn leave_terminal() -> io::Result<()> {
    Ok(setsid().map(drop)?)
}

/// Sets the limits that the next program inherits. Returns what could not be done.
pub fn set_limits(request: &Request) -> Option<Caveat> {
    set_limit(Resource::Core, 0);
    set_limit(Resource::Fsize, FILE_LIMIT_MB << 20);
    let wanted = Some(request.stack_megabytes << 20).filter(|&bytes| bytes <= LARGEST_STACK_LIMIT);
    let megabytes = set_limit(Resource::Stack, wanted.unwrap_or(u64::MAX)).div_ceil(1 << 20);
    (megabytes < request.limits.megabytes).then_some(Caveat::SmallStack { megabytes })
}

/// Gets as near as the system allows, and returns the limit that then holds.
fn set_limit(resource: Resource, wanted: u64) -> u64 {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX))).filter(|&limit| limit != u64::MAX);
    let _ = setrlimit(resource, Rlimit { current, maximum });
    getrlimit(resource).current.unwrap_or(u64::MAX)
}

pub fn set_apart(command: &mut Command) {
    command.process_group(0);
    // Asking for a group, even the same one, makes the standard library fork. Otherwise the child
    // borrows the runner's memory until it starts, and Linux counts that towards its peak.
    #[cfg(target_os = "linux")]
    command.gid(rustix::process::getgid().as_raw());
}

pub fn kill_group(leader: u32) {
    if let Some(group) = Pid::from_raw(leader as i32) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

pub fn status(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or(0))
}

pub fn signal_name(number: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(number)
}
