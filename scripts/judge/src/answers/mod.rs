//! What our solver knows of a case: whether a judge could give its input, and its answer.

mod solver;
mod trust;

use crate::cases::{Answer, Case, CaseText, Doubt, NoAnswer, Origin};
use crate::check::first_difference;
use crate::problem::{Comparison, Problem};
use crate::process::{self, Limits};
use crate::program::{Kind, Program};
use crate::workdir::Scratch;
use anyhow::{anyhow, bail, Result};
use solver::{Reply, Solver};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use tool_support::text::{fingerprint, short_path};

/// Reading a larger input twice would cost more than solving it ahead saves.
const SMALL_INPUT_BYTES: u64 = 1 << 20;

/// Empty until the solver has been asked.
type Slot = Arc<Mutex<Option<Reply>>>;

pub struct Answers<'a> {
    solvers: Vec<Solver<'a>>,
    /// By problem and input, so that a case is solved once for all the programs.
    replies: Mutex<BTreeMap<(String, [u64; 2]), Slot>>,
    findings: Mutex<Findings>,
}

/// What the user is to be told.
#[derive(Default)]
pub struct Findings {
    /// Whether a case without an answer file got our solver's answer.
    pub has_supplied: bool,
    /// For each problem whose solver has been checked, any stored case that it fails.
    pub failed_cases: BTreeMap<String, Option<PathBuf>>,
}

impl<'a> Answers<'a> {
    pub fn new(problems: &'a [Problem<'a>], scratch: &'a Scratch) -> Self {
        let solvers = problems.iter().map(|problem| Solver::new(problem, scratch)).collect();
        Answers { solvers, replies: Mutex::default(), findings: Mutex::default() }
    }

    pub fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().expect("no thread panics")
    }

    /// Solves on all cores what [`read`](Self::read) will need. That meets any error again.
    pub fn solve_ahead(&self, cases: &[Case]) {
        let is_worth_it = |case: &&Case| case.size() <= SMALL_INPUT_BYTES && !case.is_stored();
        let own = Vec::from_iter(cases.iter().filter(is_worth_it));
        let each = own.len().div_ceil(process::cores()).max(1);
        let solve = |case: &Case| self.reply(case, &case.read()?.input);
        thread::scope(|scope| {
            for share in own.chunks(each) {
                scope.spawn(|| share.iter().try_for_each(|case| solve(case).map(drop)));
            }
        });
    }

    /// Reads a case for a user's program. It validates the input, supplies an answer that is
    /// missing, and checks one that is there.
    pub fn read(&self, program: &Program, case: &Case) -> Result<CaseText> {
        let mut text = case.read()?;
        let is_checked = text.answer.as_ref().is_ok_and(|it| it.origin == Origin::Checked);
        // Only our solver's answer is sure to be spaced as a judge's is.
        if is_checked && program.rules.comparison == Comparison::Tokens {
            return Ok(text);
        }
        let reply = self.reply(case, &text.input)?;
        take_validation(&mut text, &reply, program);
        let is_legal = reply.validation.is_some();
        text.answer = match (text.answer, reply.answer) {
            (Err(NoAnswer::Missing), Ok(ours)) => {
                self.findings().has_supplied = true;
                Ok(Answer { text: ours, origin: Origin::Solver })
            }
            (Err(NoAnswer::Missing), Err(why)) => Err(NoAnswer::Unsolved(why.reason)),
            (Ok(theirs), Ok(ours)) => self.compare(case, theirs, ours)?,
            (Ok(_), Err(why)) if program.kind == Kind::Function && !is_legal => {
                Err(NoAnswer::UnfitForCall(why.reason))
            }
            (in_files, _) => in_files,
        };
        Ok(text)
    }

    /// Comes after a user's program has failed a case, which our solver's word may have decided.
    pub fn review(&self, problem: &Problem, text: &mut CaseText) -> Result<()> {
        let Ok(answer) = &text.answer else { return Ok(()) };
        if answer.origin == Origin::Solver {
            if let Some(case) = self.failed_case(problem)? {
                text.doubt = Some(Doubt::FaultySolver(case));
            }
        } else if matches!(text.doubt, Some(Doubt::Refused(_)))
            && self.failed_case(problem)?.is_some()
        {
            text.doubt = None;
        }
        Ok(())
    }

    /// Comes after our solver, as the program, has not passed a case. The input may be why.
    pub fn review_own(&self, program: &Program, case: &Case, text: &mut CaseText) -> Result<()> {
        if case.is_stored() {
            return Ok(());
        }
        let reply = self.reply(case, &text.input)?;
        text.doubt = doubt(&reply, program);
        text.is_unsolved = reply.answer.is_err();
        self.review(program.problem, text)
    }

    /// The number in a case's input that judges limit. The error is why the validator gives none.
    pub fn extent(&self, case: &Case) -> Result<Result<u64, String>> {
        let reply = self.reply(case, &case.read()?.input)?;
        Ok(match (reply.validation, reply.answer) {
            (Some(validation), _) => Ok(validation.extent),
            (None, Err(why)) => Err(why.reason),
            (None, Ok(_)) => Err(format!("{} has no validator", case.problem.name)),
        })
    }

    /// Fails unless the solver can be built, and its word counts.
    pub fn require_sound(&self, problem: &Problem) -> Result<()> {
        self.solver(problem).executable().as_ref().map_err(|reason| anyhow!("{reason}"))?;
        if let Some(case) = self.failed_case(problem)? {
            let case = short_path(&case).display();
            bail!(
                "--stress needs our solver's answers, but our solver fails its stored case {case}"
            );
        }
        Ok(())
    }

    /// For the generated inputs of `--stress`. They have no end, so they are not remembered.
    pub fn solve(&self, program: &Program, input: String) -> Result<CaseText> {
        let problem = program.problem;
        let reply = self.solver(problem).ask(&input, problem.limits(None)?)?;
        let mut text = CaseText::new(input, Err(NoAnswer::Missing));
        take_validation(&mut text, &reply, program);
        match reply.answer {
            Ok(ours) => text.answer = Ok(Answer { text: ours, origin: Origin::Solver }),
            Err(why) => bail!("{}\nThe generated input was:\n{}", why.reason, text.input),
        }
        Ok(text)
    }

    /// What is left of an answer file, once it has been compared with our solver's answer.
    fn compare(
        &self,
        case: &Case,
        theirs: Answer,
        ours: String,
    ) -> Result<Result<Answer, NoAnswer>> {
        if first_difference(theirs.text.as_bytes(), ours.as_bytes()).is_none() {
            return Ok(Ok(Answer { text: ours, origin: Origin::Checked }));
        }
        if self.failed_case(case.problem)?.is_some() {
            return Ok(Ok(theirs));
        }
        Ok(Err(NoAnswer::Disputed { file: case.answers[0].clone(), theirs: theirs.text, ours }))
    }

    /// A stored case that the problem's solver fails. They are run once.
    fn failed_case(&self, problem: &Problem) -> Result<Option<PathBuf>> {
        if let Some(known) = self.findings().failed_cases.get(problem.name) {
            return Ok(known.clone());
        }
        let found = trust::failed_case(self.solver(problem))?;
        self.findings().failed_cases.insert(problem.name.into(), found.clone());
        Ok(found)
    }

    fn reply(&self, case: &Case, input: &str) -> Result<Reply> {
        let problem = case.problem;
        let key = (problem.name.to_string(), fingerprint(input.as_bytes()));
        let slot = self.replies.lock().expect("no thread panics").entry(key).or_default().clone();
        // Another thread with the same input waits here.
        let mut known = slot.lock().expect("no thread panics");
        if let Some(reply) = &*known {
            return Ok(reply.clone());
        }
        // A user's input may be far larger than the judge's.
        let limits = if case.is_stored() { problem.limits(None)? } else { Limits::of_tool() };
        let reply = self.solver(problem).ask(input, limits)?;
        *known = Some(reply.clone());
        Ok(reply)
    }

    fn solver(&self, problem: &Problem) -> &Solver<'a> {
        let found = self.solvers.iter().find(|solver| solver.problem.name == problem.name);
        found.expect("every problem has a solver")
    }
}

fn take_validation(text: &mut CaseText, reply: &Reply, program: &Program) {
    text.doubt = doubt(reply, program);
    text.is_unsolved = reply.answer.is_err();
    let Some(validation) = &reply.validation else { return };
    // A judge that calls a function has no format for the stdin of a whole program.
    if program.kind == Kind::Function || program.problem.drivers().is_empty() {
        text.input.clone_from(&validation.exact);
    }
}

/// Why the program's judge could not give the input.
fn doubt(reply: &Reply, program: &Program) -> Option<Doubt> {
    if let Some(validation) = &reply.validation {
        let limit = program.rules.limit.unwrap_or(validation.limit);
        let name = validation.name.clone();
        let extent = validation.extent;
        return (extent > limit).then_some(Doubt::BeyondLimit { name, extent, limit });
    }
    let refusal = reply.answer.as_ref().err().filter(|why| why.is_refusal)?;
    Some(Doubt::Refused(refusal.reason.clone()))
}
