//! `--stress`: finding an input that a program fails on, and shrinking it.

mod generator;
mod race;
mod record;
mod seeds;
mod stream;
mod tester;
mod variety;

pub use generator::Generator;
pub use record::{Progress, Record, Trial};

use crate::cases::{self, Case};
use crate::check::{Grader, Outcome, Verdict};
use crate::problem::Protocol;
use crate::process;
use anyhow::Result;
use generator::{Candidate, Candidates};
use record::Shrinking;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use tester::Tester;
use tool_support::signals;

/// With a stream of inputs, shrinking gets as long as the search did, but no less than this.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);
/// With seeds, it ends at the first of these.
const SHRINKING_BY_SEEDS: Duration = Duration::from_secs(5);
const SHRINKING_SEEDS: usize = 1000;
/// A smaller input counts as too slow only with this margin, so that it fails again on a rerun.
const SLOW_MARGIN: f64 = 1.2;

pub struct Stress<'a> {
    tester: Tester<'a>,
    graders: Vec<Grader<'a>>,
    /// An error that came beside a failure, and must not hide it.
    deferred_error: Option<anyhow::Error>,
}

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub time: Duration,
    pub seed: u64,
    pub generator: &'a Generator<'a>,
    /// Called before each input with the deadline, and with `None` at each pause.
    pub show: fn(Option<(Progress, Instant)>),
}

impl<'a> Stress<'a> {
    /// Each grader gets a thread.
    pub fn new(plan: Plan<'a>, graders: Vec<Grader<'a>>) -> Self {
        Stress { tester: Tester { plan, record: Mutex::default() }, graders, deferred_error: None }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.tester.record()
    }

    /// Tries the given cases, shortest first, then generated inputs.
    pub fn find(&mut self, cases: &'a [Case<'a>]) -> Result<Option<Trial>> {
        let Plan { time, seed, generator, .. } = self.tester.plan;
        let mut given = Vec::from_iter(cases);
        given.sort_by_cached_key(|case| case.size());
        let deadline = Instant::now() + time;
        let candidates = given.into_iter().map(|case| Ok(Candidate::Given(case)));
        if let Some(failure) = self.first_failure(Box::new(candidates), deadline)? {
            return Ok(Some(failure));
        }
        let passed = self.record().passed();
        self.record().given_passed = Some(passed);
        // Large cases can take a slow program all the time, which must not end the search.
        let deadline = deadline.max(Instant::now() + time / 2);
        self.first_failure(generator.generate(seed)?, deadline)
    }

    /// Moves to the first simpler input with the same verdict, for as long as there is one.
    pub fn shrink(&mut self, failure: &mut Trial) -> Result<()> {
        let Plan { time, seed, generator, .. } = self.tester.plan;
        let next_seed = failure.seed.map_or(seed, seeds::after);
        let mut untried = Vec::from_iter(seeds::starting_at(next_seed).take(SHRINKING_SEEDS));
        let time = match generator.protocol {
            Protocol::Seeds => process::long_wait(SHRINKING_BY_SEEDS),
            Protocol::Stream => time.max(process::long_wait(LEAST_SHRINKING)),
        };
        let deadline = Instant::now() + time;
        let verdict = failure.outcome.verdict();
        if verdict == Verdict::TooSlow {
            self.graders.truncate(1);
            let limit = &mut self.graders[0].executor.limits.time.value;
            *limit = limit.mul_f64(SLOW_MARGIN);
        }
        self.record().was_cut_short = true;
        loop {
            signals::check()?;
            let input = &failure.outcome.case.input;
            self.record().shrinking = Some(Shrinking { verdict, bytes: input.len() });
            let candidates = generator.simpler(input, untried.clone())?;
            match self.first_failure(candidates, deadline)? {
                Some(simpler) => *failure = simpler,
                None => break,
            }
            if let Some(place) = untried.iter().position(|&seed| failure.seed == Some(seed)) {
                untried.drain(..=place);
            }
        }
        self.record().was_cut_short = Instant::now() >= deadline;
        Ok(())
    }

    /// The failure that trying the inputs one by one would meet first.
    fn first_failure(
        &mut self,
        candidates: Candidates<'a>,
        deadline: Instant,
    ) -> Result<Option<Trial>> {
        let candidates = &Mutex::new(candidates);
        while self.deferred_error.is_none() {
            let mut failures = Vec::new();
            for end in self.tester.race(&mut self.graders, candidates, deadline) {
                match end {
                    Ok(failure) => failures.push(failure),
                    Err(error) => _ = self.deferred_error.get_or_insert(error),
                }
            }
            if failures.is_empty() {
                break;
            }
            for trial in failures {
                if let Some(failure) = self.confirm(trial)? {
                    return Ok(Some(failure));
                }
            }
            self.graders.truncate(1);
            self.record().went_alone = true;
        }
        self.deferred_error.take().map_or(Ok(None), Err)
    }

    /// Runs can slow each other. So a `TLE` counts only if it happens again with nothing else running.
    fn confirm(&mut self, trial: Trial) -> Result<Option<Trial>> {
        let ran_alone = self.graders.len() == 1;
        if ran_alone || trial.outcome.verdict() != Verdict::TooSlow {
            return Ok(Some(trial));
        }
        self.graders[0].is_alone = true;
        let outcome = self.graders[0].judge(trial.outcome.case)?;
        Ok(self.record().enter(Trial { outcome, ..trial }))
    }

    /// Writes a failure as a case, whose name starts with `prefix`.
    pub fn save(&self, failure: &Outcome, prefix: &str) -> Result<Case<'a>> {
        let answer = failure.case.answer.as_deref().ok();
        let input = cases::save(&self.tester.folder(), prefix, &failure.case.input, answer)?;
        Ok(Case {
            problem: self.tester.plan.generator.helper.problem,
            name: input.file_stem().unwrap_or_default().into(),
            answers: Vec::from_iter(answer.map(|_| input.with_extension("out"))),
            input,
            old_output: None,
        })
    }
}
