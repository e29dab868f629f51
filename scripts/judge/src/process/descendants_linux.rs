//! The processes below the runner, on Linux. It adopts their orphans, so none can slip away.

use super::{Holder, Usage, PATIENCE, PAUSE};
use procfs::process::{all_processes, Process, Stat, Task};
use rustix::process::{getpid, kill_process, set_child_subreaper, wait, Pid, Signal, WaitOptions};
use std::thread::sleep;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Descendants {
    /// Some kernels don't list a process's children, and then every process has to be asked.
    lists_children: bool,
    last_total: u64,
}

impl Descendants {
    pub fn new() -> Descendants {
        // Without this, orphans are still killed with their process group.
        let _ = set_child_subreaper(Some(getpid()));
        let children = Process::myself().and_then(|me| me.task_main_thread()?.children());
        Descendants { lists_children: children.is_ok(), ..Descendants::default() }
    }

    /// What a run starts with.
    pub fn no_usage() -> Usage {
        Usage { asleep: Some(Duration::ZERO), ..Usage::default() }
    }

    /// Brings `usage` up to this time on the run's clock. Returns the largest process.
    pub fn sample(&mut self, usage: &mut Usage, clock: Duration) -> Option<Holder> {
        let members = self.members();
        let cpu = cpu_time(&members);
        let is_asleep = cpu <= usage.cpu && !members.iter().any(is_awake);
        if is_asleep && !members.is_empty() {
            usage.asleep = Some(usage.asleep.unwrap_or_default() + clock - usage.clock);
        }
        usage.clock = clock;
        usage.cpu = usage.cpu.max(cpu);
        usage.memory = usage.memory.max(self.memory(&members));
        let largest = members.into_iter().max_by_key(|stat| stat.rss)?;
        Some(Holder { bytes: largest.rss * procfs::page_size(), name: largest.comm })
    }

    /// The resident bytes of the largest stack. This stops every process for good.
    pub fn largest_stack(&self) -> u64 {
        let members = self.members();
        send(Signal::STOP, &members);
        let stopped = Instant::now();
        let mut largest = 0;
        for pid in members.iter().map(|stat| stat.pid) {
            let pointers = Vec::from_iter(tasks(pid).filter_map(|task| pointer(&task, stopped)));
            let Ok(maps) = Process::new(pid).and_then(|process| process.smaps()) else { continue };
            for map in maps {
                if pointers.iter().any(|at| (map.address.0..map.address.1).contains(at)) {
                    largest = largest.max(map.extension.map.get("Rss").copied().unwrap_or(0));
                }
            }
        }
        largest
    }

    pub fn kill(&mut self) {
        send(Signal::KILL, &self.members());
    }

    /// Kills and reaps whatever is left. It gives up on a process that it may not kill.
    pub fn clear(&mut self) {
        self.last_total = 0;
        let started = Instant::now();
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                if started.elapsed() > PATIENCE {
                    break;
                }
                self.kill();
                sleep(PAUSE);
            }
        }
    }

    fn memory(&mut self, members: &[Stat]) -> u64 {
        let largest = members.iter().map(|stat| stat.rss * procfs::page_size()).max().unwrap_or(0);
        let total = if members.len() > 1 { shared_out_memory(members) } else { 0 };
        // Shares shift while they are read, so a total counts only once it has been seen twice.
        let steady_total = total.min(self.last_total);
        self.last_total = total;
        largest.max(steady_total)
    }

    /// Parents come first.
    fn members(&self) -> Vec<Stat> {
        let everyone = if self.lists_children { Vec::new() } else { every_process() };
        let mut members = Vec::new();
        let mut parents = vec![getpid().as_raw_nonzero().get()];
        while let Some(parent) = parents.pop() {
            let children = if self.lists_children {
                listed_children(parent)
            } else {
                everyone.iter().filter(|stat| stat.ppid == parent).cloned().collect()
            };
            parents.extend(children.iter().map(|child| child.pid));
            members.extend(children);
        }
        members
    }
}

fn every_process() -> Vec<Stat> {
    let Ok(processes) = all_processes() else { return Vec::new() };
    processes.filter_map(|process| process.ok()?.stat().ok()).collect()
}

fn listed_children(parent: i32) -> Vec<Stat> {
    let pids = tasks(parent).filter_map(|task| task.children().ok()).flatten();
    pids.filter_map(|pid| Process::new(pid as i32).ok()?.stat().ok()).collect()
}

fn send(signal: Signal, members: &[Stat]) {
    for pid in members.iter().filter_map(|stat| Pid::from_raw(stat.pid)) {
        let _ = kill_process(pid, signal);
    }
}

/// The CPU time of all their threads, and of the children that they have waited for.
fn cpu_time(members: &[Stat]) -> Duration {
    let ticks_of = |stat: &Stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
    let ticks: u64 = members.iter().map(ticks_of).sum();
    Duration::from_millis(ticks * 1000 / procfs::ticks_per_second())
}

/// A thread that waits for a core (`R`) or for the disk (`D`) is awake. So a busy machine adds no
/// time.
fn is_awake(process: &Stat) -> bool {
    let is_awake = |thread: &Stat| matches!(thread.state, 'R' | 'D');
    is_awake(process) || tasks(process.pid).any(|task| task.stat().is_ok_and(|it| is_awake(&it)))
}

fn tasks(pid: i32) -> impl Iterator<Item = Task> {
    Process::new(pid).and_then(|process| process.tasks()).into_iter().flatten().flatten()
}

/// A thread's stack pointer, which Linux gives once the thread has stopped. `procfs` can read this
/// file only for a thread that is in a system call.
fn pointer(task: &Task, stopped: Instant) -> Option<u64> {
    let path = format!("/proc/{}/task/{}/syscall", task.pid, task.tid);
    while stopped.elapsed() < PATIENCE {
        if let Some(field) = std::fs::read_to_string(&path).ok()?.rsplit(' ').nth(1) {
            return u64::from_str_radix(field.trim_start_matches("0x"), 16).ok();
        }
        sleep(PAUSE);
    }
    None
}

/// The memory of several processes, in which a page that they share counts once.
fn shared_out_memory(members: &[Stat]) -> u64 {
    // Between `vfork` and `exec`, a child shows all of its parent's memory as its own.
    let shape = |stat: &Stat| (stat.startstack, stat.vsize, stat.rss);
    let is_borrowing = |child: &Stat| {
        members.iter().any(|parent| parent.pid == child.ppid && shape(parent) == shape(child))
    };
    let share = |stat: &Stat| {
        let rollup = Process::new(stat.pid).and_then(|process| process.smaps_rollup());
        rollup.map_or(stat.rss * procfs::page_size(), |rollup| {
            rollup.memory_map_rollup.iter().filter_map(|map| map.extension.map.get("Pss")).sum()
        })
    };
    members.iter().filter(|stat| !is_borrowing(stat)).map(share).sum()
}
