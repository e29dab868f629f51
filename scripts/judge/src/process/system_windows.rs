//! Windows has no sessions, process groups, inherited limits or signals. *Job objects* hold
//! processes together instead, and kill them when they are closed.

use super::windows::crash_name;
use super::{Request, Status, FILE_LIMIT_MB, PATIENCE, PAUSE};
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::thread::sleep;
use std::time::Instant;
use win32job::{ExtendedLimitInfo, Job, JobError};

/// As Linux numbers the signal for a file that is too large.
const SIGXFSZ: i32 = 25;

/// Holds the runner, and so all that it ever starts.
static SESSION: OnceLock<Job> = OnceLock::new();

pub fn start_session() -> Result<(), JobError> {
    let job = new_job()?;
    job.assign_current_process()?;
    SESSION.get_or_init(|| job);
    Ok(())
}

/// A program's stack is set when it is linked, and its files are watched.
pub fn set_limits(_request: &Request) -> Option<u64> {
    None
}

/// What Linux would have ended the program with, if it has written too much to a file.
pub fn file_limit_status(request: &Request) -> Option<Status> {
    let mut files = vec![PathBuf::from(&request.stdout), PathBuf::from(&request.stderr)];
    let entries = request.directory.iter().flat_map(|folder| Path::new(folder).read_dir());
    files.extend(entries.flatten().flatten().map(|entry| entry.path()));
    let is_too_large =
        |file: &PathBuf| file.metadata().is_ok_and(|it| it.len() > FILE_LIMIT_MB << 20);
    files.iter().any(is_too_large).then_some(Status::Killed(SIGXFSZ))
}

pub fn set_apart(_command: &mut Command, _request: &Request) {}

/// A program, and all that it starts.
pub struct Group(Option<Job>);

impl Group {
    /// A process that starts before the job is made is not in it, but still ends with the session.
    pub fn of(leader: &Child) -> Group {
        let job = new_job().ok();
        Group(job.filter(|job| job.assign_process(leader.as_raw_handle() as isize).is_ok()))
    }

    /// It waits for their end, as a file that is open can't be removed.
    pub fn kill(&mut self) {
        let Some(job) = self.0.take() else { return };
        let members = job.query_process_id_list().unwrap_or_default();
        drop(job);
        let started = Instant::now();
        while is_any_alive(&members) && started.elapsed() < PATIENCE {
            sleep(PAUSE);
        }
    }
}

pub fn status(status: ExitStatus) -> Status {
    match status.code().unwrap_or(1) {
        code if crash_name(code).is_some() => Status::Killed(code),
        code => Status::of_exit(code),
    }
}

pub fn signal_name(number: i32) -> Option<&'static str> {
    match number {
        SIGXFSZ => Some("SIGXFSZ"),
        _ => crash_name(number),
    }
}

fn new_job() -> Result<Job, JobError> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
}

fn is_any_alive(processes: &[usize]) -> bool {
    let alive = SESSION.get().and_then(|job| job.query_process_id_list().ok());
    alive.unwrap_or_default().iter().any(|process| processes.contains(process))
}
