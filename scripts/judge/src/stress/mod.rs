//! `--stress`: finding an input that a program fails on, and shrinking it.

mod inputs;
mod race;
mod record;

pub use record::Record;

use crate::answers::Answers;
use crate::cases::{self, Case};
use crate::check::{Examiner, Outcome, Verdict};
use crate::problem::Problem;
use crate::process;
use crate::program::{Kind, Program};
use crate::workdir::Scratch;
use anyhow::Result;
use inputs::Inputs;
use race::{Race, Source};
use record::Shrinking;
use std::time::{Duration, Instant};
use tool_support::signals;

/// Shrinking gets as long as the search did, but no less than this.
const LEAST_SHRINKING: Duration = Duration::from_secs(10);
/// A smaller input counts as too slow only with this margin, so that it fails again on a rerun.
const SLOW_MARGIN: f64 = 1.2;

pub struct Stress<'a> {
    pub record: Record,
    problem: &'a Problem<'a>,
    inputs: Inputs,
    answers: &'a Answers<'a>,
    examiners: Vec<Examiner<'a>>,
    show: &'a ShowProgress,
}

/// Called before each input, and with `None` at each pause.
pub type ShowProgress = dyn Fn(Option<Progress>) + Sync;

pub struct Failure {
    /// How many inputs came before it.
    pub place: usize,
    pub outcome: Outcome,
}

pub struct Progress {
    pub passed: usize,
    /// The bytes of the failure that is being shrunk.
    pub smallest: Option<usize>,
    pub deadline: Instant,
}

impl<'a> Stress<'a> {
    pub fn new(
        problem: &'a Problem<'a>,
        program: &'a Program,
        answers: &'a Answers<'a>,
        scratch: &Scratch,
        show: &'a ShowProgress,
    ) -> Result<Self> {
        answers.require_sound(&program.rules)?;
        let inputs = Inputs::build(problem)?;
        // The runs of a command share a folder.
        let cores = if program.kind == Kind::Command { 1 } else { process::cores() };
        let examiners =
            (0..cores).map(|_| Examiner::new(program, None, scratch)).collect::<Result<_>>()?;
        Ok(Stress { record: Record::default(), problem, inputs, answers, examiners, show })
    }

    /// Tries the stored cases, shortest first, then generated inputs.
    pub fn find(&mut self, cases: &[Case], time: Duration, seed: u64) -> Result<Option<Failure>> {
        let mut stored = Vec::from_iter(cases);
        stored.sort_by_cached_key(|case| case.size());
        let deadline = Instant::now() + time;
        let answers = self.answers;
        let program = self.examiners[0].program;
        let mut passed_over = Vec::new();
        let mut remarks = Vec::new();
        let mut sure = stored.into_iter().filter_map(|case| match answers.settle(program, case) {
            Ok(text) if !text.is_sure() => {
                passed_over.push((case.input.clone(), text));
                None
            }
            Ok(mut text) => {
                remarks.append(&mut text.remarks);
                Some(Ok(text))
            }
            Err(error) => Some(Err(error)),
        });
        let found = self.first_failure(&mut sure, deadline);
        self.record.passed_over = passed_over;
        self.record.remarks = remarks;
        if let Some(failure) = found? {
            return Ok(Some(failure));
        }
        self.record.stored_passed = Some(self.record.passed);
        // The large stored cases can take a slow program all the time, which must not end the search.
        let deadline = deadline.max(Instant::now() + time / 2);
        self.first_failure(&mut self.inputs.generate(seed)?, deadline)
    }

    /// Moves to the first simpler input with the same verdict, for as long as there is one.
    pub fn shrink(&mut self, failure: &mut Outcome, time: Duration) -> Result<()> {
        let deadline = Instant::now() + time.max(process::long_wait(LEAST_SHRINKING));
        if failure.verdict() == Verdict::TooSlow {
            self.examiners.truncate(1);
            let limit = &mut self.examiners[0].station.limits.time.value;
            *limit = limit.mul_f64(SLOW_MARGIN);
        }
        self.record.was_cut_short = true;
        loop {
            signals::check()?;
            let bytes = failure.case.input.len();
            self.record.shrinking = Some(Shrinking { verdict: failure.verdict(), bytes });
            match self.first_failure(&mut self.inputs.shrink(&failure.case.input)?, deadline)? {
                Some(simpler) => *failure = simpler.outcome,
                None => break,
            }
        }
        self.record.was_cut_short = Instant::now() >= deadline;
        Ok(())
    }

    /// The failure that trying the inputs one by one would meet first.
    fn first_failure(&mut self, source: &mut Source, deadline: Instant) -> Result<Option<Failure>> {
        loop {
            let race = Race::new(source, &mut self.record, deadline, self.show);
            let suspects = race.run(&mut self.examiners, self.answers)?;
            if suspects.is_empty() {
                return Ok(None);
            }
            for suspect in suspects {
                if let Some(failure) = self.confirm(suspect)? {
                    return Ok(Some(failure));
                }
            }
            self.examiners.truncate(1);
            self.record.went_alone = true;
        }
    }

    /// Runs can slow each other. So a `TLE` counts only if it happens again with nothing else running.
    fn confirm(&mut self, suspect: Failure) -> Result<Option<Failure>> {
        let ran_alone = self.examiners.len() == 1;
        if ran_alone || suspect.outcome.verdict() != Verdict::TooSlow {
            return Ok(Some(suspect));
        }
        let outcome = self.examiners[0].judge(suspect.outcome.case)?;
        let failed = self.record.enter(outcome);
        Ok(failed.map(|outcome| Failure { place: suspect.place, outcome }))
    }

    /// Writes a failure as a case, whose name starts with `prefix`.
    pub fn save(&self, failure: &Outcome, prefix: &str) -> Result<Case<'a>> {
        let problem = self.problem;
        let folder = problem.workspace.target.join("stress").join(problem.name.unwrap_or_default());
        let answer = failure.case.answer.as_deref().ok();
        let input = cases::save(&folder, prefix, &failure.case.input, answer)?;
        let name = input.file_stem().unwrap_or_default().into();
        let answers = vec![input.with_extension("out")];
        Ok(Case { problem, name, input, answers, old_output: None })
    }
}
