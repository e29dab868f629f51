//! Finding a *dialect* in which a source compiles: a standard or an edition, with one compiler.
//!
//! The first choice is tried alone, as it nearly always works. The others then share the cores.

use super::build::Build;
use super::error::{BuildError, Built};
use super::event::Event;
use crate::process::{self, Environment, Request, Runner};
use anyhow::Result;
use std::collections::VecDeque;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;

pub(super) struct Dialect {
    /// Such as `C++20`.
    pub name: String,
    /// A newer dialect has larger headers, and takes longer.
    pub year: u32,
    /// The command that compiles, less its output.
    pub words: Vec<OsString>,
}

/// Takes the dialects in the order of choice, and returns the program of the first that works. If
/// none does, the error is that of the one which fits best.
pub(super) fn first_that_works(build: &mut Build, dialects: &[Dialect]) -> Built<PathBuf> {
    let mut best = match build.run(command(build, dialects, 0)) {
        Ok(_) => return Ok(program(build, 0)),
        Err(BuildError::Refused(error)) if error.excess.is_none() => error,
        Err(error) => return Err(error),
    };
    let next = dialects[1..].iter().map(|dialect| &dialect.name[..]).collect();
    (build.settings.show)(&Event::Retry { failed: &dialects[0].name, error: &best, next });
    let mut others = Pool::new(dialects);
    for (choice, dialect) in dialects.iter().enumerate().skip(1) {
        match others.wait_for(choice, build) {
            Ok(()) => {
                build.remarks.dialect = Some(dialect.name.clone());
                return Ok(program(build, choice));
            }
            Err(BuildError::Refused(error)) if error.excess.is_none() => {
                best.yield_to_better_fit(*error, &dialect.name);
            }
            Err(error) => return Err(error),
        }
    }
    Err(BuildError::Refused(best))
}

fn program(build: &Build, choice: usize) -> PathBuf {
    build.folder().join(format!("program{choice}")).with_extension(EXE_EXTENSION)
}

fn command(build: &Build, dialects: &[Dialect], choice: usize) -> Vec<OsString> {
    let mut words = dialects[choice].words.clone();
    words.extend(["-o".into(), program(build, choice).into()]);
    words
}

/// Compiles on all cores. What is still running is stopped when this is dropped.
struct Pool<'a> {
    dialects: &'a [Dialect],
    /// Places in `dialects`. The slowest come first, so that the cores finish together.
    waiting: VecDeque<usize>,
    running: Vec<Attempt>,
    results: Vec<Option<Built<()>>>,
}

struct Attempt {
    choice: usize,
    request: Request,
    runner: Runner,
}

impl<'a> Pool<'a> {
    fn new(dialects: &'a [Dialect]) -> Self {
        let mut waiting = Vec::from_iter(1..dialects.len());
        waiting.sort_by_key(|&choice| std::cmp::Reverse(dialects[choice].year));
        let results = dialects.iter().map(|_| None).collect();
        Pool { dialects, waiting: waiting.into(), running: Vec::new(), results }
    }

    fn wait_for(&mut self, choice: usize, build: &Build) -> Built<()> {
        let cores = process::cores();
        loop {
            if let Some(result) = self.results[choice].take() {
                return result;
            }
            while self.running.len() < cores {
                let Some(next) = self.take_next(choice, cores) else { break };
                self.start(next, build)?;
            }
            self.collect_ended(build)?;
        }
    }

    /// The last free core goes to the dialect that is waited for, unless that has one.
    fn take_next(&mut self, wanted: usize, cores: usize) -> Option<usize> {
        let is_last_core = self.running.len() + 1 == cores;
        match self.waiting.iter().position(|&choice| choice == wanted) {
            Some(place) if is_last_core => self.waiting.remove(place),
            _ => self.waiting.pop_front(),
        }
    }

    fn start(&mut self, choice: usize, build: &Build) -> Result<()> {
        let request = build.request(command(build, self.dialects, choice), &choice.to_string());
        let mut runner = Runner::start(Environment::Short)?;
        runner.send(&request)?;
        self.running.push(Attempt { choice, request, runner });
        Ok(())
    }

    fn collect_ended(&mut self, build: &Build) -> Result<()> {
        for mut attempt in std::mem::take(&mut self.running) {
            match attempt.runner.poll()? {
                Some(measured) => {
                    let said = build.collect(&attempt.request, &measured);
                    self.results[attempt.choice] = Some(said.map(drop));
                }
                None => self.running.push(attempt),
            }
        }
        Ok(())
    }
}
