//! What a search and its shrinking have seen so far.

use super::variety::Variety;
use crate::case_text::{AnswerNote, CaseText};
use crate::check::{Outcome, Verdict};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;

/// Stands for a generated input, or for the path of a given case.
pub(super) type Key = [u64; 2];

/// An input's *place* is how many came before it.
#[derive(Default)]
pub struct Record {
    /// How many had passed when the generated inputs began.
    pub(super) given_passed: Option<usize>,
    /// How many inputs of the search had been tried already.
    pub repeats: usize,
    /// Whether an input failed beside other runs but not alone, so that the rest ran one at a time.
    pub went_alone: bool,
    pub was_cut_short: bool,
    pub stack_cap: Option<u64>,
    /// By place, the given cases on which a failure would not be sure.
    pub passed_over: BTreeMap<usize, (PathBuf, CaseText)>,
    pub notes: Vec<AnswerNote>,
    /// Whether the generated inputs differ, and whether their answers do.
    pub(super) variety: Variety,
    pub(super) taken: usize,
    pub(super) shrinking: Option<Shrinking>,
    /// The first place of each input that has passed in the search.
    passed: HashMap<Key, usize>,
    /// The inputs that shrinking need not try again.
    ruled_out: HashSet<Key>,
}

/// One run of the program on one input, whether it has passed or failed.
pub struct Trial {
    pub outcome: Outcome,
    /// The seed from which the user's generator made the input.
    pub seed: Option<u64>,
    pub(super) place: usize,
    pub(super) key: Key,
}

/// The failure that is being shrunk.
#[derive(Clone, Copy)]
pub(super) struct Shrinking {
    pub verdict: Verdict,
    pub bytes: usize,
}

pub enum Progress {
    Passed(usize),
    DownToBytes(usize),
}

impl Record {
    /// How many different inputs have passed in the search.
    pub fn passed(&self) -> usize {
        self.passed.len()
    }

    pub fn passed_before(&self, failure: &Trial) -> usize {
        self.passed.values().filter(|&&place| place < failure.place).count()
    }

    /// How many of the first `tried` different inputs were generated. The given cases come first.
    pub fn generated_among(&self, tried: usize) -> usize {
        self.given_passed.map_or(0, |given| tried.saturating_sub(given))
    }

    pub(super) fn progress(&self) -> Progress {
        self.shrinking.map_or(Progress::Passed(self.passed()), |it| Progress::DownToBytes(it.bytes))
    }

    /// Counts it as a repeat, if it has been tried.
    pub(super) fn pass_over_repeat(&mut self, key: Key, place: usize) -> bool {
        let Some(first) = self.passed.get_mut(&key) else { return self.ruled_out.contains(&key) };
        *first = place.min(*first);
        self.repeats += usize::from(self.shrinking.is_none());
        true
    }

    /// Records a trial, and returns it if it has failed. During shrinking, it must fail with the
    /// same verdict as before.
    pub(super) fn enter(&mut self, trial: Trial) -> Option<Trial> {
        let Trial { ref outcome, key, place, .. } = trial;
        self.stack_cap = outcome.run.as_ref().and_then(|run| run.measured.stack_cap);
        for note in &outcome.case.notes {
            if !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
        if let Some(wanted) = self.shrinking {
            if outcome.verdict() == wanted.verdict {
                return Some(trial);
            }
            self.ruled_out.insert(key);
        } else if outcome.has_failed() {
            return Some(trial);
        } else if !self.pass_over_repeat(key, place) {
            self.passed.insert(key, place);
        }
        None
    }
}
