//! The runner's own process: it starts each command, watches it, and kills all that it leaves.

use super::descendants::Descendants;
use super::{lines_of, system, Limit, Measured, Request, TICK};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::time::{Duration, Instant};
use tool_support::signals;
use wait4::{ResUse, Wait4};

/// The least time between two looks at a tool's usage. Each slows a large process a little.
const TOOL_SAMPLE_INTERVAL: Duration = Duration::from_millis(200);

/// Answers requests until stdin ends, which it does however `judge.sh` ends.
pub fn serve() -> Result<()> {
    signals::listen()?;
    system::start_session().context("cannot start a session")?;
    let mut descendants = Descendants::new();
    let requests = lines_of(io::stdin());
    let waiter = Waiter::start();
    while let Ok(line) = requests.recv() {
        let request: Request = serde_json::from_str(&line)?;
        let measured = run(&request, &mut descendants, &waiter, &requests);
        signals::check()?;
        let reply = measured.map_err(|error| format!("{error:#}"));
        let line = serde_json::to_string(&reply)? + "\n";
        io::stdout().write_all(line.as_bytes())?;
    }
    Ok(())
}

fn run(
    request: &Request,
    descendants: &mut Descendants,
    waiter: &Waiter,
    requests: &Receiver<String>,
) -> Result<Measured> {
    let stack_cap = system::set_limits(request);
    let mut command = command_for(request)?;
    let started = Instant::now();
    let program = Path::new(&request.words[0]);
    let child = command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
    let mut group = system::Group::of(&child);
    waiter.children.send(child)?;

    let mut usage = Descendants::no_usage();
    let mut broken = None;
    let mut stack = 0;
    let mut largest = None;
    let ending = loop {
        match waiter.endings.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => {}
            ending => break ending?,
        }
        let clock = started.elapsed();
        let is_due = !request.is_tool || clock >= usage.clock + TOOL_SAMPLE_INTERVAL;
        if broken.is_none() && is_due {
            largest = largest.max(descendants.sample(&mut usage, clock));
            broken = request.limits.broken_by(&usage);
            if broken == Some(Limit::Memory) {
                stack = descendants.largest_stack();
            }
        }
        let is_abandoned = requests.try_recv() == Err(TryRecvError::Disconnected);
        let is_over = broken.is_some() || system::file_limit_status(request).is_some();
        if is_over || is_abandoned || signals::received().is_some() {
            group.kill();
            descendants.kill();
        }
    };
    group.kill();
    descendants.clear();

    // Samples can miss a short peak, and the system's own count misses all but one process.
    let ResUse { status, rusage } = ending.account.context("cannot wait for the program")?;
    usage.memory = usage.memory.max(rusage.maxrss);
    usage.cpu = usage.cpu.max(rusage.utime + rusage.stime);
    usage.clock = ending.at - started;
    let broken_in_the_end = request.limits.broken_by(&usage);
    // A program that was stopped for time may have finished just before, and is then in time.
    if broken.is_none() || broken_in_the_end.is_none() {
        broken = broken_in_the_end;
    }
    let largest_process = largest.map(|process| process.name);
    let status = system::file_limit_status(request).unwrap_or(system::status(status));
    Ok(Measured { status, broken, usage, stack, largest_process, stack_cap })
}

fn command_for(request: &Request) -> Result<Command> {
    let create = |path| {
        File::create(path).with_context(|| format!("cannot write {}", Path::new(path).display()))
    };
    let stdin = match &request.stdin {
        Some(path) => Stdio::from(File::open(path)?),
        None => Stdio::null(),
    };
    let mut command = Command::new(&request.words[0]);
    command
        .args(&request.words[1..])
        .envs(request.variables.iter().cloned())
        .stdin(stdin)
        .stdout(create(&request.stdout)?)
        .stderr(create(&request.stderr)?);
    if let Some(directory) = &request.directory {
        command.current_dir(directory).env("PWD", directory);
    }
    system::set_apart(&mut command, request);
    Ok(command)
}

struct Ending {
    account: io::Result<ResUse>,
    at: Instant,
}

/// A thread of its own sees each child's end at once, while the runner samples.
struct Waiter {
    children: Sender<Child>,
    endings: Receiver<Ending>,
}

impl Waiter {
    fn start() -> Waiter {
        let (children, started) = channel::<Child>();
        let (ended, endings) = channel();
        std::thread::spawn(move || {
            for mut child in started {
                let account = child.wait4();
                let _ = ended.send(Ending { account, at: Instant::now() });
            }
        });
        Waiter { children, endings }
    }
}
