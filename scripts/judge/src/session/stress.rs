//! A search for a failing input, from its start to its report.

use super::Session;
use crate::problem::Problem;
use crate::program::Program;
use crate::report::{code, show_progress, Found};
use crate::stress::{Inputs, Plan, Stress};
use anyhow::{bail, Result};
use std::time::{Duration, Instant};
use tool_support::signals;

pub fn require_generator(problem: &Problem) -> Result<()> {
    match (&problem.programs.generator, problem.name) {
        (Some(_), _) => Ok(()),
        (None, Some(name)) => bail!(
            "--stress can't make inputs for {name}, as its crate has no example named {name}-inputs"
        ),
        (None, None) => bail!(
            "--stress needs a generator, as in --gen gen.py, or one of our problems: {}",
            problem.workspace.problem_names()
        ),
    }
}

impl<'a> Session<'a, '_> {
    pub fn inputs(&self) -> Inputs<'a> {
        Inputs(self.helpers[0].generator.as_ref().expect("--stress has required one"))
    }

    /// Returns whether no input failed.
    pub fn stress(&mut self, program: &Program, time: Duration) -> Result<bool> {
        let plan = Plan {
            time,
            seed: self.seed,
            inputs: self.inputs(),
            answers: &self.helpers[0].answers,
            checker: self.helpers[0].checker.as_ref(),
            show: &show_progress,
        };
        let mut stress = Stress::new(program, plan, self.scratch)?;
        self.report.looking(time, self.seed)?;
        let started = Instant::now();
        let found = match stress.find(self.cases) {
            Err(_) if signals::received().is_some() => None,
            found => found?,
        };
        let Some(mut failure) = found else {
            self.report.found_nothing(&stress.record(), self.problems[0], self.cases.len())?;
            return Ok(true);
        };
        let passed = stress.passed_before(&failure);
        let found = Found { passed, bytes: failure.outcome.case.input.len() };
        let mut ended = self.report.found(started.elapsed(), passed);
        if ended.is_ok() {
            ended = stress.shrink(&mut failure);
        }
        // However shrinking ended, what it had found is kept.
        let case =
            stress.save(&failure.outcome, &code(failure.outcome.verdict()).to_lowercase())?;
        if failure.outcome.wrote_nothing() && passed == 0 && self.may_point_to_other_judges() {
            self.point_to_judges_with_files(program);
        }
        self.report.shrunk(&stress.record(), program, &case, &failure, found)?;
        ended?;
        Ok(false)
    }
}
