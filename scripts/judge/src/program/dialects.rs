//! Finding a *dialect* in which a source compiles: a standard or an edition, with one compiler.
//!
//! The first choice is tried alone, as it nearly always works. The others then share the cores.

use super::build::{Build, Started};
use super::error::{BuildError, Built, CompileError};
use super::event::Event;
use super::kept::Kept;
use crate::process;
use anyhow::Result;
use std::collections::VecDeque;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;

pub(super) struct Dialect {
    /// Such as `C++20`.
    pub name: String,
    /// A newer dialect has larger headers, and takes longer.
    pub year: u32,
    /// The command that compiles, less its output.
    pub words: Vec<OsString>,
}

/// The dialect that worked.
pub(super) struct Choice {
    /// Its place among the dialects.
    pub place: usize,
    pub program: PathBuf,
}

/// Takes the dialects in the order of choice, and returns the first that works. If none does, the
/// error is that of the one which fits best.
pub(super) fn first_that_works(build: &mut Build, dialects: &[Dialect]) -> Built<Choice> {
    let error = match build.run(command(build, dialects, 0)) {
        Ok(_) => return Ok(chosen(build, dialects, 0)),
        Err(BuildError::Refused(error)) if error.excess.is_none() => error,
        Err(error) => return Err(error),
    };
    show_retry(build, dialects, &error);
    best_of_the_rest(build, dialects, Some(error))
}

/// As [`first_that_works`], but it starts with a precompiled header from `kept`. That only saves time:
/// if the file is refused with it, every dialect is tried without it.
pub(super) fn first_that_works_with(
    build: &mut Build,
    dialects: &[Dialect],
    kept: &Kept,
) -> Built<Choice> {
    let mut quick = command(build, dialects, 0);
    quick.extend(kept.include_flags());
    let choice = match build.run(quick) {
        Ok(_) => return Ok(chosen(build, dialects, 0)),
        Err(BuildError::Refused(error)) if error.excess.is_none() => {
            show_retry(build, dialects, &error);
            best_of_the_rest(build, dialects, None)?
        }
        Err(_) => first_that_works(build, dialects)?,
    };
    if choice.place == 0 {
        kept.discard();
    }
    Ok(choice)
}

fn show_retry(build: &Build, dialects: &[Dialect], error: &CompileError) {
    let next = dialects[1..].iter().map(|dialect| &dialect.name[..]).collect();
    (build.settings.show)(&Event::Retry { failed: &dialects[0].name, error, next });
}

/// `best` is the error of the first dialect, if that has been tried.
fn best_of_the_rest(
    build: &mut Build,
    dialects: &[Dialect],
    mut best: Option<Box<CompileError>>,
) -> Built<Choice> {
    let untried = usize::from(best.is_some())..dialects.len();
    let mut pool = Pool::new(dialects, untried.clone());
    for place in untried {
        match pool.wait_for(place, build) {
            Ok(()) => return Ok(chosen(build, dialects, place)),
            Err(BuildError::Refused(error)) if error.excess.is_none() => match &mut best {
                Some(best) => best.yield_to_better_fit(*error, &dialects[place].name),
                None => best = Some(error),
            },
            Err(error) => return Err(error),
        }
    }
    Err(BuildError::Refused(best.expect("there is a dialect")))
}

fn chosen(build: &mut Build, dialects: &[Dialect], place: usize) -> Choice {
    if place > 0 {
        build.facts.dialect = Some(dialects[place].name.clone());
    }
    Choice { place, program: program(build, place) }
}

fn program(build: &Build, place: usize) -> PathBuf {
    build.folder().join(format!("program{place}")).with_extension(EXE_EXTENSION)
}

fn command(build: &Build, dialects: &[Dialect], place: usize) -> Vec<OsString> {
    let mut words = dialects[place].words.clone();
    words.extend(["-o".into(), program(build, place).into()]);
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
    started: Started,
}

impl<'a> Pool<'a> {
    fn new(dialects: &'a [Dialect], places: Range<usize>) -> Self {
        let mut waiting = Vec::from_iter(places);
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
        let started = build.start(command(build, self.dialects, choice), &choice.to_string())?;
        self.running.push(Attempt { choice, started });
        Ok(())
    }

    fn collect_ended(&mut self, build: &Build) -> Result<()> {
        for mut attempt in std::mem::take(&mut self.running) {
            match build.poll(&mut attempt.started)? {
                Some(said) => self.results[attempt.choice] = Some(said.map(drop)),
                None => self.running.push(attempt),
            }
        }
        Ok(())
    }
}
