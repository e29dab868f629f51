//! Our solver, which is also the problem's validator. Without an answer file, we trust it only if
//! it agrees with the stored cases.

use super::memo::{once_for, Memo};
use super::responder::{Reply, Responder};
use crate::cases::{Case, Selection};
use crate::problem::{Comparison, Problem, Rules};
use crate::process;
use crate::program::is_source;
use anyhow::Result;
use once_cell::sync::OnceCell;
use std::path::PathBuf;
use std::thread;
use tool_support::tokens::has_same_tokens;

/// Reading a larger input twice would cost more than solving it ahead saves.
const SMALL_INPUT_BYTES: u64 = 1 << 20;

pub struct Solver<'a> {
    pub problem: &'a Problem<'a>,
    pub responder: Responder<'a>,
    replies: Memo<Reply>,
    /// Worked out when a case first has to rely on our solver without an answer file.
    differences: OnceCell<Differences>,
}

/// For each way in which our solver can differ from a stored case, the shortest such case. The
/// fault may be the solver's or the case's.
#[derive(Clone, Default)]
pub struct Differences {
    in_answer: Option<PathBuf>,
    in_spacing: Option<PathBuf>,
    /// A case whose input the validator rewrites.
    pub in_format: Option<PathBuf>,
}

impl Differences {
    /// A stored case whose answer our solver does not give, when outputs are compared by these
    /// rules.
    pub fn in_output(self, rules: &Rules) -> Option<PathBuf> {
        match rules.comparison {
            Comparison::Tokens => self.in_answer,
            _ => self.in_answer.or(self.in_spacing),
        }
    }
}

impl<'a> Solver<'a> {
    pub fn new(responder: Responder<'a>) -> Self {
        let problem = responder.helper.problem;
        Solver { problem, responder, replies: Memo::default(), differences: OnceCell::new() }
    }

    /// Asks our solver about these cases on all cores, so that [`reply`](Self::reply) finds them
    /// remembered. Errors are ignored here, as `reply` meets them again.
    pub fn ask_ahead(&self, cases: &[Case]) {
        let is_worth_it =
            |case: &&Case| case.problem == self.problem && case.size() <= SMALL_INPUT_BYTES;
        let own = Vec::from_iter(cases.iter().filter(is_worth_it));
        let each = own.len().div_ceil(process::cores()).max(1);
        let ask = |case: &Case| self.reply(&case.read_input()?);
        thread::scope(|scope| {
            for share in own.chunks(each) {
                scope.spawn(|| share.iter().try_for_each(|case| ask(case).map(drop)));
            }
        });
    }

    /// Our solver runs only once for each input.
    pub fn reply(&self, input: &[u8]) -> Result<Reply> {
        once_for(&self.replies, input, || self.responder.ask(input))
    }

    pub fn differences(&self) -> Result<Differences> {
        self.differences.get_or_try_init(|| self.compare_with_stored_cases()).cloned()
    }

    fn compare_with_stored_cases(&self) -> Result<Differences> {
        let mut stored = Selection::default();
        stored.add_stored(self.problem, is_source)?;
        stored.cases.sort_by_cached_key(|case| case.size());
        self.ask_ahead(&stored.cases);
        let mut found = Differences::default();
        for case in &stored.cases {
            let text = case.read()?;
            let reply = self.reply(&text.input)?;
            if reply.rewriting_of(&text.input).is_some() {
                found.in_format.get_or_insert(case.input.clone());
            }
            let Ok(theirs) = text.answer else { continue };
            let first = match reply.answer {
                Ok(ours) if ours == theirs => continue,
                Ok(ours) if has_same_tokens(&theirs, &ours) => &mut found.in_spacing,
                _ => &mut found.in_answer,
            };
            first.get_or_insert(case.input.clone());
        }
        Ok(found)
    }
}
