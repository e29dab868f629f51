//! What a solution's cases add up to.

use super::failure::code;
use crate::cases::Case;
use crate::check::{Outcome, Verdict};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

/// What kept a solution from being run at all.
#[derive(Clone, Copy)]
pub enum Obstacle {
    CompileError,
    NotJudged,
}

#[derive(Default)]
pub struct Tally<'a> {
    /// The solution's file, if it has one.
    pub source: Option<&'a Path>,
    pub obstacle: Option<Obstacle>,
    /// In the order of the cases.
    pub verdicts: Vec<Verdict>,
    /// The failure with the shortest input.
    pub simplest: Option<(&'a Case<'a>, Outcome)>,
    /// The cases that failed with a verdict other than `??`.
    pub failed_cases: Vec<&'a Case<'a>>,
    /// Any failure but the simplest.
    pub(super) another_failure: Option<&'a Case<'a>>,
    pub(super) slowest: Duration,
    pub(super) most_memory: u64,
    runs: usize,
    empty_outputs: usize,
    silent_failures: usize,
}

impl<'a> Tally<'a> {
    pub fn new(source: Option<&'a Path>) -> Self {
        Tally { source, ..Tally::default() }
    }

    pub fn add(&mut self, case: &'a Case<'a>, outcome: Outcome) {
        let usage = outcome.usage().unwrap_or_default();
        self.slowest = self.slowest.max(usage.time());
        self.most_memory = self.most_memory.max(usage.memory);
        self.runs += usize::from(outcome.run.is_some());
        self.empty_outputs += usize::from(outcome.wrote_nothing());
        self.silent_failures += usize::from(outcome.is_silent_failure());
        self.verdicts.push(outcome.verdict());
        if outcome.verdict() == Verdict::Accepted {
            return;
        }
        if outcome.verdict() != Verdict::Unknown {
            self.failed_cases.push(case);
        }
        match &self.simplest {
            None => self.simplest = Some((case, outcome)),
            Some((displaced, simplest)) if rank(&outcome) < rank(simplest) => {
                self.another_failure = Some(displaced);
                self.simplest = Some((case, outcome));
            }
            Some(_) => self.another_failure = self.another_failure.or(Some(case)),
        }
    }

    pub fn total(&self) -> usize {
        self.verdicts.len()
    }

    pub(super) fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }

    /// How many cases got each other verdict.
    fn failures(&self) -> BTreeMap<Verdict, usize> {
        let mut counts = BTreeMap::new();
        for &verdict in self.verdicts.iter().filter(|&&verdict| verdict != Verdict::Accepted) {
            *counts.entry(verdict).or_default() += 1;
        }
        counts
    }

    pub fn is_clean(&self) -> bool {
        self.obstacle.is_none() && self.simplest.is_none()
    }

    /// Whether the output was empty in every case that was run.
    pub fn wrote_nothing(&self) -> bool {
        self.runs > 0 && self.empty_outputs == self.runs
    }

    /// Whether every run ended well, and yet wrote nothing.
    pub(super) fn is_silent(&self) -> bool {
        self.runs > 0 && self.silent_failures == self.runs
    }

    pub fn line(&self) -> String {
        let mut parts = vec![format!("{} of {} cases passed", self.passed(), self.total())];
        parts.extend(self.counts());
        parts.join(", ")
    }

    /// What to say when time is all that is wrong.
    pub fn on_timeouts(&self) -> Vec<&'static str> {
        let mut lines = Vec::new();
        if !self.failures().keys().eq([&Verdict::TooSlow]) {
            return lines;
        }
        if self.passed() > 0 {
            lines.push("Every case that finished was right.");
        }
        if self.failed_cases.iter().any(|case| case.is_stored()) {
            lines.push("The stored cases include the hardest legal inputs,");
            lines.push("which may be harder than the real judge's.");
        }
        lines
    }

    /// Such as `2 WA`, for each verdict of a failure.
    pub(super) fn counts(&self) -> Vec<String> {
        self.failures()
            .into_iter()
            .map(|(verdict, count)| format!("{count} {}", code(verdict)))
            .collect()
    }
}

/// `??` says nothing about the solution, so any other failure comes first.
fn rank(outcome: &Outcome) -> (bool, usize, &[u8]) {
    let input = &outcome.case.input;
    (outcome.verdict() == Verdict::Unknown, input.len(), input)
}
