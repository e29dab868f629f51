//! Settling a case before a program runs: the text that it gets, and one answer or why it has none.
//!
//! A verdict rests on the input, the answer file and our solver. If any one of them is at fault, a
//! right program must not fail, and a wrong output must not pass.

mod helper;
mod stored;

use crate::cases::{Case, CaseText, Doubt, NoAnswer, Remark};
use crate::problem::{Comparison, Problem, Rules};
use crate::process::{Limits, Seconds};
use crate::program::{Kind, Program};
use crate::workdir::Scratch;
use anyhow::{anyhow, bail, Result};
use helper::{Helper, Reply, Role};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use stored::Differences;
use tool_support::text::short_path;
use tool_support::tokens::has_same_tokens;

/// Those of one problem.
pub struct Answers<'a> {
    solver: Helper<'a>,
    converter: Option<Helper<'a>>,
    /// Empty until our solver's word has to count alone.
    differences: Mutex<Option<Differences>>,
}

impl<'a> Answers<'a> {
    /// Our solver gets the problem's time limit, or `time` if that is longer.
    pub fn new(problem: &'a Problem, time: Option<&Seconds>, scratch: &'a Scratch) -> Result<Self> {
        let own = problem.limits(&problem.rules(), None)?.time;
        let time = time.filter(|time| time.value > own.value).cloned().unwrap_or(own);
        let limits = Limits { time, ..Limits::of_tool() };
        let helper = |role| Helper::new(problem, role, limits.clone(), scratch);
        let converter = problem.converter().map(|name| helper(Role::Converter(name)));
        Ok(Answers { solver: helper(Role::Solver), converter, differences: Mutex::default() })
    }

    /// Does on all cores what [`settle`](Self::settle) will need. That meets any error again.
    pub fn solve_ahead(&self, cases: &[Case]) {
        if !self.solver.problem.is_ours() {
            return;
        }
        self.solver.ask_ahead(cases);
        if cases.iter().any(|case| case.problem == self.solver.problem && case.answers.is_empty()) {
            let _ = self.differences();
        }
    }

    pub fn settle(&self, program: &Program, case: &Case) -> Result<CaseText> {
        let text = case.read()?;
        if !case.problem.is_ours() {
            return Ok(text);
        }
        let reply = self.solver.reply(&text.input)?;
        self.complete(program, text, case.answers.first().map(PathBuf::as_path), reply)
    }

    /// For the generated inputs of `--stress`. They have no end, so they are not remembered.
    pub fn settle_generated(&self, program: &Program, text: CaseText) -> Result<CaseText> {
        let reply = self.solver.ask(&text.input)?;
        let text = self.complete(program, text, None, reply)?;
        if let Err(NoAnswer::Unsolved(reason) | NoAnswer::UnfitForCall(reason)) = &text.answer {
            bail!("{reason}\nThe generated input was:\n{}", text.input);
        }
        Ok(CaseText { remark: None, ..text })
    }

    /// The number in a case's input that judges limit, if the validator gives it.
    pub fn extent(&self, case: &Case) -> Result<Option<u64>> {
        let reply = self.solver.reply(&case.read_input()?)?;
        Ok(reply.validation.map(|validation| validation.extent))
    }

    /// Fails unless our solver's word counts alone.
    pub fn require_sound(&self, rules: &Rules) -> Result<()> {
        let need = "--stress needs our solver's answers";
        self.solver.executable().map_err(|reason| anyhow!("{need}, but {reason}"))?;
        if let Some(case) = self.differing_case(rules)? {
            let case = short_path(&case).display();
            bail!("{need}, but our solver differs from its stored case {case}");
        }
        Ok(())
    }

    /// `text` is as the files have it, and `reply` is our solver's to that. `file` holds the answer.
    fn complete(
        &self,
        program: &Program,
        mut text: CaseText,
        file: Option<&Path>,
        reply: Reply,
    ) -> Result<CaseText> {
        let reply = self.put_in_format(program, &mut text, reply)?;
        text.doubt = doubt(&reply, &program.rules).or(text.doubt);
        text.is_solved = reply.answer.is_ok();
        let ours = reply.answer.map_err(|why| why.reason);
        if let Some(file) = file.filter(|file| program.rules.is_output_file(file)) {
            drop_old_output(&mut text, file, &ours);
        }
        if program.kind == Kind::Solver {
            text.doubt = text.doubt.or(Some(Doubt::Spacing));
            return Ok(text);
        }
        self.choose_answer(&mut text, file, ours, &program.rules)?;
        if program.kind == Kind::Function && text.answer.is_ok() {
            self.convert(&mut text)?;
        }
        Ok(text)
    }

    /// Gives the input the statement's format. Returns the reply to the text that the program gets.
    fn put_in_format(&self, program: &Program, text: &mut CaseText, reply: Reply) -> Result<Reply> {
        // A judge that calls a function has no format for the stdin of a whole program.
        let has_format = || program.kind == Kind::Function || program.problem.drivers().is_empty();
        let Some(exact) = reply.rewriting_of(&text.input).filter(|_| has_format()) else {
            return Ok(reply);
        };
        let second = self.solver.reply(exact)?;
        if second.validation.is_none() || second.rewriting_of(exact).is_some() {
            text.doubt = Some(Doubt::Misread);
        } else if let Some(case) = self.differences()?.in_format {
            text.doubt = Some(Doubt::Format(case));
        } else {
            text.input = exact.into();
            return Ok(second);
        }
        Ok(reply)
    }

    fn choose_answer(
        &self,
        text: &mut CaseText,
        file: Option<&Path>,
        ours: Result<String, String>,
        rules: &Rules,
    ) -> Result<()> {
        match (&text.answer, ours) {
            (Ok(theirs), Ok(ours)) if !has_same_tokens(theirs, &ours) => {
                let file = file.expect("the answer was read from it").into();
                text.answer = Err(NoAnswer::Disputed { file, theirs: theirs.clone(), ours });
            }
            (Ok(theirs), Ok(ours)) if *theirs == ours || rules.comparison == Comparison::Tokens => {
                text.answer = Ok(ours);
            }
            // How a file is spaced means nothing, so where that counts, it is our solver's word.
            (Ok(_), Ok(ours)) => text.answer = self.if_sound(ours, rules)?,
            (Err(NoAnswer::Missing), Ok(ours)) => {
                text.answer = self.if_sound(ours, rules)?;
                if text.answer.is_ok() {
                    text.remark.get_or_insert(Remark::Supplied);
                }
            }
            (Ok(_), Err(_)) if matches!(text.doubt, Some(Doubt::Refused(_))) => {}
            (Ok(_), Err(reason)) => {
                text.doubt.get_or_insert(Doubt::Spacing);
                text.remark = Some(Remark::Unchecked(reason));
            }
            (Err(NoAnswer::Missing), Err(reason)) => text.answer = Err(NoAnswer::Unsolved(reason)),
            (Err(_), _) => {}
        }
        Ok(())
    }

    /// Puts the input into the form that the drivers read, if they have one.
    fn convert(&self, text: &mut CaseText) -> Result<()> {
        let Some(converter) = &self.converter else { return Ok(()) };
        match converter.ask(&text.input)?.answer {
            Ok(arguments) => text.arguments = Some(arguments.trim_end().into()),
            Err(why) => text.answer = Err(NoAnswer::UnfitForCall(why.reason)),
        }
        Ok(())
    }

    fn if_sound(&self, ours: String, rules: &Rules) -> Result<Result<String, NoAnswer>> {
        Ok(match self.differing_case(rules)? {
            Some(case) => Err(NoAnswer::Unconfirmed(case)),
            None => Ok(ours),
        })
    }

    /// A stored case that our solver differs from, in a way that counts under these rules.
    fn differing_case(&self, rules: &Rules) -> Result<Option<PathBuf>> {
        let Differences { in_answer, in_spacing, .. } = self.differences()?;
        Ok(match rules.comparison {
            Comparison::Tokens => in_answer,
            _ => in_answer.or(in_spacing),
        })
    }

    fn differences(&self) -> Result<Differences> {
        let mut known = self.differences.lock().expect("no thread panics");
        if let Some(differences) = &*known {
            return Ok(differences.clone());
        }
        let differences = stored::compare(&self.solver)?;
        *known = Some(differences.clone());
        Ok(differences)
    }
}

/// A file with the name of the judge's own output is an answer only if our solver agrees with it.
fn drop_old_output(text: &mut CaseText, file: &Path, ours: &Result<String, String>) {
    let Ok(theirs) = &text.answer else { return };
    if !ours.as_ref().is_ok_and(|ours| has_same_tokens(theirs, ours)) {
        text.answer = Err(NoAnswer::Missing);
        text.remark = Some(Remark::OldOutput(file.into()));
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
