//! What a solution's cases add up to, and the table that compares solutions.

use super::failure::{code, megabytes, seconds};
use crate::cases::Case;
use crate::check::{Outcome, Verdict};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

#[derive(Default)]
pub struct Tally<'a> {
    /// The solution's file, if it has one.
    pub source: Option<&'a Path>,
    /// What kept it from being run at all, such as `CE`.
    pub obstacle: Option<&'static str>,
    pub passed: usize,
    /// The failure with the shortest input.
    pub simplest: Option<(&'a Case<'a>, Outcome)>,
    failures: BTreeMap<Verdict, usize>,
    slowest: Duration,
    most_memory: u64,
    fails_a_stored_case: bool,
}

impl<'a> Tally<'a> {
    pub fn new(source: Option<&'a Path>) -> Self {
        Tally { source, ..Tally::default() }
    }

    pub fn add(&mut self, case: &'a Case<'a>, outcome: Outcome) {
        let usage = outcome.run.as_ref().map(|run| run.measured.usage).unwrap_or_default();
        self.slowest = self.slowest.max(usage.time());
        self.most_memory = self.most_memory.max(usage.memory);
        if outcome.verdict() == Verdict::Accepted {
            self.passed += 1;
            return;
        }
        *self.failures.entry(outcome.verdict()).or_default() += 1;
        self.fails_a_stored_case = self.fails_a_stored_case || case.is_stored();
        // A missing answer says nothing about the solution, so any other failure comes first.
        let rank = |outcome: &Outcome| (outcome.run.is_none(), outcome.case.input.len());
        if self.simplest.as_ref().map_or(true, |(_, simplest)| rank(&outcome) < rank(simplest)) {
            self.simplest = Some((case, outcome));
        }
    }

    pub fn failed(&self) -> usize {
        self.failures.values().sum()
    }

    pub fn total(&self) -> usize {
        self.passed + self.failed()
    }

    pub fn is_clean(&self) -> bool {
        self.obstacle.is_none() && self.failures.is_empty()
    }

    pub fn line(&self) -> String {
        let passed = format!("{} of {} cases passed", self.passed, self.total());
        [vec![passed], self.counts("without an answer file")].concat().join(", ")
    }

    /// What to say when time is all that is wrong.
    pub fn on_timeouts(&self) -> Vec<&'static str> {
        if !self.failures.keys().eq([&Verdict::TooSlow]) {
            return Vec::new();
        }
        let right = "Every case that finished was right.";
        let hard = [
            "The stored cases include the hardest legal inputs,",
            "which may be harder than the real judge's.",
        ];
        let hard = hard.into_iter().filter(|_| self.fails_a_stored_case);
        (self.passed > 0).then_some(right).into_iter().chain(hard).collect()
    }

    fn counts(&self, no_answer: &str) -> Vec<String> {
        let word = |verdict| if verdict == Verdict::NoAnswer { no_answer } else { code(verdict) };
        self.failures.iter().map(|(&verdict, count)| format!("{count} {}", word(verdict))).collect()
    }

    fn row(&self) -> [String; 6] {
        let mut row = ["-"; 6].map(String::from);
        row[0] = self.source.map_or(String::new(), |path| path.display().to_string());
        row[2] = self.obstacle.unwrap_or("-").into();
        if self.total() > 0 {
            row[1] = format!("{}/{}", self.passed, self.total());
            row[2] = if self.is_clean() { "AC".into() } else { self.counts("??").join(", ") };
            (row[3], row[4]) = (seconds(self.slowest), megabytes(self.most_memory));
        }
        if let Some((case, _)) = &self.simplest {
            row[5] = case.name.display().to_string();
        }
        row
    }
}

/// One row for each solution.
pub fn table(tallies: &[Tally]) -> Vec<String> {
    let heading = ["Solution", "Passed", "Verdicts", "Slowest", "Memory", "Simplest failure"];
    let rows = [vec![heading.map(String::from)], tallies.iter().map(Tally::row).collect()].concat();
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|column| widest(column).unwrap_or(0));
    let line = |[name, passed, verdicts, time, memory, failure]: &[String; 6]| {
        format!("{name:a$}  {passed:>b$}  {verdicts:c$}  {time:>d$}  {memory:>e$}  {failure}")
    };
    rows.iter().map(line).collect()
}
