//! The helpers of one problem, each in the part that uses it.

use crate::answers::Answers;
use crate::check::Checker;
use crate::problem::{Part, Problem};
use crate::process::Seconds;
use crate::program::BuildError;
use crate::report::{helper_errors, show_event};
use crate::run::{Fault, Helper};
use crate::workdir::Scratch;
use anyhow::Result;

pub struct Helpers<'a> {
    pub answers: Answers<'a>,
    pub checker: Option<Checker<'a>>,
    pub generator: Option<Helper<'a>>,
}

impl<'a> Helpers<'a> {
    /// `time` is the user's limit.
    pub fn new(problem: &'a Problem, time: Option<&Seconds>, scratch: &'a Scratch) -> Result<Self> {
        let helper = |part: &'a Part| Helper::new(problem, part, scratch, show_event);
        let programs = &problem.programs;
        Ok(Helpers {
            answers: Answers::new(problem, time, &helper)?,
            checker: programs.checker.as_ref().map(helper).map(Checker::new),
            generator: programs.generator.as_ref().map(helper),
        })
    }

    /// Those that the user has named.
    pub fn named(&self) -> impl Iterator<Item = &Helper<'a>> {
        let checker = self.checker.iter().map(|checker| &checker.helper);
        let all = checker.chain(&self.generator).chain(&self.answers.brute_force);
        all.filter(|helper| matches!(helper.part, Part::File(_)))
    }

    /// Fails unless each of those has been built.
    pub fn require_built(&self) -> Result<()> {
        for helper in self.named() {
            if let Err(BuildError::Refused(error)) = helper.build() {
                return Err(Fault(helper_errors(&helper.title, error)).into());
            }
            helper.program()?;
        }
        Ok(())
    }
}
