//! Trying one input, which any number of threads may do at once.

use super::inputs::{Draft, Inputs};
use super::record::{Key, Record};
use crate::answers::Answers;
use crate::case_text::CaseText;
use crate::cases;
use crate::check::{Cause, Examiner, Outcome};
use crate::run::Fault;
use anyhow::{anyhow, Context, Result};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use tool_support::text::{decode, fingerprint, short_path};

/// A helper's fault on a longer input gives only that input's file.
const MOST_BYTES_QUOTED: usize = 1000;

pub struct Trial<'a> {
    pub inputs: Inputs<'a>,
    pub answers: &'a Answers<'a>,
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

/// One of [`Examiner`]'s two ways to judge a case.
pub type Judge<'a> = fn(&mut Examiner<'a>, CaseText) -> Result<Outcome>;

impl<'a> Trial<'a> {
    pub fn attempt(
        &self,
        examiner: &mut Examiner<'a>,
        judge: Judge<'a>,
        place: usize,
        draft: Draft,
    ) -> Result<Option<Failure>> {
        let program = examiner.program;
        let (input, seed) = match draft {
            Draft::Made(input) => (input, None),
            Draft::Seed(seed) => (self.inputs.make(seed)?, Some(seed)),
            Draft::Given(case) => {
                let judged = self
                    .answers
                    .settle(program, case)
                    .and_then(|text| if_sure(examiner, judge, text));
                let key = fingerprint(case.input.as_os_str().as_encoded_bytes());
                match judged.with_context(|| format!("cannot judge {}", case.input.display()))? {
                    Ok(outcome) => {
                        return Ok(self.enter(Failure { outcome, seed: None, place, key }))
                    }
                    Err(text) => {
                        self.record().passed_over.insert(place, (case.input.clone(), text))
                    }
                };
                return Ok(None);
            }
        };
        let key = fingerprint(&input);
        let best = self.record().shrinking.filter(|_| seed.is_some());
        let is_too_long = best.is_some_and(|best| input.len() >= best.bytes);
        if is_too_long || self.record().pass_over_repeat(key, place) {
            return Ok(None);
        }
        let settled = self.answers.settle_generated(program, input.clone());
        match settled.and_then(|text| if_sure(examiner, judge, text)) {
            Ok(Ok(outcome)) => Ok(self.enter(Failure { outcome, seed, place, key })),
            Ok(Err(_)) => Ok(None),
            Err(error) if error.is::<Fault>() => Err(self.with_input(error, &input, seed)?),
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

    /// Saves the generated input on which a helper has failed, and tells of it.
    fn with_input(
        &self,
        fault: anyhow::Error,
        input: &[u8],
        seed: Option<u64>,
    ) -> Result<anyhow::Error> {
        let file = cases::save(&self.folder, "input", input, None)?;
        let origin = seed.map_or(String::new(), |seed| format!(", from the seed {seed},"));
        let mut message =
            format!("{fault}\nThe input{origin} is in {}", short_path(&file).display());
        if input.len() <= MOST_BYTES_QUOTED {
            message += &format!(":\n{}", decode(input));
        }
        Ok(anyhow!(message))
    }
}

/// Gives the case back if a failure on it would not be sure. A checker's fault is an error, as a search
/// that passed over each one would seem to have found the program right.
fn if_sure<'a>(
    examiner: &mut Examiner<'a>,
    judge: Judge<'a>,
    case: CaseText,
) -> Result<Result<Outcome, CaseText>> {
    if !case.is_sure() {
        return Ok(Err(case));
    }
    let outcome = judge(examiner, case)?;
    if let Cause::Unchecked(why) = &outcome.cause {
        return Err(Fault(why.trim_end().into()).into());
    }
    Ok(if outcome.case.is_sure() { Ok(outcome) } else { Err(outcome.case) })
}
