//! One use of `judge.sh`: it takes what was asked for through the other parts, in order.

mod batch;
mod helpers;
mod judges;
mod prepare;
mod select;
mod stress;

use crate::answers::Answers;
use crate::arguments::{Arguments, Subject};
use crate::cases::{Case, Selection};
use crate::check::Checker;
use crate::problem::{Problem, Rules};
use crate::program::BuildError;
use crate::report::{Obstacle, Report, Tally};
use crate::run::Fault;
use crate::stress::Generator;
use crate::workdir::Scratch;
use anyhow::{ensure, Result};
use std::path::PathBuf;
use tool_support::signals;

/// One problem, with its helpers.
struct Session<'a> {
    arguments: &'a Arguments<'a>,
    problem: &'a Problem<'a>,
    /// The rules of the judge that `--on` names, or else of the problem's own judge.
    rules: &'a Rules,
    answers: Answers<'a>,
    checker: Option<Checker<'a>>,
    generator: Option<Generator<'a>>,
    scratch: &'a Scratch,
}

/// Returns whether everything passed. `other` stands for any problem but `ours`.
pub fn run(
    arguments: &Arguments,
    ours: &[Problem],
    other: &Problem,
    report: &mut Report,
) -> Result<bool> {
    let selection = select::cases(arguments, ours, other)?;
    let has_case = |problem: &&Problem| selection.cases.iter().any(|case| case.problem == *problem);
    let scratch = &Scratch::new()?;
    let problems = Vec::from_iter(ours.iter().filter(has_case));
    if problems.len() <= 1 {
        let problem = problems.first().unwrap_or(&other);
        return Session::new(arguments, problem, scratch)?.run(selection, report);
    }
    ensure!(
        !arguments.needs_one_problem(),
        "a source file, an executable, --on or --stress needs exactly one problem: {}",
        other.workspace.problem_names()
    );
    report.selection(&selection, problems.len())?;
    let mut all = Vec::new();
    for problem in problems {
        let session = Session::new(arguments, problem, scratch)?;
        let program = session.beside_helpers(&selection.cases, || session.command_or_solver())?;
        all.push((session, program));
    }
    let graders = all.iter().map(|(session, program)| session.grader(program));
    let graders = graders.collect::<Result<_>>()?;
    batch::run(graders, &selection.cases, arguments, &mut Tally::new(None), report)
}

impl Session<'_> {
    fn run(&self, mut selection: Selection, report: &mut Report) -> Result<bool> {
        if self.arguments.stress.is_some() {
            self.generator()?;
        }
        if self.arguments.judges_our_solvers() {
            judges::check_our_solver(self.problem, self.rules)?;
        }
        let left_out = judges::leave_out(&mut selection.cases, self.rules, &self.answers)?;
        report.selection(&selection, 1)?;
        report.left_out(left_out, self.rules);
        let cases = &selection.cases;
        match &self.arguments.subject {
            Subject::Files(files) if files.len() > 1 => self.compare(files, cases, report),
            Subject::Files(files) => self.judge(cases, &mut Tally::new(Some(&files[0])), report),
            _ => self.judge(cases, &mut Tally::new(None), report),
        }
    }

    /// Judges each source in turn. One that can't be judged does not stop the others.
    fn compare(&self, sources: &[PathBuf], cases: &[Case], report: &mut Report) -> Result<bool> {
        let mut tallies = Vec::new();
        let mut unjudged = 0;
        for source in sources {
            if signals::received().is_some() {
                tallies.push(Tally::new(Some(source)));
                continue;
            }
            report.say(&format!("== {}", source.display()))?;
            let mut tally = Tally::new(Some(source));
            match self.judge(cases, &mut tally, report) {
                Ok(_) => {}
                Err(_) if signals::received().is_some() => {}
                Err(error) if error.is::<Fault>() => return Err(error),
                Err(error) => {
                    report.complain(&error);
                    tally = Tally::new(Some(source));
                    tally.obstacle = Some(Obstacle::NotJudged);
                    unjudged += 1;
                }
            }
            tallies.push(tally);
            report.say("")?;
        }
        report.comparison(&tallies)?;
        ensure!(unjudged == 0, "{unjudged} of {} files could not be judged", sources.len());
        Ok(tallies.iter().all(Tally::is_clean))
    }

    /// Judges one solution. Returns whether it passed.
    fn judge<'a>(
        &self,
        cases: &'a [Case<'a>],
        tally: &mut Tally<'a>,
        report: &mut Report,
    ) -> Result<bool> {
        let built = self.beside_helpers(cases, || self.program(tally.source, cases));
        self.require_helpers(report)?;
        let program = match built {
            Ok(program) => program,
            Err(BuildError::Trouble(error)) => return Err(error),
            Err(BuildError::Refused(error)) => {
                tally.obstacle = Some(Obstacle::CompileError);
                let source = tally.source.expect("only a source file is compiled");
                report.compile_error(self.problem, source, &error)?;
                return Ok(false);
            }
        };
        if self.arguments.needs_one_problem() || !self.problem.is_ours() {
            report.limits(self.problem, &program)?;
        }
        match self.arguments.stress {
            Some(time) => self.stress(&program, cases, time, report),
            None => batch::run(vec![self.grader(&program)?], cases, self.arguments, tally, report),
        }
    }
}
