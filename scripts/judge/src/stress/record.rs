//! What a search and its shrinking have seen so far.

use crate::case_text::{AnswerNote, CaseText};
use crate::check::{Outcome, Verdict};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

/// Stands for a generated input, or for the path of a given case.
pub(super) type Key = [u64; 2];

/// An input's *place* is how many came before it.
#[derive(Default)]
pub struct Record {
    /// How many had passed when the generated inputs began.
    pub given_passed: Option<usize>,
    /// How many inputs of the search had been tried already.
    pub repeats: usize,
    /// Whether an input failed beside other runs but not alone, so that the rest ran one at a time.
    pub went_alone: bool,
    pub was_cut_short: bool,
    pub stack_cap: Option<u64>,
    /// By place, the given cases on which a failure would not be sure.
    pub passed_over: BTreeMap<usize, (PathBuf, CaseText)>,
    pub notes: Vec<AnswerNote>,
    pub(super) taken: usize,
    pub(super) shrinking: Option<Shrinking>,
    /// The first place of each input that need not be tried again.
    tried: HashMap<Key, usize>,
}

/// The failure that is being shrunk.
#[derive(Clone, Copy)]
pub(super) struct Shrinking {
    pub verdict: Verdict,
    pub bytes: usize,
}

impl Record {
    /// How many different inputs have passed. It is not to be asked once shrinking has begun.
    pub fn passed(&self) -> usize {
        self.tried.len()
    }

    pub(super) fn passed_before(&self, place: usize) -> usize {
        self.tried.values().filter(|&&other| other < place).count()
    }

    /// Counts it as a repeat, if it has been tried.
    pub(super) fn pass_over_repeat(&mut self, key: Key, place: usize) -> bool {
        let Some(first) = self.tried.get_mut(&key) else { return false };
        *first = place.min(*first);
        self.repeats += usize::from(self.shrinking.is_none());
        true
    }

    /// Returns whether it has failed. While a failure is shrunk, only its verdict counts.
    pub(super) fn enter(&mut self, key: Key, place: usize, outcome: &Outcome) -> bool {
        self.stack_cap = outcome.run.as_ref().and_then(|run| run.measured.stack_cap);
        for note in &outcome.case.notes {
            if !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
        let has_failed = match self.shrinking {
            Some(wanted) => outcome.verdict() == wanted.verdict,
            None => outcome.has_failed(),
        };
        if !has_failed && !self.pass_over_repeat(key, place) {
            self.tried.insert(key, place);
        }
        has_failed
    }
}
