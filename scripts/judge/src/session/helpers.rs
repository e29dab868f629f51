//! Setting up a problem's helpers, and building them.

use super::batch::CASES_SOLVED_AHEAD;
use super::Session;
use crate::answers::Answers;
use crate::arguments::Arguments;
use crate::cases::Case;
use crate::check::Checker;
use crate::problem::{Part, Problem};
use crate::program::BuildError;
use crate::report::{show_event, Report};
use crate::run::{Fault, Helper};
use crate::stress::Generator;
use crate::workdir::Scratch;
use anyhow::Result;
use std::thread;

impl<'a> Session<'a> {
    pub fn new(
        arguments: &'a Arguments,
        problem: &'a Problem,
        scratch: &'a Scratch,
    ) -> Result<Self> {
        let helper = |part: &'a Part| Helper::new(problem, part, scratch, show_event);
        let answers = Answers::new(problem, arguments.time_limit.as_ref(), &helper)?;
        let checker = problem.programs.checker.as_ref().map(helper).map(Checker::new);
        let generator = problem.programs.generator.as_ref();
        let generator = generator.map(|(part, protocol)| Generator::new(helper(part), *protocol));
        let rules = problem.rules_on(arguments.judge.as_deref())?;
        Ok(Session { arguments, problem, rules, answers, checker, generator, scratch })
    }

    /// A compiler leaves cores idle, so helpers are built and asked while `build` works.
    pub fn beside_helpers<T>(&self, cases: &[Case], build: impl FnOnce() -> T) -> T {
        let first_cases = &cases[..cases.len().min(CASES_SOLVED_AHEAD)];
        thread::scope(|scope| {
            if !self.arguments.judges_our_solvers() {
                scope.spawn(|| self.answers.solve_ahead(first_cases));
            }
            for helper in self.users_helpers() {
                scope.spawn(|| helper.build().is_ok());
            }
            build()
        })
    }

    /// Fails unless each of the user's helpers has been built.
    pub fn require_helpers(&self, report: &Report) -> Result<()> {
        for helper in self.users_helpers() {
            if let Err(BuildError::Refused(error)) = helper.build() {
                return Err(Fault(report.helper_errors(&helper.title, error)).into());
            }
            helper.program()?;
        }
        Ok(())
    }

    fn users_helpers(&self) -> impl Iterator<Item = &Helper<'a>> {
        let checker = self.checker.iter().map(|checker| &checker.helper);
        let generator = self.generator.iter().map(|generator| &generator.helper);
        let all = checker.chain(generator).chain(&self.answers.brute_force);
        all.filter(|helper| !helper.problem.is_ours())
    }
}
