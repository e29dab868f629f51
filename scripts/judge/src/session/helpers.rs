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
}

impl<'a> Helpers<'a> {
    /// `time` is the user's limit.
    pub fn new(problem: &'a Problem, time: Option<&Seconds>, scratch: &'a Scratch) -> Result<Self> {
        let helper = |part: &'a Part| Helper::new(problem, part, scratch, show_event);
        let programs = &problem.programs;
        Ok(Helpers {
            answers: Answers::new(problem, time, &helper)?,
            checker: programs.checker.as_ref().map(helper).map(Checker::new),
        })
    }

    /// Those without which nothing can be judged.
    pub fn needed(&self) -> impl Iterator<Item = &Helper<'a>> {
        self.checker.iter().map(|checker| &checker.helper)
    }

    /// Fails unless each of those has been built.
    pub fn require_built(&self) -> Result<()> {
        for helper in self.needed() {
            if let Err(BuildError::Refused(error)) = helper.build() {
                return Err(Fault(helper_errors(&helper.title, error)).into());
            }
            helper.program()?;
        }
        Ok(())
    }
}
