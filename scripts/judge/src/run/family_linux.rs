//! The processes below the runner, on Linux. It adopts their orphans, so none can slip away.

use super::Sample;
use procfs::process::{all_processes, Process, Stat};
use rustix::process::{getpid, kill_process, set_child_subreaper, wait, Pid, Signal, WaitOptions};
use std::time::{Duration, Instant};

pub struct Family {
    /// Some kernels don't list a process's children, and then every process has to be asked.
    lists_children: bool,
    last_total: u64,
}

impl Family {
    pub fn new() -> Family {
        // Without this, orphans are still killed with their process group.
        let _ = set_child_subreaper(Some(getpid()));
        let children = Process::myself().and_then(|me| me.task_main_thread()?.children());
        Family { lists_children: children.is_ok(), last_total: 0 }
    }

    pub fn sample(&mut self) -> Sample {
        let members = self.members();
        let largest = members.iter().map(|stat| stat.rss * procfs::page_size()).max().unwrap_or(0);
        let total = if members.len() > 1 { shared_out_memory(&members) } else { 0 };
        // Shares shift while they are read, so a total counts only once it has been seen twice.
        let steady_total = total.min(std::mem::replace(&mut self.last_total, total));
        let ticks = |stat: &Stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        let milliseconds =
            members.iter().map(ticks).sum::<u64>() * 1000 / procfs::ticks_per_second();
        Sample {
            memory: largest.max(steady_total),
            cpu: Duration::from_millis(milliseconds),
            is_ready: Some(members.iter().any(is_ready)),
        }
    }

    pub fn kill(&mut self) {
        for pid in self.members().iter().filter_map(|stat| Pid::from_raw(stat.pid)) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }

    /// Kills and reaps whatever is left. It gives up on a process that it may not kill.
    pub fn clear(&mut self) {
        self.last_total = 0;
        let started = Instant::now();
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                if started.elapsed() > Duration::from_secs(2) {
                    break;
                }
                self.kill();
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    fn members(&self) -> Vec<Stat> {
        let everyone: Vec<Stat> = match self.lists_children {
            true => Vec::new(),
            false => all_processes()
                .into_iter()
                .flatten()
                .filter_map(|process| process.ok()?.stat().ok())
                .collect(),
        };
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

fn tasks(pid: i32) -> impl Iterator<Item = procfs::process::Task> {
    Process::new(pid).and_then(|process| process.tasks()).into_iter().flatten().flatten()
}

fn is_ready(stat: &Stat) -> bool {
    let is_running = |task: procfs::process::Task| task.stat().is_ok_and(|stat| stat.state == 'R');
    stat.state == 'R' || stat.num_threads > 1 && tasks(stat.pid).any(is_running)
}

/// The memory of several processes, in which a page that they share counts once.
fn shared_out_memory(members: &[Stat]) -> u64 {
    // Between `vfork` and `exec`, a child shows all of its parent's memory as its own.
    let shape = |stat: &Stat| (stat.startstack, stat.vsize, stat.rss);
    let is_borrowing = |child: &Stat| {
        members.iter().any(|parent| parent.pid == child.ppid && shape(parent) == shape(child))
    };
    let share =
        |stat: &Stat| match Process::new(stat.pid).and_then(|process| process.smaps_rollup()) {
            Ok(rollup) => {
                rollup.memory_map_rollup.iter().filter_map(|map| map.extension.map.get("Pss")).sum()
            }
            Err(_) => stat.rss * procfs::page_size(),
        };
    members.iter().filter(|stat| !is_borrowing(stat)).map(share).sum()
}
