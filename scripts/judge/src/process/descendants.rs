//! The processes below the runner, on systems other than Linux. A process that loses its parent is
//! known only if it was seen before, or is still in the runner's session.

use super::Usage;
use std::collections::HashSet;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Looking through every process is slow, so only one sample in this many does it.
const SAMPLES_PER_SEARCH: u32 = 5;

pub struct Descendants {
    system: System,
    /// With their start times, since a number can be given to a new process.
    members: HashSet<(Pid, u64)>,
    samples: u32,
}

impl Descendants {
    pub fn new() -> Descendants {
        Descendants { system: System::new(), members: HashSet::new(), samples: 0 }
    }

    pub fn sample(&mut self, usage: &mut Usage) {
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

    /// A run that ended before its first sample is left to the kill of its process group.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.samples) > 0 {
            self.kill();
        }
        self.members.clear();
    }

    fn processes(&self) -> impl Iterator<Item = &Process> {
        let find = |&(pid, start): &(Pid, u64)| {
            self.system.process(pid).filter(|found| found.start_time() == start)
        };
        self.members.iter().filter_map(find)
    }

    fn search(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let runner = Pid::from_u32(std::process::id());
        loop {
            let is_child = |process: &Process| {
                let parent = process.parent().and_then(|parent| self.system.process(parent));
                parent.is_some_and(|parent| {
                    let is_ours = parent.pid() == runner
                        || self.members.contains(&(parent.pid(), parent.start_time()));
                    is_ours && parent.start_time() <= process.start_time()
                })
            };
            let in_session = |process: &Process| cfg!(unix) && process.session_id() == Some(runner);
            let others = self.system.processes().values().filter(|process| process.pid() != runner);
            let found = others.filter(|process| is_child(process) || in_session(process));
            let found: HashSet<_> =
                found.map(|process| (process.pid(), process.start_time())).collect();
            if found.is_subset(&self.members) {
                return;
            }
            self.members.extend(found);
        }
    }
}
