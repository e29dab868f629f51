//! Trying inputs on all cores, with the result that trying them in order would give.

use super::inputs::{Input, Inputs};
use crate::folder::Scratch;
use crate::interrupt;
use crate::program::{Kind, Program};
use crate::report::Notes;
use crate::station::Station;
use crate::verdict::{Outcome, Verdict};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::io::{stderr, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// A smaller input counts as too slow only with this margin, so that it fails again on a rerun.
const SLOW_MARGIN: f64 = 1.2;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Failure {
    /// How many inputs came before it.
    pub place: usize,
    pub input: Input,
    pub answer: Vec<u8>,
    pub outcome: Outcome,
}

type Source<'a> = dyn Iterator<Item = Result<Input>> + Send + 'a;

pub struct Search<'a> {
    inputs: &'a Inputs,
    stations: Vec<Station<'a>>,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    taken: usize,
    passed: usize,
    /// The hashes of the inputs that shrinking need not try again.
    dead_ends: HashSet<u64>,
    notes: Notes,
    progress_shown: Option<Instant>,
}

impl<'a> Search<'a> {
    pub fn new(program: &'a Program, inputs: &'a Inputs, scratch: &Scratch) -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let stations = (0..cores).map(|_| Station::new(program, scratch)).collect::<Result<_>>()?;
        Ok(Search { inputs, stations, record: Mutex::default() })
    }

    pub fn passed(&mut self) -> usize {
        self.record().passed
    }

    pub fn add_notes(&mut self, notes: &mut Notes) {
        notes.append(&mut self.record().notes);
    }

    fn record(&mut self) -> &mut Record {
        self.record.get_mut().expect("no thread panics")
    }

    /// The first input that fails. Given a failure to shrink, only its verdict counts as failing.
    pub fn first_failure(
        &mut self,
        source: &mut Source,
        shrinking: Option<&Failure>,
        deadline: Instant,
    ) -> Result<Option<Failure>> {
        if shrinking.is_some_and(|failure| failure.outcome.verdict == Verdict::TooSlow) {
            self.stations.truncate(1);
        }
        let is_command = self.stations[0].program.kind == Kind::Command;
        loop {
            let suspects = self.race(source, shrinking, deadline)?;
            if suspects.is_empty() {
                return Ok(None);
            }
            for suspect in suspects {
                // Runs can slow each other, and commands can spoil each other's files.
                let is_slow = suspect.outcome.verdict == Verdict::TooSlow;
                if self.stations.len() == 1 || !is_command && !is_slow {
                    return Ok(Some(suspect));
                }
                let (place, input) = (suspect.place, suspect.input.clone());
                let again =
                    match attempt(&mut self.stations[0], self.inputs, place, input, shrinking) {
                        Err(_) if interrupt::signal().is_some() && !is_slow => suspect,
                        again => again?,
                    };
                if let Some(failure) = self.record().enter(again, shrinking) {
                    return Ok(Some(failure));
                }
            }
            self.stations.truncate(1);
            let note =
                "An input failed beside other runs but not alone, so the rest ran one at a time.";
            self.record().notes.add("alone", note.to_string());
        }
    }

    /// Runs inputs side by side until one fails. Returns the failures of those begun, in order.
    fn race(
        &mut self,
        source: &mut Source,
        shrinking: Option<&Failure>,
        deadline: Instant,
    ) -> Result<Vec<Failure>> {
        let (inputs, record) = (self.inputs, || self.record.lock().expect("no thread panics"));
        let source = Mutex::new(Some(source));
        let source = || source.lock().expect("no thread panics");
        let take = || {
            let mut source = source();
            let is_new = |input: &Result<Input>| {
                !input.as_ref().is_ok_and(|input| record().dead_ends.contains(&input.hash()))
            };
            let input = source.as_mut().filter(|_| Instant::now() < deadline)?.find(is_new)?;
            let mut record = record();
            record.show_progress(shrinking, deadline);
            record.taken += 1;
            Some((record.taken - 1, input))
        };
        let work = |station: &mut Station| -> Option<Result<Failure>> {
            let found = std::iter::from_fn(take).find_map(|(place, input)| {
                let tried =
                    input.and_then(|input| attempt(station, inputs, place, input, shrinking));
                tried.map(|tried| record().enter(tried, shrinking)).transpose()
            });
            *source() = None;
            found
        };
        let found: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                self.stations.iter_mut().map(|station| scope.spawn(|| work(station))).collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("no thread panics"))
                .collect()
        });
        record().hide_progress();
        // An interrupt that ends one run must not hide what another had already found.
        let ignores_errors = interrupt::signal().is_some() && found.iter().any(Result::is_ok);
        let kept = found.into_iter().filter(|found| found.is_ok() || !ignores_errors);
        let mut failures = kept.collect::<Result<Vec<_>>>()?;
        failures.sort_by_key(|failure| failure.place);
        Ok(failures)
    }
}

/// The result is a real failure only if [`Record::enter`] says so.
fn attempt(
    station: &mut Station,
    inputs: &Inputs,
    place: usize,
    input: Input,
    shrinking: Option<&Failure>,
) -> Result<Failure> {
    let [input_file, answer_file] = ["input", "answer"].map(|name| station.folder.join(name));
    fs::write(&input_file, &input.text).context("cannot write a temporary file")?;
    let answer = inputs.answer(&input, &input_file)?;
    fs::write(&answer_file, &answer).context("cannot write a temporary file")?;
    let is_slow = shrinking.is_some_and(|failure| failure.outcome.verdict == Verdict::TooSlow);
    let time_limit =
        station.program.limits.time.value.mul_f64(if is_slow { SLOW_MARGIN } else { 1.0 });
    let outcome = station.judge(&input_file, &answer_file, time_limit)?;
    Ok(Failure { place, input, answer, outcome })
}

impl Record {
    /// Gives the attempt back if it failed in the way that is wanted.
    fn enter(&mut self, tried: Failure, shrinking: Option<&Failure>) -> Option<Failure> {
        self.notes.add_from(&tried.outcome);
        match shrinking {
            Some(failure) if tried.outcome.verdict != failure.outcome.verdict => {
                _ = self.dead_ends.insert(tried.input.hash())
            }
            None if tried.outcome.verdict == Verdict::Accepted => self.passed += 1,
            _ => return Some(tried),
        }
        None
    }

    fn show_progress(&mut self, shrinking: Option<&Failure>, deadline: Instant) {
        if self.progress_shown.is_some_and(|shown| shown.elapsed() < PROGRESS_INTERVAL)
            || !stderr().is_terminal()
        {
            return;
        }
        self.progress_shown = Some(Instant::now());
        let state = match shrinking {
            Some(failure) => format!("down to {} bytes", failure.input.text.len()),
            None => format!("{} inputs passed", self.passed),
        };
        let left = deadline.saturating_duration_since(Instant::now()).as_secs();
        let _ = write!(stderr(), "\r{:50}", format!("{state}, {left} s left"));
    }

    fn hide_progress(&mut self) {
        if self.progress_shown.take().is_some() {
            let _ = write!(stderr(), "\r{:50}\r", "");
        }
    }
}
