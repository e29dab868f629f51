//! A search for a failing input, from its start to its report.

use super::{judges, Session};
use crate::cases::Case;
use crate::process;
use crate::program::{Kind, Program};
use crate::report::{code, show_progress, Found, Report};
use crate::stress::{Generator, Plan, Stress};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};
use tool_support::signals;

impl<'a> Session<'a> {
    pub fn generator(&self) -> Result<&Generator<'a>> {
        self.generator.as_ref().with_context(|| match self.problem.name {
            Some(name) => format!(
                "--stress can't make inputs for {name}, as its crate has no example named {name}-inputs"
            ),
            None => format!(
                "--stress needs a generator, as in --gen gen.py, or one of our problems: {}",
                self.problem.workspace.problem_names()
            ),
        })
    }

    /// Returns whether no input failed.
    pub fn stress(
        &self,
        program: &Program,
        cases: &[Case],
        time: Duration,
        report: &mut Report,
    ) -> Result<bool> {
        self.answers.require_sound(&program.rules)?;
        let generator = self.generator()?;
        generator.helper.program()?;
        // The runs of a command share a folder.
        let cores = if program.kind == Kind::Command { 1 } else { process::cores() };
        let graders = (0..cores).map(|_| self.grader(program)).collect::<Result<_>>()?;
        let seed = self.arguments.seed;
        let plan = Plan { time, seed, generator, show: show_progress };
        let mut stress = Stress::new(plan, graders);
        report.looking(time, seed)?;
        let started = Instant::now();
        let found = match stress.find(cases) {
            Err(_) if signals::received().is_some() => None,
            found => found?,
        };
        let Some(mut failure) = found else {
            if signals::received().is_none() {
                stress.require_variety()?;
            }
            report.found_nothing(&stress.record(), self.problem, cases.len())?;
            return Ok(true);
        };
        let passed = stress.record().passed_before(&failure);
        let found = Found { passed, bytes: failure.outcome.case.input.len() };
        let mut ended = report.found(started.elapsed(), passed);
        if ended.is_ok() {
            ended = stress.shrink(&mut failure);
        }
        // However shrinking ended, what it had found is kept.
        let case =
            stress.save(&failure.outcome, &code(failure.outcome.verdict()).to_lowercase())?;
        if failure.outcome.wrote_nothing() && passed == 0 && self.arguments.judge.is_none() {
            report.judges_with_files(&judges::whose_files_it_names(self.problem, program));
        }
        // Below the failure, its message could push that off the screen.
        if let Some(error) = ended.err().filter(|_| signals::received().is_none()) {
            report.complain(&error);
        }
        report.shrunk(&stress.record(), program, &case, &failure, found)?;
        Ok(false)
    }
}
