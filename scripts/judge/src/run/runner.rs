//! The runner's own process: it starts each program, watches it, and kills all that it leaves.

use super::family::Family;
use super::{system, Limit, Measured, Request, Sample, TICK};
use crate::interrupt;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, TryRecvError};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// Answers requests until stdin ends, which it does however the judge ends.
pub fn serve() -> Result<()> {
    system::leave_terminal().context("cannot start a session")?;
    let mut family = Family::new();
    let (sender, requests) = channel();
    std::thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    while let Ok(line) = requests.recv() {
        let reply = run(&serde_json::from_str(&line)?, &mut family, &requests);
        interrupt::check()?;
        let reply = serde_json::to_string(&reply.map_err(|error| format!("{error:#}")))? + "\n";
        if io::stdout().write_all(reply.as_bytes()).is_err() {
            break;
        }
    }
    Ok(())
}

fn run(request: &Request, family: &mut Family, requests: &Receiver<String>) -> Result<Measured> {
    let caveats = system::set_limits(request.memory_limit);
    let (mut child, started) = start(request)?;
    let id = child.id();
    let (sender, ending) = channel();
    std::thread::spawn(move || sender.send((child.wait4(), started.elapsed())));

    let (mut watch, mut passed) = (Watch::default(), None);
    let (ended, wall) = loop {
        let time_left = request.time_limit.checked_sub(started.elapsed());
        match ending.recv_timeout(time_left.unwrap_or(TICK).min(TICK)) {
            Err(RecvTimeoutError::Timeout) => watch.add(family.sample()),
            ended => break ended?,
        }
        passed = passed.or(limit_passed(request, started.elapsed(), watch.peak_memory));
        let is_abandoned = requests.try_recv() == Err(TryRecvError::Disconnected);
        if passed.is_some() || is_abandoned || interrupt::signal().is_some() {
            system::kill_group(id);
            family.kill();
        }
    };
    system::kill_group(id);
    family.clear();

    // Samples can miss a short peak, and the system's own count misses all but one process.
    let ended = ended.context("cannot wait for the program")?;
    let peak_memory = watch.peak_memory.max(ended.rusage.maxrss);
    Ok(Measured {
        status: system::status(ended.status),
        // A program that was stopped for time may have finished just before, and is then in time.
        passed: limit_passed(request, wall, peak_memory).map(|last| passed.unwrap_or(last)),
        wall,
        cpu: watch.cpu.max(ended.rusage.utime + ended.rusage.stime),
        ready_share: (watch.looks > 0).then(|| f64::from(watch.ready) / f64::from(watch.looks)),
        peak_memory,
        caveats,
    })
}

fn start(request: &Request) -> Result<(Child, Instant)> {
    let create = |path| {
        File::create(path).with_context(|| format!("cannot write {}", Path::new(path).display()))
    };
    let mut command = Command::new(&request.words[0]);
    command
        .args(&request.words[1..])
        .current_dir(&request.directory)
        .env("PWD", &request.directory)
        .stdin(
            request.stdin.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from),
        )
        .stdout(create(&request.stdout)?)
        .stderr(create(&request.stderr)?);
    system::set_apart(&mut command);
    let started = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot start {}", Path::new(&request.words[0]).display()))?;
    Ok((child, started))
}

fn limit_passed(request: &Request, wall: Duration, memory: u64) -> Option<Limit> {
    let time = (wall >= request.time_limit).then_some(Limit::Time);
    time.or((memory > request.memory_limit).then_some(Limit::Memory))
}

/// What the samples of one run add up to.
#[derive(Default)]
struct Watch {
    peak_memory: u64,
    cpu: Duration,
    looks: u32,
    ready: u32,
}

impl Watch {
    fn add(&mut self, sample: Sample) {
        self.peak_memory = self.peak_memory.max(sample.memory);
        self.cpu = self.cpu.max(sample.cpu);
        self.looks += u32::from(sample.is_ready.is_some());
        self.ready += u32::from(sample.is_ready == Some(true));
    }
}
