//! A *checker* decides whether an output is right. It is believed only as far as it has shown that it
//! can both accept and refuse.

use super::outcome::Cause;
use crate::case_text::CaseText;
use crate::process::Status;
use crate::program::is_uncaught_error;
use crate::run::{Fault, Helper, Job};
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};
use tool_support::text::decode;
use tool_support::tokens::is_blank;

pub struct Checker<'a> {
    pub helper: Helper<'a>,
    has_refused_an_empty_output: AtomicBool,
}

#[derive(PartialEq)]
enum Reply {
    Accepts,
    /// With what it printed.
    Refuses(String),
    /// With what went wrong.
    Fails(String),
}

impl<'a> Checker<'a> {
    pub fn new(helper: Helper<'a>) -> Self {
        Checker { helper, has_refused_an_empty_output: AtomicBool::new(false) }
    }

    /// The error is for a checker that accepts anything.
    pub fn check(&self, case: &CaseText, output: &[u8]) -> Result<Cause> {
        // With an empty file in the answer's place, testlib's checkers refuse right outputs.
        let answer = case.answer.as_deref().unwrap_or(output);
        let reply = self.ask(case, output, answer)?;
        if reply != Reply::Accepts {
            for saved in &case.saved_answers {
                if self.ask(case, output, saved)? == Reply::Accepts {
                    return self.after_acceptance(case, output, saved);
                }
            }
        }
        match reply {
            Reply::Accepts => self.after_acceptance(case, output, answer),
            Reply::Refuses(said) => self.after_refusal(case, said),
            Reply::Fails(what) => Ok(Cause::CheckerFault(what)),
        }
    }

    fn after_acceptance(&self, case: &CaseText, output: &[u8], answer: &[u8]) -> Result<Cause> {
        let is_nothing_at_stake = is_blank(output) && is_blank(answer);
        if !is_nothing_at_stake && !self.has_refused_an_empty_output.load(Ordering::Relaxed) {
            if self.ask(case, b"", answer)? == Reply::Accepts {
                let fact = format!("{} accepts an empty output too", self.helper.title);
                if is_blank(answer) {
                    return Ok(Cause::CheckerFault(format!("{fact}, and may accept anything")));
                }
                let advice = "To refuse an output, a checker must exit with status 1 or 2.";
                return Err(Fault(format!("{fact}, so it can give no verdict\n{advice}")).into());
            }
            self.has_refused_an_empty_output.store(true, Ordering::Relaxed);
        }
        Ok(if case.answer.is_ok() { Cause::Right } else { Cause::NoAnswer })
    }

    fn after_refusal(&self, case: &CaseText, said: String) -> Result<Cause> {
        let title = &self.helper.title;
        let doubt = match &case.answer {
            Ok(answer) => match self.ask(case, answer, answer)? {
                Reply::Accepts => None,
                Reply::Refuses(said) => Some(format!("{title} refuses the answer itself\n{said}")),
                Reply::Fails(what) => Some(format!("on the answer itself, {what}")),
            },
            // Such an error also ends with status 1, and no answer can show that the output caused it.
            Err(_) if is_uncaught_error(&said) => Some(format!("{title} crashed\n{said}")),
            Err(_) => None,
        };
        Ok(match doubt {
            Some(doubt) => Cause::CheckerFault(doubt),
            None if said.is_empty() => Cause::Refused(format!("{title} refuses the output")),
            None => Cause::Refused(said),
        })
    }

    fn ask(&self, case: &CaseText, output: &[u8], answer: &[u8]) -> Result<Reply> {
        let attachments = &[("input", &case.input[..]), ("output", output), ("answer", answer)];
        let run = self.helper.run(&Job { attachments, ..Job::default() })?;
        if run.measured.has_succeeded() {
            return Ok(Reply::Accepts);
        }
        let printed = decode(run.output.as_deref().unwrap_or_default());
        let said = format!("{}\n{}", printed.trim_end(), self.helper.stderr(&run));
        let said = said.trim().to_string();
        Ok(match (run.measured.broken, run.measured.status) {
            (None, Status::Exited(1 | 2)) => Reply::Refuses(said),
            _ => Reply::Fails(format!("{}\n{said}", self.helper.ending(&run))),
        })
    }
}
