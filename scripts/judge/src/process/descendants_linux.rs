//! The processes below the runner, on Linux. It adopts their orphans, so none can slip away.

use super::Usage;
use procfs::process::{all_processes, Process, Stat, Task};
use rustix::process::{getpid, kill_process, set_child_subreaper, wait, Pid, Signal, WaitOptions};
use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(1);
/// How long a process gets to obey a signal.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Descendants {
    /// Some kernels don't list a process's children, and then every process has to be asked.
    lists_children: bool,
    last_total: u64,
    /// The nanoseconds that each thread has waited for a core, ended threads included.
    queued: HashMap<i32, u64>,
}

impl Descendants {
    pub fn new() -> Descendants {
        // Without this, orphans are still killed with their process group.
        let _ = set_child_subreaper(Some(getpid()));
        let children = Process::myself().and_then(|me| me.task_main_thread()?.children());
        Descendants { lists_children: children.is_ok(), ..Descendants::default() }
    }

    pub fn sample(&mut self, usage: &mut Usage) {
        let members = self.members();
        let largest = members.iter().map(|stat| stat.rss * procfs::page_size()).max().unwrap_or(0);
        let total = if members.len() > 1 { shared_out_memory(&members) } else { 0 };
        // Shares shift while they are read, so a total counts only once it has been seen twice.
        let steady_total = total.min(std::mem::replace(&mut self.last_total, total));
        usage.memory = usage.memory.max(largest).max(steady_total);

        let ticks = |stat: &Stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        let cpu = members.iter().map(ticks).sum::<u64>() * 1000 / procfs::ticks_per_second();
        usage.cpu = usage.cpu.max(Duration::from_millis(cpu));

        let threads = members.iter().flat_map(|stat| tasks(stat.pid));
        let waits = threads.filter_map(|task| Some((task.tid, task.schedstat().ok()?.run_delay)));
        self.queued.extend(waits);
        usage.queued = self.queued.values().copied().reduce(|a, b| a + b).map(Duration::from_nanos);
    }

    /// The resident bytes of the largest stack. This stops every process for good.
    pub fn largest_stack(&self) -> u64 {
        let (members, started) = (self.signal(Signal::STOP), Instant::now());
        let mut largest = 0;
        for pid in members.iter().map(|stat| stat.pid) {
            let pointers = Vec::from_iter(tasks(pid).filter_map(|task| pointer(&task, started)));
            for map in Process::new(pid).and_then(|process| process.smaps()).into_iter().flatten() {
                if pointers.iter().any(|at| (map.address.0..map.address.1).contains(at)) {
                    largest = largest.max(map.extension.map.get("Rss").copied().unwrap_or(0));
                }
            }
        }
        largest
    }

    pub fn kill(&mut self) {
        self.signal(Signal::KILL);
    }

    /// Kills and reaps whatever is left. It gives up on a process that it may not kill.
    pub fn clear(&mut self) {
        (self.last_total, self.queued) = (0, HashMap::new());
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

    /// Returns the processes that it was sent to.
    fn signal(&self, signal: Signal) -> Vec<Stat> {
        let members = self.members();
        for pid in members.iter().filter_map(|stat| Pid::from_raw(stat.pid)) {
            let _ = kill_process(pid, signal);
        }
        members
    }

    fn members(&self) -> Vec<Stat> {
        let all = (!self.lists_children).then(all_processes).into_iter().flatten().flatten();
        let everyone: Vec<Stat> = all.filter_map(|process| process.ok()?.stat().ok()).collect();
        let (mut members, mut parents) = (Vec::new(), vec![getpid().as_raw_nonzero().get()]);
        while let Some(parent) = parents.pop() {
            let listed = tasks(parent).filter_map(|task| task.children().ok()).flatten();
            let listed = listed.filter_map(|child| Process::new(child as i32).ok()?.stat().ok());
            for child in listed.chain(everyone.iter().filter(|stat| stat.ppid == parent).cloned()) {
                parents.push(child.pid);
                members.push(child);
            }
        }
        members
    }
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
