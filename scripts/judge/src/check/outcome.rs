//! What judging one case gives. It is data, and `report` puts it into words.

use super::spacing::Misspacing;
use crate::case_text::CaseText;
use crate::process::{Seconds, Status, Usage};
use crate::program::sanitizers::Finding;
use crate::run::Run;
use tool_support::tokens::{is_blank, Difference};

/// In the order of the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    Wrong,
    TooSlow,
    TooLarge,
    Crashed,
    Unknown,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    Right,
    Differs(Difference),
    /// Two numbers that may differ a little, and the gap between them.
    TooFar(Difference, f64),
    Misspaced(Misspacing),
    /// A checker's or a driver's reason why the output can't be right.
    Refused(String),
    /// Why the checker has given no verdict. The first line makes sense without the others.
    CheckerFault(String),
    NotReturned,
    /// The name of the judge's output file.
    NotWritten(String),
    OverTime(Seconds),
    /// The limit, and the bytes of a stack that took much of it.
    OverMemory {
        megabytes: u64,
        stack: Option<u64>,
    },
    Crashed(Status),
    Found(Finding),
    /// This checker accepts the output, but had no answer to compare it with.
    OnlyAccepted(String),
    /// The case's `answer` holds the reason.
    NoAnswer,
}

pub struct Outcome {
    pub cause: Cause,
    pub case: CaseText,
    /// `None` if the case was not run, for want of an answer.
    pub run: Option<Run>,
}

impl Outcome {
    pub fn usage(&self) -> Option<Usage> {
        self.run.as_ref().map(|run| run.measured.usage)
    }

    /// Whether it failed with an empty output, and `--debug` has found no cause.
    pub fn wrote_nothing(&self) -> bool {
        let output = self.run.as_ref().and_then(|run| run.output.as_ref());
        !matches!(self.cause, Cause::Right | Cause::Found(_))
            && output.is_some_and(|bytes| is_blank(bytes))
    }

    /// Whether it ended well, and yet wrote nothing.
    pub fn is_silent_failure(&self) -> bool {
        matches!(self.cause, Cause::Differs(_)) && self.wrote_nothing()
    }

    /// Whether something is wrong with the run, be that sure or not.
    pub fn has_failed(&self) -> bool {
        !matches!(self.cause, Cause::Right | Cause::NoAnswer | Cause::OnlyAccepted(_))
    }

    pub fn verdict(&self) -> Verdict {
        match self.cause {
            Cause::Right => Verdict::Accepted,
            _ if !self.case.is_sure() => Verdict::Unknown,
            Cause::Differs(_) | Cause::TooFar(..) | Cause::Misspaced(_) => Verdict::Wrong,
            Cause::Refused(_) | Cause::NotReturned | Cause::NotWritten(_) => Verdict::Wrong,
            Cause::OverTime(_) => Verdict::TooSlow,
            Cause::OverMemory { .. } => Verdict::TooLarge,
            Cause::Crashed(_) | Cause::Found(_) => Verdict::Crashed,
            Cause::NoAnswer | Cause::OnlyAccepted(_) | Cause::CheckerFault(_) => Verdict::Unknown,
        }
    }
}
