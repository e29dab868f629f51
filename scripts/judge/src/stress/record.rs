//! What a search and its shrinking have seen so far.

use crate::case_text::{CaseText, Remark};
use crate::check::{Outcome, Verdict};
use std::collections::HashSet;
use std::path::PathBuf;

#[derive(Default)]
pub struct Record {
    pub passed: usize,
    /// How many had passed when the generated inputs began.
    pub stored_passed: Option<usize>,
    /// Whether an input failed beside other runs but not alone, so that the rest ran one at a time.
    pub went_alone: bool,
    pub was_cut_short: bool,
    pub stack_cap: Option<u64>,
    /// The given cases on which a failure would not be sure.
    pub passed_over: Vec<(PathBuf, CaseText)>,
    /// Those on the given cases.
    pub remarks: Vec<Remark>,
    pub(super) taken: usize,
    /// The places of the generated inputs that were beyond the judge's limit.
    pub(super) skipped: Vec<usize>,
    pub(super) shrinking: Option<Shrinking>,
    /// The inputs that shrinking need not try again.
    pub(super) dead_ends: HashSet<Vec<u8>>,
}

/// The failure that is being shrunk.
#[derive(Clone, Copy)]
pub(super) struct Shrinking {
    pub verdict: Verdict,
    pub bytes: usize,
}

impl Record {
    /// How many inputs were run before the one at this place.
    pub fn run_before(&self, place: usize) -> usize {
        place - self.skipped.iter().filter(|&&skipped| skipped < place).count()
    }

    /// Gives the outcome back if it failed. While a failure is shrunk, only its verdict counts.
    pub(super) fn enter(&mut self, outcome: Outcome) -> Option<Outcome> {
        self.stack_cap = outcome.run.as_ref().and_then(|run| run.measured.stack_cap);
        match self.shrinking {
            Some(wanted) if outcome.verdict() != wanted.verdict => {
                self.dead_ends.insert(outcome.case.input);
                None
            }
            None if outcome.verdict() == Verdict::Accepted => {
                self.passed += 1;
                None
            }
            _ => Some(outcome),
        }
    }
}
