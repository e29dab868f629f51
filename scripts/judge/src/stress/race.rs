//! Trying inputs on all cores at once, until one fails.

use super::inputs::{Candidate, Candidates};
use super::tester::{Failure, Tester, Turn};
use super::Progress;
use crate::check::Grader;
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

/// What the workers share. Each takes an input and tries it, until one of them stops.
pub struct Race<'a, 'b> {
    pub tester: &'b Tester<'a>,
    pub candidates: &'b Mutex<Candidates<'a>>,
    pub deadline: Instant,
}

/// What the inputs that were begun have led to.
#[derive(Default)]
pub struct Finish {
    /// In the order of their inputs.
    pub failures: Vec<Failure>,
    /// That of the first input which could not be tried.
    pub error: Option<anyhow::Error>,
}

impl<'a> Race<'a, '_> {
    /// Gives each grader a thread. Runs that have begun still finish.
    pub fn run(&self, graders: &mut [Grader<'a>]) -> Finish {
        let is_alone = graders.len() == 1;
        let is_stopped = AtomicBool::new(false);
        let ends = Mutex::new(Vec::new());
        thread::scope(|scope| {
            for grader in graders {
                scope.spawn(|| {
                    let end = self.work(grader, is_alone, &is_stopped);
                    is_stopped.store(true, Ordering::Relaxed);
                    ends.lock().expect("no thread panics").extend(end);
                });
            }
        });
        (self.tester.plan.show)(None);
        let mut ends = ends.into_inner().expect("no thread panics");
        ends.sort_by_key(|&(place, _)| place);
        let mut finish = Finish::default();
        for (_, end) in ends {
            match end {
                Ok(failure) => finish.failures.push(failure),
                Err(error) => finish.error = finish.error.or(Some(error)),
            }
        }
        finish
    }

    /// Returns the place of any input that has ended the work, and how it has.
    fn work(
        &self,
        grader: &mut Grader<'a>,
        is_alone: bool,
        is_stopped: &AtomicBool,
    ) -> Option<(usize, Result<Failure>)> {
        while !is_stopped.load(Ordering::Relaxed) && Instant::now() < self.deadline {
            let (place, candidate) = self.take()?;
            let turn = Turn { grader, is_alone, place };
            let tried = candidate.and_then(|candidate| self.tester.attempt(turn, candidate));
            if let Some(end) = tried.transpose() {
                return Some((place, end));
            }
        }
        None
    }

    fn take(&self) -> Option<(usize, Result<Candidate<'a>>)> {
        let mut candidates = self.candidates.lock().expect("no thread panics");
        let candidate = candidates.next()?;
        let mut record = self.tester.record();
        let smallest = record.shrinking.map(|failure| failure.bytes);
        let progress = Progress { passed: record.passed(), smallest, deadline: self.deadline };
        (self.tester.plan.show)(Some(progress));
        let place = record.taken;
        record.taken += 1;
        Some((place, candidate))
    }
}
