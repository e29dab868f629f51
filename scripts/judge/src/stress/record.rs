//! What a search and its shrinking have seen so far.

use crate::check::{Outcome, Verdict};
use crate::process::Caveat;
use std::collections::HashSet;

#[derive(Default)]
pub struct Record {
    pub passed: usize,
    /// How many had passed when the generated inputs began.
    pub stored_passed: Option<usize>,
    /// Whether an input failed beside other runs but not alone, so that the rest ran one at a time.
    pub went_alone: bool,
    pub was_cut_short: bool,
    pub caveat: Option<Caveat>,
    pub(super) taken: usize,
    pub(super) shrinking: Option<Shrinking>,
    /// The inputs that shrinking need not try again.
    pub(super) dead_ends: HashSet<String>,
}

/// The failure that is being shrunk.
#[derive(Clone, Copy)]
pub(super) struct Shrinking {
    pub verdict: Verdict,
    pub bytes: usize,
}

impl Record {
    /// Gives the outcome back if it failed. While a failure is shrunk, only its verdict counts.
    pub(super) fn enter(&mut self, outcome: Outcome) -> Option<Outcome> {
        self.caveat = outcome.run.as_ref().and_then(|run| run.measured.caveat);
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
