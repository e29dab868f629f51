//! Settling a case before a program runs: the text that it gets, and one answer or why it has none.

mod memo;
mod review;
mod solver;
mod stored;

use crate::case_text::{AnswerNote, CaseText, NoAnswer};
use crate::cases::Case;
use crate::problem::{Part, Problem, Rules};
use crate::process::Seconds;
use crate::program::{Kind, Program};
use crate::run::{Fault, Helper, Job};
use anyhow::{bail, Result};
use memo::Memo;
use solver::Solver;
use std::path::PathBuf;
use tool_support::text::{clean, decode, read, short_path};
use tool_support::tokens::has_same_tokens;

/// Those of one problem.
pub struct Answers<'a> {
    solver: Option<Solver<'a>>,
    converter: Option<Solver<'a>>,
    /// It is believed, so nothing checks it.
    pub brute_force: Option<Helper<'a>>,
    brute_answers: Memo<Vec<u8>>,
}

impl<'a> Answers<'a> {
    /// `time` is the user's limit.
    pub fn new(
        problem: &'a Problem,
        time: Option<&Seconds>,
        helper: &dyn Fn(&'a Part) -> Helper<'a>,
    ) -> Result<Self> {
        let mut answers = Answers {
            solver: None,
            converter: None,
            brute_force: None,
            brute_answers: Memo::new(),
        };
        if let Some(part) = &problem.programs.solver {
            let mut solver = helper(part);
            solver.title = "our solver".into();
            solver.files = problem.rules.files.clone();
            answers.solver = Some(Solver::new(solver, time)?);
        }
        if let Some(part) = &problem.programs.converter {
            answers.converter = Some(Solver::new(helper(part), time)?);
        }
        if let Some(part) = &problem.programs.brute_force {
            let mut brute_force = helper(part);
            brute_force.files = problem.rules.files.clone();
            answers.brute_force = Some(brute_force);
        }
        Ok(answers)
    }

    /// Does on all cores what [`settle`](Self::settle) will need. That meets any error again.
    pub fn solve_ahead(&self, cases: &[Case]) {
        let Some(solver) = &self.solver else { return };
        solver.ask_ahead(cases);
        let problem = solver.helper.problem;
        if cases.iter().any(|case| case.problem == problem && case.answers.is_empty()) {
            let _ = solver.differences();
        }
    }

    pub fn settle(&self, program: &Program, case: &Case) -> Result<CaseText> {
        let mut text = case.read()?;
        if let Some(solver) = &self.solver {
            let reply = solver.reply(&text.input)?;
            consider_old_output(case, &mut text, reply.answer.as_deref().ok())?;
            let file = case.answers.first().or(case.old_output.as_ref());
            solver.review(program, &mut text, file.map(PathBuf::as_path), reply)?;
        } else if text.answer == Err(NoAnswer::Missing) {
            consider_old_output(case, &mut text, None)?;
            self.ask_brute_force(&mut text, Some(&self.brute_answers))?;
        }
        self.convert(program, &mut text)?;
        Ok(text)
    }

    /// For the generated inputs of `--stress`. They have no end, so they are not remembered.
    pub fn settle_generated(&self, program: &Program, input: Vec<u8>) -> Result<CaseText> {
        let mut text = CaseText::new(input);
        if let Some(solver) = &self.solver {
            let reply = solver.ask(&text.input)?;
            solver.review(program, &mut text, None, reply)?;
            text.notes.clear();
        } else {
            self.ask_brute_force(&mut text, None)?;
        }
        self.convert(program, &mut text)?;
        if let Err(NoAnswer::Unsolved(reason) | NoAnswer::UnfitForCall(reason)) = &text.answer {
            return Err(Fault(reason.clone()).into());
        }
        Ok(text)
    }

    /// The number in a case's input that judges limit, if a validator gives it.
    pub fn extent(&self, case: &Case) -> Result<Option<u64>> {
        let Some(solver) = &self.solver else { return Ok(None) };
        let reply = solver.reply(&case.read_input()?)?;
        Ok(reply.validation.map(|validation| validation.extent))
    }

    /// Fails if there is a solver whose word does not count alone.
    pub fn require_sound(&self, rules: &Rules) -> Result<()> {
        let Some(solver) = &self.solver else { return Ok(()) };
        let need = "--stress needs our solver's answers";
        if let Some(reason) = solver.absence() {
            bail!("{need}, but {reason}");
        }
        if let Some(case) = solver.differences()?.in_output(rules) {
            let case = short_path(&case).display();
            bail!("{need}, but our solver differs from its stored case {case}");
        }
        Ok(())
    }

    /// For a case without an answer file.
    fn ask_brute_force(&self, text: &mut CaseText, memo: Option<&Memo<Vec<u8>>>) -> Result<()> {
        let Some(brute_force) = &self.brute_force else {
            text.answer = Err(NoAnswer::NoSolver);
            return Ok(());
        };
        let ask = || brute_force.output(&Job { input: &text.input, ..Job::default() });
        text.answer = Ok(match memo {
            Some(memo) => memo.get(&text.input, ask)?,
            None => ask()?,
        });
        text.notes.push(AnswerNote::Supplied(brute_force.title.clone()));
        Ok(())
    }

    /// Puts a function's input into the form that the drivers read, if they have one.
    fn convert(&self, program: &Program, text: &mut CaseText) -> Result<()> {
        let Some(converter) = &self.converter else { return Ok(()) };
        if program.kind != Kind::Function || text.answer.is_err() {
            return Ok(());
        }
        match converter.ask(&text.input)?.answer {
            Ok(arguments) => text.arguments = Some(decode(&arguments).trim_end().into()),
            Err(why) => text.answer = Err(NoAnswer::UnfitForCall(why.reason)),
        }
        Ok(())
    }
}

/// A file that may be a program's old output is an answer only if it agrees with `solved`.
fn consider_old_output(case: &Case, text: &mut CaseText, solved: Option<&[u8]>) -> Result<()> {
    let Some(file) = &case.old_output else { return Ok(()) };
    if let Some(solved) = solved {
        let old = clean(read(file)?).bytes;
        if has_same_tokens(&old, solved) {
            text.answer = Ok(old);
            return Ok(());
        }
    }
    text.notes.push(AnswerNote::OldOutput { file: file.clone(), input: case.input.clone() });
    Ok(())
}
