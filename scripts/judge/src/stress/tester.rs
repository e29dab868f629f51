//! Trying one input, which any number of threads may do at once.

use super::generator::Candidate;
use super::{Plan, Record, Trial};
use crate::case_text::CaseText;
use crate::cases::{self, Case};
use crate::check::{Cause, Grader, Outcome};
use crate::run::{quoted, Fault};
use anyhow::{bail, Context, Result};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use tool_support::text::{fingerprint, short_path};

/// What the threads of a search share.
pub struct Tester<'a> {
    pub plan: Plan<'a>,
    pub record: Mutex<Record>,
}

impl Tester<'_> {
    pub fn attempt(
        &self,
        grader: &mut Grader,
        place: usize,
        candidate: Candidate,
    ) -> Result<Option<Trial>> {
        match candidate {
            Candidate::Given(case) => {
                let failure = self.attempt_given(grader, place, case);
                failure.with_context(|| format!("cannot judge {}", case.input.display()))
            }
            Candidate::Made(input) => self.attempt_generated(grader, place, input, None),
            Candidate::Seed(seed) => {
                let input = self.plan.generator.make(seed)?;
                let best = self.record().shrinking;
                if best.is_some_and(|best| input.len() >= best.bytes) {
                    return Ok(None);
                }
                self.attempt_generated(grader, place, input, Some(seed))
            }
        }
    }

    fn attempt_given(
        &self,
        grader: &mut Grader,
        place: usize,
        case: &Case,
    ) -> Result<Option<Trial>> {
        let key = fingerprint(case.input.as_os_str().as_encoded_bytes());
        let text = grader.answers.settle(grader.program, case)?;
        let outcome = judge_if_sure(grader, text)?;
        if !outcome.case.is_sure() {
            self.record().passed_over.insert(place, (case.input.clone(), outcome.case));
            return Ok(None);
        }
        Ok(self.record().enter(Trial { outcome, seed: None, place, key }))
    }

    fn attempt_generated(
        &self,
        grader: &mut Grader,
        place: usize,
        input: Vec<u8>,
        seed: Option<u64>,
    ) -> Result<Option<Trial>> {
        let key = fingerprint(&input);
        if self.record().pass_over_repeat(key, place) {
            return Ok(None);
        }
        let settled = grader.answers.settle_generated(grader.program, input.clone());
        match settled.and_then(|text| judge_if_sure(grader, text)) {
            Ok(outcome) if !outcome.case.is_sure() => Ok(None),
            Ok(outcome) => {
                let mut record = self.record();
                record.variety.add(&outcome.case, grader.program.rules.tolerance);
                Ok(record.enter(Trial { outcome, seed, place, key }))
            }
            Err(error) if error.is::<Fault>() => {
                bail!("{error}\n{}", self.save_input(&input, seed)?)
            }
            Err(error) => Err(error),
        }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no thread panics")
    }

    /// Where inputs are saved.
    pub fn folder(&self) -> PathBuf {
        let problem = self.plan.generator.helper.problem;
        let mut folder = problem.workspace.target.join("stress");
        folder.extend(problem.name);
        folder
    }

    /// Saves the generated input on which a helper has failed, and returns the words that tell of it.
    fn save_input(&self, input: &[u8], seed: Option<u64>) -> Result<String> {
        let file = cases::save(&self.folder(), "input", input, None)?;
        let generator = &self.plan.generator.helper.title;
        let origin =
            seed.map_or(String::new(), |seed| format!("{generator} was given the seed {seed}. "));
        Ok(format!("{origin}The input is in {}:\n{}", short_path(&file).display(), quoted(input)))
    }
}

/// A case on which a failure would not be sure is not run. A checker's fault is an error, as a search
/// that passed over each one would seem to have found the program right.
fn judge_if_sure(grader: &mut Grader, case: CaseText) -> Result<Outcome> {
    if !case.is_sure() {
        return Ok(Outcome { cause: Cause::NoAnswer, case, run: None });
    }
    let outcome = grader.judge(case)?;
    if let Cause::CheckerFault(why) = &outcome.cause {
        let output = outcome.run.as_ref().and_then(|run| run.output.as_deref());
        let output = quoted(output.unwrap_or_default());
        bail!(Fault(format!("{}\nThe output was:\n{output}", why.trim_end())));
    }
    Ok(outcome)
}
