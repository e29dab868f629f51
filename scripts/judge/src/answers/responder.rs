//! Asking a program of a problem's crate about one input: its solver, or its converter.

use crate::process::Seconds;
use crate::run::{Exchange, Helper, Job, Run};
use anyhow::Result;
use std::sync::OnceLock;
use tool_support::signals;
use tool_support::text::clean;

const VALIDATION_VARIABLE: &str = "JUDGE_VALIDATION";

#[derive(Clone)]
pub struct Reply {
    /// `None` if the problem has no validator, or the input was not read.
    pub validation: Option<Validation>,
    pub answer: Result<Vec<u8>, Unsolved>,
}

/// What `bfs_core::validator` has found.
#[derive(Clone)]
pub struct Validation {
    /// The input's number that judges limit, and what that is called.
    pub extent: u64,
    pub name: String,
    /// The limit of the problem's own judge.
    pub limit: u64,
    /// The input, in the statement's exact format.
    pub exact: Vec<u8>,
}

#[derive(Clone)]
pub struct Unsolved {
    /// The first line makes sense without the others.
    pub reason: String,
    /// Whether it blames the input.
    pub is_refusal: bool,
}

pub struct Responder<'a> {
    pub helper: Helper<'a>,
    /// Set once the program has hung. It is not run again after that.
    hang: OnceLock<String>,
}

impl<'a> Responder<'a> {
    /// It gets the problem's time limit, or `time` if that is longer.
    pub fn new(mut helper: Helper<'a>, time: Option<&Seconds>) -> Result<Self> {
        let own = helper.problem.limits(&helper.problem.rules, None)?.time;
        helper.limits.time = time.filter(|time| time.value > own.value).cloned().unwrap_or(own);
        Ok(Responder { helper, hang: OnceLock::new() })
    }

    /// Why the program can't be run, if it can't. This builds the program, unless that has been
    /// tried.
    pub fn absence(&self) -> Option<String> {
        let unbuilt = self.helper.program().err().map(|fault| fault.0);
        unbuilt.or(self.hang.get().cloned())
    }

    /// An error is a fault of `judge.sh`. A failure of the program is part of the reply.
    pub fn ask(&self, input: &[u8]) -> Result<Reply> {
        let absence = self.absence();
        signals::check()?;
        if let Some(reason) = absence {
            let answer = Err(Unsolved { reason, is_refusal: false });
            return Ok(Reply { validation: None, answer });
        }
        let job = Job { input, side_output_variable: Some(VALIDATION_VARIABLE), ..Job::default() };
        let run = self.helper.run(&job)?;
        let validation = run.side_output.as_deref().and_then(Validation::parse);
        if run.has_ended_well() {
            let answer = clean(run.output.unwrap_or_default()).bytes;
            return Ok(Reply { validation, answer: Ok(answer) });
        }
        let unsolved = self.unsolved(&run);
        let is_too_large = validation.as_ref().is_some_and(|found| found.extent > found.limit);
        if run.measured.broken.is_some() && !is_too_large {
            self.hang.get_or_init(|| unsolved.reason.clone());
        }
        Ok(Reply { validation, answer: Err(unsolved) })
    }

    fn unsolved(&self, run: &Run) -> Unsolved {
        let Helper { problem, title, exchange, .. } = &self.helper;
        let input = match exchange {
            Exchange::Either { input: Some(name), .. } => name,
            _ => "stdin",
        };
        let start = format!("{}: {input}: ", problem.name.unwrap_or_default());
        let said = self.helper.stderr(run);
        let refusal = said.trim_start().strip_prefix(&start);
        let reason = match refusal {
            Some(refusal) => format!("{title} refuses the input: {refusal}"),
            None => self.helper.failure(run),
        };
        Unsolved { reason, is_refusal: refusal.is_some() }
    }
}

impl Reply {
    /// The validator's form of `input`, if that is another text.
    pub fn rewriting_of(&self, input: &[u8]) -> Option<&[u8]> {
        let exact = &self.validation.as_ref()?.exact;
        (exact != input).then_some(exact)
    }
}

impl Validation {
    fn parse(text: &str) -> Option<Validation> {
        let (first_line, exact) = text.split_once('\n')?;
        let mut words = first_line.splitn(3, ' ');
        let extent = words.next()?.parse().ok()?;
        let limit = words.next()?.parse().ok()?;
        Some(Validation { extent, limit, name: words.next()?.into(), exact: exact.into() })
    }
}
