//! The processes below the runner, on systems other than Linux. A process that loses its parent is
//! known only if it was seen before, or is still in the runner's session.

use super::{Holder, Usage, PATIENCE, PAUSE};
use std::collections::HashSet;
use std::thread::sleep;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Looking through every process is slow, so only one sample in this many does it.
const SAMPLES_PER_SEARCH: u32 = 5;

/// With its start time, since a number can be given to a new process.
type Identity = (Pid, u64);

pub struct Descendants {
    system: System,
    members: HashSet<Identity>,
    samples: u32,
}

impl Descendants {
    pub fn new() -> Descendants {
        Descendants { system: System::new(), members: HashSet::new(), samples: 0 }
    }

    /// What a run starts with. These systems don't tell sleep from waiting for a core.
    pub fn no_usage() -> Usage {
        Usage::default()
    }

    /// Brings `usage` up to this time on the run's clock. Returns the largest process.
    pub fn sample(&mut self, usage: &mut Usage, clock: Duration) -> Option<Holder> {
        usage.clock = clock;
        if self.samples % SAMPLES_PER_SEARCH == 0 {
            self.search();
        }
        self.samples += 1;
        let pids: Vec<Pid> = self.members.iter().map(|&(pid, _)| pid).collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        let cpu = Duration::from_millis(self.processes().map(Process::accumulated_cpu_time).sum());
        usage.cpu = usage.cpu.max(cpu);
        usage.memory = usage.memory.max(self.processes().map(Process::memory).sum());
        let largest = self.processes().max_by_key(|process| process.memory())?;
        Some(Holder { bytes: largest.memory(), name: largest.name().to_string_lossy().into() })
    }

    /// These systems don't tell.
    pub fn largest_stack(&self) -> u64 {
        0
    }

    pub fn kill(&mut self) {
        self.search();
        for process in self.processes() {
            process.kill();
        }
    }

    /// Kills whatever is left, and waits until it has ended. A run that ended before its first sample
    /// is left to the kill of its process group.
    pub fn clear(&mut self) {
        let started = Instant::now();
        while (self.samples > 0 || !self.members.is_empty()) && started.elapsed() < PATIENCE {
            self.kill();
            // An orphan is a zombie until the system reaps it, but it holds nothing by then.
            if self.processes().all(|process| process.status() == ProcessStatus::Zombie) {
                break;
            }
            sleep(PAUSE);
        }
        self.samples = 0;
        self.members.clear();
    }

    fn processes(&self) -> impl Iterator<Item = &Process> {
        let find = |&(pid, start): &Identity| {
            self.system.process(pid).filter(|found| found.start_time() == start)
        };
        self.members.iter().filter_map(find)
    }

    fn search(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        loop {
            let found = self.system.processes().values().filter(|process| self.is_member(process));
            let found: HashSet<Identity> = found.map(identity).collect();
            if found.is_subset(&self.members) {
                return;
            }
            self.members.extend(found);
        }
    }

    fn is_member(&self, process: &Process) -> bool {
        let runner = Pid::from_u32(std::process::id());
        if process.pid() == runner {
            return false;
        }
        if cfg!(unix) && process.session_id() == Some(runner) {
            return true;
        }
        let Some(parent) = process.parent().and_then(|pid| self.system.process(pid)) else {
            return false;
        };
        let is_ours = parent.pid() == runner || self.members.contains(&identity(parent));
        is_ours && parent.start_time() <= process.start_time()
    }
}

fn identity(process: &Process) -> Identity {
    (process.pid(), process.start_time())
}
