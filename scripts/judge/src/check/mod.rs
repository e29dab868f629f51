//! Judging one case: run a program on it, and choose a verdict.

mod approval;
mod checker;
mod outcome;
mod spacing;
#[cfg(test)]
mod tests;
mod verdict;

pub use checker::Checker;
pub use outcome::{Cause, Outcome, Verdict};
pub use spacing::Misspacing;

use crate::answers::Answers;
use crate::case_text::{CaseText, Doubt};
use crate::cases::Case;
use crate::program::{Kind, Program};
use crate::run::{Executor, Job, Run};
use anyhow::Result;

/// Where a driver finds the input in the form that it reads.
const ARGUMENTS_VARIABLE: &str = "JUDGE_ARGUMENTS";

/// One problem's helpers and one program, which it judges on one case at a time.
pub struct Grader<'a> {
    pub program: &'a Program,
    pub executor: Executor,
    pub answers: &'a Answers<'a>,
    pub checker: Option<&'a Checker<'a>>,
    /// Whether nothing else is running. Only then would a second try prove anything.
    pub is_alone: bool,
}

impl Grader<'_> {
    pub fn settle_and_judge(&mut self, case: &Case) -> Result<Outcome> {
        let Grader { program, answers, .. } = *self;
        if program.kind != Kind::Solver {
            return self.judge(answers.settle(program, case)?);
        }
        // Settling the case starts our solver a second time, which a pass has no use for.
        let outcome = self.judge(case.read()?)?;
        if outcome.verdict() == Verdict::Accepted {
            return Ok(outcome);
        }
        let settled = answers.settle(program, case)?;
        match outcome.run {
            Some(run) => self.decide(settled, run),
            None => self.judge(settled),
        }
    }

    /// Runs the case again if a busy machine may be why its time ran out.
    pub fn judge(&mut self, case: CaseText) -> Result<Outcome> {
        let outcome = self.judge_once(case)?;
        let is_doubtful = outcome.usage().is_some_and(|it| self.executor.limits.is_doubtful(&it));
        if is_doubtful && self.is_alone {
            return self.judge_once(outcome.case);
        }
        Ok(outcome)
    }

    fn judge_once(&mut self, case: CaseText) -> Result<Outcome> {
        if !case.can_be_run() {
            return Ok(Outcome { cause: Cause::NoAnswer, case, run: None });
        }
        let variable = case.arguments.as_deref().map(|value| (ARGUMENTS_VARIABLE, value));
        let job = Job { input: &case.input, variable, ..Job::default() };
        let mut run = self.executor.run(self.program, &job)?;
        let comparison = self.program.rules.comparison;
        run.output = run.output.map(|output| spacing::without_padding(output, comparison));
        let mut outcome = self.decide(case, run)?;
        if outcome.has_failed() {
            outcome.run.as_mut().expect("it was run").left_files = self.executor.left_files();
        }
        self.executor.tidy()?;
        Ok(outcome)
    }

    /// The outcome of a run that has been made.
    fn decide(&self, mut case: CaseText, run: Run) -> Result<Outcome> {
        let rules = &self.program.rules;
        let files = rules.files.as_ref().filter(|_| self.program.kind != Kind::Function);
        let cause = match (verdict::output_of(&run, &self.executor.limits, files), self.checker) {
            (Ok(output), Some(checker)) => checker.check(&case, output)?,
            (Ok(output), None) => {
                verdict::compare(&case, output, run.side_output.as_deref(), rules)
            }
            (Err(cause), _) => cause,
        };
        if matches!(cause, Cause::Misspaced(_)) && !case.is_spacing_known {
            case.doubt.get_or_insert(Doubt::Spacing);
        }
        Ok(Outcome { cause, case, run: Some(run) })
    }
}
