//! A *checker* decides whether an output is right. It accepts when it exits with 0, and prints nothing
//! but approval.

use super::approval::is_approval;
use super::outcome::Cause;
use crate::case_text::CaseText;
use crate::process::Status;
use crate::program::crash::{has_panic_or_assert, Crash};
use crate::run::{Fault, Helper, Job};
use anyhow::{bail, Result};
use std::sync::atomic::{AtomicBool, Ordering};
use tool_support::text::decode;
use tool_support::tokens::is_blank;

const HOW_TO_DECIDE: &str =
    "a checker must exit with 1 to refuse, and print OK or nothing to accept";
const STAND_IN: &str = "the output stood in for the missing answer; to give one, add --brute";
const CRASH_WITHOUT_ANSWER: &str =
    "with no answer to test it on, that may be its own bug; make it exit with 1 to refuse";
const WHY_EMPTY_PASSES: &str = "\
    Perhaps it reads the wrong file. Its arguments are the input, the output and the answer, in that order.\n\
    Or perhaps an empty output is right for this case. If so, name another case first.";

pub struct Checker<'a> {
    pub helper: Helper<'a>,
    /// Whether it has been given an empty output, and has not accepted it.
    is_tested: AtomicBool,
}

struct Reply {
    decision: Decision,
    /// What it printed. Where it has not decided, a first line says what it did instead.
    said: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Accepts,
    /// With any crash by which it has done so.
    Refuses(Option<Crash>),
    /// It exits with 0, but prints more than approval.
    Unclear,
    Fails,
}

impl<'a> Checker<'a> {
    pub fn new(helper: Helper<'a>) -> Self {
        Checker { helper, is_tested: AtomicBool::new(false) }
    }

    pub fn is_tested(&self) -> bool {
        self.is_tested.load(Ordering::Relaxed)
    }

    /// The error is for a checker that can give no verdict at all.
    pub fn check(&self, case: &CaseText, output: &[u8]) -> Result<Cause> {
        // With an empty file in the answer's place, testlib's checkers refuse right outputs.
        let answer = case.answer.as_deref().unwrap_or(output);
        let Reply { decision, said } = self.ask(case, output, answer)?;
        if decision != Decision::Accepts {
            for saved in &case.saved_answers {
                if self.ask(case, output, saved)?.decision == Decision::Accepts {
                    return self.after_acceptance(case, output, saved);
                }
            }
        }
        match decision {
            Decision::Accepts => self.after_acceptance(case, output, answer),
            Decision::Refuses(crash) => self.after_refusal(case, crash, said),
            Decision::Fails if case.answer.is_err() => {
                Ok(Cause::CheckerFault(format!("{STAND_IN}\nwith it, {said}")))
            }
            Decision::Fails | Decision::Unclear => Ok(Cause::CheckerFault(said)),
        }
    }

    fn after_acceptance(&self, case: &CaseText, output: &[u8], answer: &[u8]) -> Result<Cause> {
        let title = &self.helper.title;
        let accepted =
            if case.answer.is_ok() { Cause::Right } else { Cause::OnlyAccepted(title.clone()) };
        if self.is_tested() || (is_blank(output) && is_blank(answer)) {
            return Ok(accepted);
        }
        if self.ask(case, b"", answer)?.decision != Decision::Accepts {
            self.is_tested.store(true, Ordering::Relaxed);
            return Ok(accepted);
        }
        let fact = format!("{title} accepts an empty output too");
        if is_blank(answer) {
            return Ok(Cause::CheckerFault(format!("{fact}, and may accept anything")));
        }
        bail!(Fault(format!("{fact}, so it can give no verdict\n{WHY_EMPTY_PASSES}")))
    }

    fn after_refusal(&self, case: &CaseText, crash: Option<Crash>, said: String) -> Result<Cause> {
        let title = &self.helper.title;
        let doubt = match &case.answer {
            Ok(answer) => {
                let Reply { decision, said } = self.ask(case, answer, answer)?;
                match decision {
                    Decision::Accepts => None,
                    Decision::Refuses(_) => {
                        Some(format!("{title} refuses the answer itself\n{said}"))
                    }
                    Decision::Unclear | Decision::Fails => {
                        Some(format!("on the answer itself, {said}"))
                    }
                }
            }
            // Without an answer to try it on, the crash may be the checker's own bug.
            Err(_) if crash == Some(Crash::Other) => {
                Some(format!("{title} crashed\n{said}\n{CRASH_WITHOUT_ANSWER}"))
            }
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
        let printed = decode(run.output.as_deref().unwrap_or_default());
        let said = format!("{}\n{}", printed.trim_end(), self.helper.stderr(&run));
        let said = said.trim().to_string();
        if run.measured.has_succeeded() {
            if is_approval(&printed) && is_approval(&decode(&run.stderr)) {
                return Ok(Reply { decision: Decision::Accepts, said });
            }
            let fact =
                format!("{} exited with 0, but printed something other than OK", self.helper.title);
            let said = format!("{fact}:\n{said}\n{HOW_TO_DECIDE}");
            return Ok(Reply { decision: Decision::Unclear, said });
        }
        let (_, stderr) = run.split_stderr();
        let status = run.measured.status;
        let has_panicked = status.may_be_of_panic_or_assert() && has_panic_or_assert(&stderr);
        let refuses = matches!(status, Status::Exited(1 | 2)) || has_panicked;
        if refuses && run.measured.broken.is_none() {
            return Ok(Reply { decision: Decision::Refuses(Crash::of(&stderr)), said });
        }
        Ok(Reply {
            decision: Decision::Fails,
            said: format!("{}\n{said}", self.helper.ending(&run)),
        })
    }
}
