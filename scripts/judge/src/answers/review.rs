//! Settling a case with our solver.
//!
//! A verdict rests on the input, the answer file and our solver. If one of them is at fault, and a
//! stored case shows any fault of the solver's, no right program fails and no wrong output passes.

use super::responder::Reply;
use super::solver::Solver;
use crate::case_text::{AnswerNote, CaseText, Doubt, NoAnswer};
use crate::problem::{Comparison, Rules};
use crate::program::{Kind, Program};
use anyhow::Result;
use std::path::Path;
use tool_support::tokens::has_same_tokens;

impl Solver<'_> {
    /// `text` is as the files have it, and `reply` is to its input. `file` holds the answer.
    pub fn review(
        &self,
        program: &Program,
        text: &mut CaseText,
        file: Option<&Path>,
        reply: Reply,
    ) -> Result<()> {
        let reply = self.put_in_format(program, text, reply)?;
        text.doubt = doubt(&reply, &program.rules).or(text.doubt.take());
        text.is_solved = reply.answer.is_ok();
        text.saved_answers.clear();
        let ours = reply.answer.map_err(|why| why.reason);
        if program.kind == Kind::Solver {
            return Ok(());
        }
        self.choose_answer(text, file, ours, &program.rules)
    }

    /// Gives the input the statement's format. Returns the reply to the text that the program gets.
    fn put_in_format(&self, program: &Program, text: &mut CaseText, reply: Reply) -> Result<Reply> {
        let wants_format = match program.kind {
            Kind::Solver => false,
            Kind::Function => true,
            // A judge that calls a function has no format for the stdin of a whole program.
            _ => self.problem.drivers.is_empty(),
        };
        let Some(exact) = reply.rewriting_of(&text.input).filter(|_| wants_format) else {
            return Ok(reply);
        };
        let second = self.reply(exact)?;
        if second.validation.as_ref().is_some_and(|found| found.exact == exact) {
            text.input = exact.into();
            if let Some(case) = self.differences()?.in_format {
                text.doubt = Some(Doubt::Format(case));
            }
            return Ok(second);
        }
        text.doubt = Some(Doubt::AsTyped(match second.answer {
            Err(why) if !why.is_refusal => why.reason,
            _ => "our validator did not read its own form of it back the same".into(),
        }));
        Ok(reply)
    }

    fn choose_answer(
        &self,
        text: &mut CaseText,
        file: Option<&Path>,
        ours: Result<Vec<u8>, String>,
        rules: &Rules,
    ) -> Result<()> {
        text.is_spacing_known = ours.is_ok();
        match (&text.answer, ours) {
            (Ok(theirs), Ok(ours)) if !has_same_tokens(theirs, &ours) => {
                let file = file.expect("the answer was read from it").into();
                text.answer = Err(NoAnswer::Disputed { file, theirs: theirs.clone(), ours });
            }
            (Ok(theirs), Ok(ours)) if *theirs == ours || rules.comparison == Comparison::Tokens => {
                text.answer = Ok(ours);
            }
            // An answer file may be spaced in any way, so where spacing counts, our solver gives
            // it.
            (Ok(_), Ok(ours)) => text.answer = self.if_sound(ours, rules)?,
            (Err(NoAnswer::Missing), Ok(ours)) => {
                text.answer = self.if_sound(ours, rules)?;
                if text.answer.is_ok() {
                    text.notes.push(AnswerNote::Supplied(self.responder.helper.title.clone()));
                }
            }
            (Ok(_), Err(_)) if matches!(text.doubt, Some(Doubt::Refused(_))) => {}
            (Ok(_), Err(reason)) => text.notes.push(AnswerNote::FileAlone(reason)),
            (Err(NoAnswer::Missing), Err(reason)) => text.answer = Err(NoAnswer::Unsolved(reason)),
            (Err(_), _) => {}
        }
        Ok(())
    }

    fn if_sound(&self, ours: Vec<u8>, rules: &Rules) -> Result<Result<Vec<u8>, NoAnswer>> {
        Ok(match self.differences()?.in_output(rules) {
            Some(case) => Err(NoAnswer::Unconfirmed(case)),
            None => Ok(ours),
        })
    }
}

/// Why the judge might not give the input.
fn doubt(reply: &Reply, rules: &Rules) -> Option<Doubt> {
    match (&reply.validation, &reply.answer) {
        (Some(validation), _) => {
            let limit = rules.limit.unwrap_or(validation.limit);
            let name = validation.name.clone();
            let extent = validation.extent;
            (extent > limit).then_some(Doubt::BeyondLimit { name, extent, limit })
        }
        (None, Err(why)) if why.is_refusal => Some(Doubt::Refused(why.reason.clone())),
        (None, _) => rules.limit.map(|limit| Doubt::Unmeasured { limit }),
    }
}
