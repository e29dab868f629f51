//! A *checker* decides whether an output is right. It is believed only as far as it has shown that it
//! can both accept and refuse.

use super::outcome::Cause;
use crate::answers::{once, Slot};
use crate::case_text::CaseText;
use crate::process::Status;
use crate::program::Crash;
use crate::run::{quoted, Fault, Helper, Job};
use anyhow::{bail, Result};
use std::sync::OnceLock;
use tool_support::screen::letters;
use tool_support::text::decode;
use tool_support::tokens::{has_same_tokens, is_blank};

const PROTOCOL: &str = "Its verdict must be its exit status: 0 to accept, and 1 or 2 to refuse.";
const STAND_IN: &str = "the output stood in for the missing answer; to give one, add --brute";

pub struct Checker<'a> {
    pub helper: Helper<'a>,
    /// How it has taken an empty output that it should not accept.
    on_empty: OnceLock<Decision>,
    /// Likewise, an accepted output with one character changed.
    on_changed: Slot<Decision>,
}

struct Reply {
    decision: Decision,
    /// What it printed. After a failure, a first line tells how it ended.
    said: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Accepts,
    /// With any crash by which it has done so.
    Refuses(Option<Crash>),
    Fails,
}

const REFUSES_PLAINLY: Decision = Decision::Refuses(None);

impl<'a> Checker<'a> {
    pub fn new(helper: Helper<'a>) -> Self {
        Checker { helper, on_empty: OnceLock::new(), on_changed: Slot::default() }
    }

    /// Whether it has been given an output that it should not accept, and has not accepted it.
    pub fn is_tested(&self) -> bool {
        self.on_empty.get().is_some()
    }

    /// The error is for a checker that can give no verdict at all.
    pub fn check(&self, case: &CaseText, output: &[u8]) -> Result<Cause> {
        // With an empty file in the answer's place, testlib's checkers refuse right outputs.
        let answer = case.answer.as_deref().unwrap_or(output);
        let Reply { decision, said } = self.ask(case, output, answer)?;
        if decision != Decision::Accepts {
            for saved in &case.saved_answers {
                let reply = self.ask(case, output, saved)?;
                if reply.decision == Decision::Accepts {
                    return self.after_acceptance(case, output, saved, &reply.said);
                }
            }
        }
        match decision {
            Decision::Accepts => self.after_acceptance(case, output, answer, &said),
            Decision::Refuses(crash) => self.after_refusal(case, crash, said),
            Decision::Fails if case.answer.is_ok() => Ok(Cause::CheckerFault(said)),
            Decision::Fails => Ok(Cause::CheckerFault(format!("{STAND_IN}\nwith it, {said}"))),
        }
    }

    fn after_acceptance(
        &self,
        case: &CaseText,
        output: &[u8],
        answer: &[u8],
        said: &str,
    ) -> Result<Cause> {
        let title = &self.helper.title;
        let accepted =
            if case.answer.is_ok() { Cause::Right } else { Cause::OnlyAccepted(title.clone()) };
        if is_blank(output) && is_blank(answer) {
            return Ok(accepted);
        }
        if !self.is_tested() {
            let reply = self.ask(case, b"", answer)?;
            if reply.decision == Decision::Accepts {
                let fact = format!("{title} accepts an empty output too");
                if is_blank(answer) {
                    return Ok(Cause::CheckerFault(format!("{fact}, and may accept anything")));
                }
                bail!(no_verdict(&fact, &reply.said));
            }
            self.on_empty.get_or_init(|| reply.decision);
        }
        if said.is_empty() {
            return Ok(accepted);
        }
        let doubt = self.doubt_about_words(case, output, answer, said)?;
        Ok(doubt.map_or(accepted, Cause::CheckerFault))
    }

    /// What a checker prints as it exits with 0 may be its real verdict.
    fn doubt_about_words(
        &self,
        case: &CaseText,
        output: &[u8],
        answer: &[u8],
        said: &str,
    ) -> Result<Option<String>> {
        let title = &self.helper.title;
        let ask = || Ok(self.ask(case, &changed(output), answer)?.decision);
        let on_changed = once(&self.on_changed, ask)?;
        if on_changed == REFUSES_PLAINLY {
            return Ok(None);
        }
        let has_refused = self.on_empty.get() == Some(&REFUSES_PLAINLY)
            || on_changed == Decision::Refuses(Some(Crash::FailedAssertion));
        if !has_refused {
            bail!(no_verdict(&format!("{title} has not been seen to refuse an output"), said));
        }
        // It may refuse only what it can't read, and print its verdict on the rest.
        if has_same_tokens(output, answer) {
            return Ok(None);
        }
        let on_answer = self.ask(case, answer, answer)?;
        let [word, usual] = [said, &on_answer.said].map(|it| it.split_whitespace().next());
        if on_answer.decision != Decision::Accepts || word == usual {
            return Ok(None);
        }
        let [word, usual] = [word, usual].map(Option::unwrap_or_default);
        Ok(Some(format!("{title} prints '{word}' here, but '{usual}' for the answer\n{PROTOCOL}")))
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
                    Decision::Fails => Some(format!("on the answer itself, {said}")),
                }
            }
            // No answer can show that the output caused it.
            Err(_) if crash == Some(Crash::Other) => Some(format!("{title} crashed\n{said}")),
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
            return Ok(Reply { decision: Decision::Accepts, said });
        }
        let crash = self.helper.program()?.crash(&run.split_stderr().1);
        let status = run.measured.status;
        let is_by_assert = crash == Some(Crash::FailedAssertion) && status.may_be_of_assert();
        let refuses = matches!(status, Status::Exited(1 | 2)) || is_by_assert;
        if refuses && run.measured.broken.is_none() {
            return Ok(Reply { decision: Decision::Refuses(crash), said });
        }
        Ok(Reply {
            decision: Decision::Fails,
            said: format!("{}\n{said}", self.helper.ending(&run)),
        })
    }
}

fn no_verdict(fact: &str, said: &str) -> Fault {
    let mut message = format!("{fact}, so it can give no verdict\n");
    if !said.is_empty() {
        message += &format!("It exited with status 0, and printed:\n{}\n", quoted(said.as_bytes()));
    }
    Fault(message + PROTOCOL)
}

/// With another first character in its last token. A number stays a number, and mostly in its range.
fn changed(output: &[u8]) -> Vec<u8> {
    let last = output.iter().rposition(|byte| !byte.is_ascii_whitespace()).unwrap_or(0);
    let start = output[..last].iter().rposition(u8::is_ascii_whitespace).map_or(0, |at| at + 1);
    let (before, token) = output.split_at(start);
    let first = if token.starts_with(b"1") { b"2" } else { b"1" };
    let replaced = letters(token).next().unwrap_or_default();
    [before, first, &token[replaced.len()..]].concat()
}
