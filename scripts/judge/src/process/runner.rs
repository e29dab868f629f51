//! The runner's own process: it starts each command, watches it, and kills all that it leaves.

use super::descendants::Descendants;
use super::{lines_of, system, Limit, Measured, Request, Usage, TICK};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, TryRecvError};
use std::time::Instant;
use tool_support::signals;
use wait4::Wait4;

/// Answers requests until stdin ends, which it does however the judge ends.
pub fn serve() -> Result<()> {
    signals::listen()?;
    system::leave_terminal().context("cannot start a session")?;
    let (mut descendants, requests) = (Descendants::new(), lines_of(io::stdin()));
    while let Ok(line) = requests.recv() {
        let reply = run(&serde_json::from_str(&line)?, &mut descendants, &requests);
        signals::check()?;
        let reply = serde_json::to_string(&reply.map_err(|error| format!("{error:#}")))? + "\n";
        io::stdout().write_all(reply.as_bytes())?;
    }
    Ok(())
}

fn run(
    request: &Request,
    descendants: &mut Descendants,
    requests: &Receiver<String>,
) -> Result<Measured> {
    let caveat = system::set_limits(request);
    let (mut child, started) = start(request)?;
    let id = child.id();
    let (sender, ending) = channel();
    std::thread::spawn(move || sender.send((child.wait4(), started.elapsed())));

    let (mut usage, mut broken, mut stack) = (Usage::default(), None, 0);
    let (ended, clock) = loop {
        match ending.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => {}
            ended => break ended?,
        }
        if broken.is_none() {
            usage.clock = started.elapsed();
            descendants.sample(&mut usage);
            broken = request.limits.broken_by(&usage);
            if broken == Some(Limit::Memory) {
                stack = descendants.largest_stack();
            }
        }
        let is_abandoned = requests.try_recv() == Err(TryRecvError::Disconnected);
        if broken.is_some() || is_abandoned || signals::received().is_some() {
            system::kill_group(id);
            descendants.kill();
        }
    };
    system::kill_group(id);
    descendants.clear();

    // Samples can miss a short peak, and the system's own count misses all but one process.
    let ended = ended.context("cannot wait for the program")?;
    usage.memory = usage.memory.max(ended.rusage.maxrss);
    usage.cpu = usage.cpu.max(ended.rusage.utime + ended.rusage.stime);
    usage.clock = clock;
    // A program that was stopped for time may have finished just before, and is then in time.
    let broken = request.limits.broken_by(&usage).map(|last| broken.unwrap_or(last));
    Ok(Measured { status: system::status(ended.status), broken, usage, stack, caveat })
}

fn start(request: &Request) -> Result<(Child, Instant)> {
    let create = |path| {
        File::create(path).with_context(|| format!("cannot write {}", Path::new(path).display()))
    };
    let stdin = request.stdin.as_ref().map(File::open).transpose()?;
    let mut command = Command::new(&request.words[0]);
    command
        .args(&request.words[1..])
        .current_dir(&request.directory)
        .env("PWD", &request.directory)
        .envs(request.variable.iter().map(|[name, value]| (name, value)))
        .stdin(stdin.map_or(Stdio::null(), Stdio::from))
        .stdout(create(&request.stdout)?)
        .stderr(create(&request.stderr)?);
    system::set_apart(&mut command);
    let started = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot start {}", Path::new(&request.words[0]).display()))?;
    Ok((child, started))
}
