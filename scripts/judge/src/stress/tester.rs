//! Trying one input, which any number of threads may do at once.

use super::inputs::Candidate;
use super::record::{Key, Record};
use super::Plan;
use crate::case_text::CaseText;
use crate::cases::{self, Case};
use crate::check::{Cause, Grader, Outcome};
use crate::run::Fault;
use anyhow::{bail, Context, Result};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use tool_support::text::{decode, fingerprint, short_path};

/// A helper's fault on a longer input gives only that input's file.
const MOST_BYTES_QUOTED: usize = 1000;

/// What the threads of a search share.
pub struct Tester<'a> {
    pub plan: Plan<'a>,
    /// Where inputs are saved.
    pub folder: PathBuf,
    pub record: Mutex<Record>,
}

pub struct Failure {
    pub outcome: Outcome,
    /// That from which the user's generator has made it.
    pub seed: Option<u64>,
    pub(super) place: usize,
    pub(super) key: Key,
}

/// Who tries an input, and where that stands among the inputs.
pub struct Turn<'a, 'b> {
    pub grader: &'b mut Grader<'a>,
    /// Whether nothing else is running. Only then would a second try prove anything.
    pub is_alone: bool,
    pub place: usize,
}

enum Tried {
    Judged(Box<Outcome>),
    /// A failure on it would not be sure.
    PassedOver(Box<CaseText>),
}

impl Tester<'_> {
    pub fn attempt(&self, turn: Turn, candidate: Candidate) -> Result<Option<Failure>> {
        match candidate {
            Candidate::Given(case) => {
                let failure = self.attempt_given(turn, case);
                failure.with_context(|| format!("cannot judge {}", case.input.display()))
            }
            Candidate::Made(input) => self.attempt_generated(turn, input, None),
            Candidate::Seed(seed) => {
                let input = self.plan.inputs.make(seed)?;
                let best = self.record().shrinking;
                if best.is_some_and(|best| input.len() >= best.bytes) {
                    return Ok(None);
                }
                self.attempt_generated(turn, input, Some(seed))
            }
        }
    }

    fn attempt_given(&self, turn: Turn, case: &Case) -> Result<Option<Failure>> {
        let place = turn.place;
        let key = fingerprint(case.input.as_os_str().as_encoded_bytes());
        let text = self.plan.answers.settle(turn.grader.program, case)?;
        match turn.judge(text)? {
            Tried::Judged(outcome) => {
                Ok(self.enter(Failure { outcome: *outcome, seed: None, place, key }))
            }
            Tried::PassedOver(text) => {
                self.record().passed_over.insert(place, (case.input.clone(), *text));
                Ok(None)
            }
        }
    }

    fn attempt_generated(
        &self,
        turn: Turn,
        input: Vec<u8>,
        seed: Option<u64>,
    ) -> Result<Option<Failure>> {
        let place = turn.place;
        let key = fingerprint(&input);
        if self.record().pass_over_repeat(key, place) {
            return Ok(None);
        }
        let settled = self.plan.answers.settle_generated(turn.grader.program, input.clone());
        match settled.and_then(|text| turn.judge(text)) {
            Ok(Tried::Judged(outcome)) => {
                Ok(self.enter(Failure { outcome: *outcome, seed, place, key }))
            }
            Ok(Tried::PassedOver(_)) => Ok(None),
            Err(error) if error.is::<Fault>() => {
                bail!("{error}\n{}", self.save_input(&input, seed)?)
            }
            Err(error) => Err(error),
        }
    }

    /// Gives the suspect back if it has failed in the way that is wanted.
    pub fn enter(&self, suspect: Failure) -> Option<Failure> {
        let has_failed = self.record().enter(suspect.key, suspect.place, &suspect.outcome);
        has_failed.then_some(suspect)
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no thread panics")
    }

    /// Saves the generated input on which a helper has failed, and returns the words that tell of it.
    fn save_input(&self, input: &[u8], seed: Option<u64>) -> Result<String> {
        let file = cases::save(&self.folder, "input", input, None)?;
        let origin = seed.map_or(String::new(), |seed| format!(", from the seed {seed},"));
        let mut words = format!("The input{origin} is in {}", short_path(&file).display());
        if input.len() <= MOST_BYTES_QUOTED {
            words += &format!(":\n{}", decode(input));
        }
        Ok(words)
    }
}

impl Turn<'_, '_> {
    /// A checker's fault is an error, as a search that passed over each one would seem to have found
    /// the program right.
    fn judge(self, case: CaseText) -> Result<Tried> {
        if !case.is_sure() {
            return Ok(Tried::PassedOver(case.into()));
        }
        let judge = if self.is_alone { Grader::judge } else { Grader::judge_once };
        let outcome = judge(self.grader, case)?;
        if let Cause::CheckerFault(why) = &outcome.cause {
            return Err(Fault(why.trim_end().into()).into());
        }
        if !outcome.case.is_sure() {
            return Ok(Tried::PassedOver(outcome.case.into()));
        }
        Ok(Tried::Judged(outcome.into()))
    }
}
