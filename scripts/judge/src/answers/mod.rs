//! Settling a case before a program runs: the text that it gets, and one answer or why it has none.

mod memo;
mod responder;
mod review;
mod solver;

use crate::case_text::{AnswerNote, CaseText, NoAnswer};
use crate::cases::Case;
use crate::problem::{JudgeFiles, Part, Problem, Rules};
use crate::process::Seconds;
use crate::program::{Kind, Program};
use crate::run::{Exchange, Fault, Helper, Job};
use anyhow::{bail, Result};
use memo::{once_for, Memo};
use responder::Responder;
use solver::Solver;
use std::path::PathBuf;
use tool_support::text::{decode, short_path};

const WHERE_TO_ANSWER: &str =
    "A brute force prints its answer, unless --files names the problem's two files.";

/// Everything that can give one problem's answers.
pub struct Answers<'a> {
    pub problem: &'a Problem<'a>,
    solver: Option<Solver<'a>>,
    converter: Option<Responder<'a>>,
    /// A brute force is believed, so nothing checks its answers.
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
        let with_files = |part| {
            let mut helper = helper(part);
            if let Some(JudgeFiles { input, output }) = problem.rules.files.clone() {
                helper.exchange = Exchange::Either { input: Some(input), output };
            }
            helper
        };
        let programs = &problem.programs;
        let mut solver = None;
        if let Some(mut helper) = programs.solver.as_ref().map(with_files) {
            helper.title = "our solver".into();
            solver = Some(Solver::new(Responder::new(helper, time)?));
        }
        let converter = programs.converter.as_ref().map(|part| Responder::new(helper(part), time));
        Ok(Answers {
            problem,
            solver,
            converter: converter.transpose()?,
            brute_force: programs.brute_force.as_ref().map(with_files),
            brute_answers: Memo::default(),
        })
    }

    /// Asks our solver, on all cores, what [`settle`](Self::settle) will need. Errors are ignored
    /// here, as `settle` meets them again.
    pub fn solve_ahead(&self, cases: &[Case]) {
        let Some(solver) = &self.solver else { return };
        solver.ask_ahead(cases);
        if cases.iter().any(|case| case.problem == self.problem && case.answers.is_empty()) {
            let _ = solver.differences();
        }
    }

    pub fn settle(&self, program: &Program, case: &Case) -> Result<CaseText> {
        let mut text = case.read()?;
        if let Some(solver) = &self.solver {
            let reply = solver.reply(&text.input)?;
            case.weigh_old_output(&mut text, reply.answer.as_deref().ok())?;
            let file = case.answers.first().or(case.old_output.as_ref());
            solver.review(program, &mut text, file.map(PathBuf::as_path), reply)?;
        } else if text.answer == Err(NoAnswer::Missing) {
            case.weigh_old_output(&mut text, None)?;
            self.ask_brute_force(&mut text, Some(&self.brute_answers))?;
        }
        self.convert(program, &mut text)?;
        Ok(text)
    }

    /// For the generated inputs of `--stress`. They have no end, so they are not remembered.
    pub fn settle_generated(&self, program: &Program, input: Vec<u8>) -> Result<CaseText> {
        let mut text = CaseText::new(input);
        if let Some(solver) = &self.solver {
            let reply = solver.responder.ask(&text.input)?;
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

    /// Fails if the problem has a solver whose answers can't be trusted without an answer file.
    pub fn require_sound(&self, rules: &Rules) -> Result<()> {
        let Some(solver) = &self.solver else { return Ok(()) };
        let need = "--stress needs our solver's answers";
        if let Some(reason) = solver.responder.absence() {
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
        let ask =
            || brute_force.output(&Job { input: &text.input, ..Job::default() }, WHERE_TO_ANSWER);
        text.answer = Ok(match memo {
            Some(memo) => once_for(memo, &text.input, ask)?,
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
