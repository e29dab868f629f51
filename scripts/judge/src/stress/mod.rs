//! `--stress`: finding an input that a program fails on, and shrinking it.

mod inputs;
mod race;
mod record;
mod stream;
mod tester;

pub use inputs::Inputs;
pub use record::Record;
pub use tester::Failure;

use crate::answers::Answers;
use crate::cases::{self, Case};
use crate::check::{Checker, Grader, Outcome, Verdict};
use crate::process;
use crate::program::{Kind, Program};
use crate::workdir::Scratch;
use anyhow::Result;
use inputs::{Candidate, Candidates};
use race::{Finish, Race};
use record::Shrinking;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use tester::Tester;
use tool_support::signals;

/// With a crate's generator, shrinking gets as long as the search did, but no less than this.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);
/// With the user's, it ends at the first of these.
const SHRINKING_BY_SEEDS: Duration = Duration::from_secs(5);
const SHRINKING_SEEDS: u64 = 1000;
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
    pub inputs: Inputs<'a>,
    pub answers: &'a Answers<'a>,
    pub checker: Option<&'a Checker<'a>>,
    pub show: &'a ShowProgress,
}

/// Called before each input, and with `None` at each pause.
pub type ShowProgress = dyn Fn(Option<Progress>) + Sync;

pub struct Progress {
    pub passed: usize,
    /// The bytes of the failure that is being shrunk.
    pub smallest: Option<usize>,
    pub deadline: Instant,
}

impl<'a> Stress<'a> {
    pub fn new(program: &'a Program, plan: Plan<'a>, scratch: &Scratch) -> Result<Self> {
        let Plan { inputs, answers, checker, .. } = plan;
        answers.require_sound(&program.rules)?;
        inputs.0.program()?;
        // The runs of a command share a folder.
        let cores = if program.kind == Kind::Command { 1 } else { process::cores() };
        let graders = (0..cores).map(|_| Grader::new(program, checker, scratch));
        let problem = inputs.0.problem;
        let mut folder = problem.workspace.target.join("stress");
        folder.extend(problem.name);
        let tester = Tester { plan, folder, record: Mutex::default() };
        Ok(Stress { tester, graders: graders.collect::<Result<_>>()?, deferred_error: None })
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.tester.record()
    }

    /// Tries the given cases, shortest first, then generated inputs.
    pub fn find(&mut self, cases: &'a [Case<'a>]) -> Result<Option<Failure>> {
        let Plan { time, seed, inputs, .. } = self.tester.plan;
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
        self.first_failure(inputs.generate(seed)?, deadline)
    }

    /// How many inputs have passed before this one. It is to be asked before shrinking.
    pub fn passed_before(&self, failure: &Failure) -> usize {
        self.record().passed_before(failure.place)
    }

    /// Moves to the first simpler input with the same verdict, for as long as there is one.
    pub fn shrink(&mut self, failure: &mut Failure) -> Result<()> {
        let Plan { time, seed, inputs, .. } = self.tester.plan;
        let next_seed = |failure: &Failure| failure.seed.map_or(seed, |it| it.saturating_add(1));
        let last_seed = next_seed(failure).saturating_add(SHRINKING_SEEDS - 1);
        let time = if inputs.takes_seeds() {
            process::long_wait(SHRINKING_BY_SEEDS)
        } else {
            time.max(process::long_wait(LEAST_SHRINKING))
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
            let candidates = inputs.simpler(input, next_seed(failure)..=last_seed)?;
            match self.first_failure(candidates, deadline)? {
                Some(simpler) => *failure = simpler,
                None => break,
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
    ) -> Result<Option<Failure>> {
        let candidates = &Mutex::new(candidates);
        while self.deferred_error.is_none() {
            let race = Race { tester: &self.tester, candidates, deadline };
            let Finish { failures, error } = race.run(&mut self.graders);
            self.deferred_error = error;
            if failures.is_empty() {
                break;
            }
            for suspect in failures {
                if let Some(failure) = self.confirm(suspect)? {
                    return Ok(Some(failure));
                }
            }
            self.graders.truncate(1);
            self.record().went_alone = true;
        }
        self.deferred_error.take().map_or(Ok(None), Err)
    }

    /// Runs can slow each other. So a `TLE` counts only if it happens again with nothing else running.
    fn confirm(&mut self, suspect: Failure) -> Result<Option<Failure>> {
        let ran_alone = self.graders.len() == 1;
        if ran_alone || suspect.outcome.verdict() != Verdict::TooSlow {
            return Ok(Some(suspect));
        }
        let outcome = self.graders[0].judge(suspect.outcome.case)?;
        Ok(self.tester.enter(Failure { outcome, ..suspect }))
    }

    /// Writes a failure as a case, whose name starts with `prefix`.
    pub fn save(&self, failure: &Outcome, prefix: &str) -> Result<Case<'a>> {
        let answer = failure.case.answer.as_deref().ok();
        let input = cases::save(&self.tester.folder, prefix, &failure.case.input, answer)?;
        Ok(Case {
            problem: self.tester.plan.inputs.0.problem,
            name: input.file_stem().unwrap_or_default().into(),
            answers: Vec::from_iter(answer.map(|_| input.with_extension("out"))),
            input,
            old_output: None,
        })
    }
}
