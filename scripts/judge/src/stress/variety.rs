//! Whether a search with the user's generator has tested anything. On inputs that all have one answer,
//! a program that always prints that answer would pass. A checker looks at more than the answer, so
//! with a checker two different inputs are enough.

use super::Stress;
use crate::case_text::CaseText;
use crate::problem::Protocol;
use crate::run::quoted;
use anyhow::{bail, ensure, Result};
use tool_support::tokens::{first_difference, Tolerance};

const VOID: &str = "the search has tested nothing";
const WHY_ONE_INPUT: &str = "\
    It may ignore its seed, or it may expect more numbers than the seed.\n\
    The seed is its only argument, and the only number on its stdin.";

#[derive(Default)]
pub struct Variety {
    inputs: Texts,
    answers: Texts,
}

#[derive(Default)]
struct Texts {
    first: Option<Vec<u8>>,
    has_another: bool,
}

impl Variety {
    /// Answers that match within `tolerance` count as one.
    pub fn add(&mut self, case: &CaseText, tolerance: Tolerance) {
        self.inputs.add(&case.input, Tolerance::default());
        if let Ok(answer) = &case.answer {
            self.answers.add(answer, tolerance);
        }
    }
}

impl Texts {
    fn add(&mut self, text: &[u8], tolerance: Tolerance) {
        if !self.has_another {
            let first = self.first.get_or_insert_with(|| text.into());
            self.has_another = first_difference(first, text, tolerance).is_some();
        }
    }

    fn only(&self) -> Option<String> {
        self.first.as_deref().filter(|_| !self.has_another).map(quoted)
    }
}

impl Stress<'_> {
    /// For a search in which no input has failed.
    pub fn require_variety(&self) -> Result<()> {
        let generator = self.tester.plan.generator;
        if generator.protocol != Protocol::Seeds {
            return Ok(());
        }
        let generator = &generator.helper.title;
        let record = self.record();
        let generated = record.generated_among(record.passed());
        if generated + record.repeats < 2 {
            bail!(
                "{VOID}, as its time ran out before a second input from {generator}\n\
                Give it longer, with --stress=SECONDS."
            );
        }
        if let Some(input) = record.variety.inputs.only() {
            bail!(
                "{VOID}, as {generator} made this input for every seed:\n{input}\n{WHY_ONE_INPUT}"
            );
        }
        let grader = &self.graders[0];
        if let Some(checker) = grader.checker {
            let title = &checker.helper.title;
            ensure!(
                checker.is_tested(),
                "{VOID}, as every output was empty, and {title} may accept anything"
            );
        } else if let (Some(answer), Some(brute_force)) =
            (record.variety.answers.only(), &grader.answers.brute_force)
        {
            let brute_force = &brute_force.title;
            bail!("{VOID}, as {brute_force} gave the same answer to all {generated} inputs:\n{answer}\n\
                Check that {brute_force} reads its input, and that {generator} makes inputs with other answers.");
        }
        Ok(())
    }
}
