//! Trying inputs on all cores, with the result that trying them in order would give.

use super::{Progress, Record, Stress};
use crate::cases::CaseText;
use crate::check::{Checker, Outcome, Verdict};
use crate::program::Kind;
use anyhow::Result;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;
use tool_support::signals;

pub struct Failure {
    /// How many inputs came before it.
    pub place: usize,
    pub outcome: Outcome,
}

type Source<'a> = dyn Iterator<Item = Result<CaseText>> + Send + 'a;

impl Stress<'_> {
    /// The first input that fails. While a failure is shrunk, only its verdict counts as failing.
    pub(super) fn first_failure(
        &mut self,
        source: &mut Source,
        deadline: Instant,
    ) -> Result<Option<Failure>> {
        loop {
            let suspects = self.race(source, deadline)?;
            if suspects.is_empty() {
                return Ok(None);
            }
            for suspect in suspects {
                // Runs can slow each other, and commands can spoil each other's files.
                let is_slow = suspect.outcome.verdict() == Verdict::TooSlow;
                let is_command = self.checkers[0].program.kind == Kind::Command;
                if self.checkers.len() == 1 || !is_command && !is_slow {
                    return Ok(Some(suspect));
                }
                let outcome = match self.checkers[0].judge(suspect.outcome.case.clone()) {
                    Err(_) if signals::received().is_some() && !is_slow => suspect.outcome,
                    again => again?,
                };
                if let Some(outcome) = self.record.enter(outcome) {
                    return Ok(Some(Failure { place: suspect.place, outcome }));
                }
            }
            self.checkers.truncate(1);
            self.record.went_alone = true;
        }
    }

    /// Runs inputs side by side until one fails. Returns the failures of those begun, in order.
    fn race(&mut self, source: &mut Source, deadline: Instant) -> Result<Vec<Failure>> {
        let (inputs, show) = (&self.inputs, self.show);
        let shared = Mutex::new((Some(source), &mut self.record));
        let shared = || shared.lock().expect("no thread panics");
        let take = || {
            let (source, record) = &mut *shared();
            let is_new = |case: &Result<CaseText>| {
                !case.as_ref().is_ok_and(|case| record.dead_ends.contains(&case.input))
            };
            let case = source.as_mut().filter(|_| Instant::now() < deadline)?.find(is_new)?;
            let smallest = record.shrinking.map(|(_, bytes)| bytes);
            show(Some(Progress { passed: record.passed, smallest, deadline }));
            record.taken += 1;
            Some((record.taken - 1, case))
        };
        let work = |checker: &mut Checker| -> Option<Result<Failure>> {
            let found = std::iter::from_fn(take).find_map(|(place, case)| {
                let tried = case.and_then(|case| checker.judge(inputs.answered(case)?));
                let failed = tried.map(|outcome| shared().1.enter(outcome)).transpose()?;
                Some(failed.map(|outcome| Failure { place, outcome }))
            });
            shared().0 = None;
            found
        };
        let found: Vec<_> = thread::scope(|scope| {
            let workers = self.checkers.iter_mut().map(|checker| scope.spawn(|| work(checker)));
            let workers = Vec::from_iter(workers).into_iter();
            workers.filter_map(|worker| worker.join().expect("no thread panics")).collect()
        });
        show(None);
        // An interrupt that ends one run must not hide what another had already found.
        let ignores_errors = signals::received().is_some() && found.iter().any(Result::is_ok);
        let kept = found.into_iter().filter(|found| found.is_ok() || !ignores_errors);
        let mut failures = kept.collect::<Result<Vec<_>>>()?;
        failures.sort_by_key(|failure| failure.place);
        Ok(failures)
    }
}

impl Record {
    /// Gives the outcome back if it failed in the way that is wanted.
    fn enter(&mut self, outcome: Outcome) -> Option<Outcome> {
        self.caveat = outcome.run.as_ref().and_then(|run| run.measured.caveat);
        match self.shrinking {
            Some((verdict, _)) if outcome.verdict() != verdict => {
                self.dead_ends.insert(outcome.case.input);
            }
            None if outcome.verdict() == Verdict::Accepted => self.passed += 1,
            _ => return Some(outcome),
        }
        None
    }
}
