//! Our solvers' answers: for an input that has none, and to check a user's answer file.

mod solver;

use crate::cases::{Answer, Case, CaseText, NoAnswer};
use crate::check::{first_difference, Difference};
use crate::problem::Problem;
use crate::process;
use crate::workdir::Scratch;
use anyhow::{anyhow, Context, Result};
use solver::{Reply, Solver};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use tool_support::text::fingerprint;

/// Reading a larger input twice would cost more than solving it ahead saves.
const SMALL_INPUT_BYTES: u64 = 1 << 20;

/// Empty until the solver has been asked.
type Slot = Arc<Mutex<Option<Reply>>>;

pub struct Answers<'a> {
    solvers: Vec<Solver<'a>>,
    /// By problem and input, so that a case is solved once for all the sources.
    replies: Mutex<BTreeMap<(String, [u64; 2]), Slot>>,
    findings: Mutex<Findings>,
}

/// What the user is to be told.
#[derive(Default)]
pub struct Findings {
    /// Whether a case without an answer file got our solver's answer.
    pub has_supplied: bool,
    pub wrong_files: BTreeMap<PathBuf, Mistake>,
}

/// How an answer file differs from our solver's answer.
pub struct Mistake {
    pub right: String,
    /// The file's first wrong token.
    pub token: Vec<u8>,
    /// Its number, from 1, and its place in the right answer.
    pub number: usize,
    pub place: Range<usize>,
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
        let solve = |case: &Case| self.reply(case.problem, &case.read()?.input);
        thread::scope(|scope| {
            for share in own.chunks(each) {
                scope.spawn(|| share.iter().try_for_each(|case| solve(case).map(drop)));
            }
        });
    }

    /// Reads a case. It supplies an answer that is missing, and checks one that is there.
    pub fn read(&self, case: &Case) -> Result<CaseText> {
        let mut text = case.read()?;
        if !case.answers.is_empty() {
            self.check_file(case, &text)?;
            return Ok(text);
        }
        let reply = self.reply(case.problem, &text.input)?;
        self.findings().has_supplied |= reply.is_ok();
        text.answer = reply.map(|answer| Answer::new(answer.into())).map_err(NoAnswer::Unsolved);
        Ok(text)
    }

    /// Notes a wrong answer file. Those under `testdata` are checked by the solvers' own tests.
    pub fn check_file(&self, case: &Case, text: &CaseText) -> Result<()> {
        let Ok(answer) = &text.answer else { return Ok(()) };
        if case.is_stored() {
            return Ok(());
        }
        let Ok(right) = self.reply(case.problem, &text.input)? else { return Ok(()) };
        if let Some(difference) = first_difference(answer, right.as_bytes()) {
            let Difference { number, expected: in_file, found: place } = difference;
            let token = answer.text.as_bytes()[in_file].to_vec();
            let mistake = Mistake { right, token, number, place };
            self.findings().wrong_files.insert(case.answers[0].clone(), mistake);
        }
        Ok(())
    }

    /// Fails unless our solver answers the case.
    pub fn require_legal(&self, case: &Case) -> Result<()> {
        let reply = self.reply(case.problem, &case.read()?.input)?;
        reply.map_err(|reason| anyhow!("cannot judge {}: {reason}", case.input.display()))?;
        Ok(())
    }

    /// Builds a solver now, so that the first answer takes no longer than the others.
    pub fn prepare(&self, problem: &Problem) -> Result<()> {
        self.solver(problem).executable().as_ref().map_err(|reason| anyhow!("{reason}"))?;
        Ok(())
    }

    /// For the generated inputs of `--stress`. They are legal and have no end, so their answers need
    /// no limits and are not remembered.
    pub fn solve(&self, problem: &Problem, input: &str) -> Result<Answer> {
        let answer = self.solver(problem).ask_directly(input);
        Ok(Answer::new(answer.context("our solver gave no answer to an input")?))
    }

    fn reply(&self, problem: &Problem, input: &str) -> Result<Reply> {
        let key = (problem.name.to_string(), fingerprint(input));
        let slot = self.replies.lock().expect("no thread panics").entry(key).or_default().clone();
        // Another thread with the same input waits here.
        let mut known = slot.lock().expect("no thread panics");
        if let Some(reply) = &*known {
            return Ok(reply.clone());
        }
        let reply = self.solver(problem).ask(input)?;
        *known = Some(reply.clone());
        Ok(reply)
    }

    fn solver(&self, problem: &Problem) -> &Solver<'a> {
        let found = self.solvers.iter().find(|solver| solver.problem.name == problem.name);
        found.expect("every problem has a solver")
    }
}
