//! One use of `judge.sh`: it takes what was asked for through the other parts, in order.

mod helpers;
mod judges;
mod prepare;
mod select;
mod stress;

use crate::answers::Answers;
use crate::arguments::{Arguments, Subject};
use crate::cases::Case;
use crate::check::{Grader, Outcome, Verdict};
use crate::problem::Problem;
use crate::program::{BuildError, Built, Kind, Program};
use crate::report::{Obstacle, Report, Tally};
use crate::run::Fault;
use crate::workdir::Scratch;
use anyhow::{ensure, Context, Result};
use helpers::Helpers;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::thread;
use tool_support::{complain, signals};

/// Our solver works between the cases, as it would change the times of those beside it.
const CASES_SOLVED_AHEAD: usize = 100;
/// Counting up from one of these, a search of many days stays within an `int`.
const DEFAULT_SEEDS: Range<u64> = 0..1_000_000;

struct Session<'a, 'out> {
    arguments: &'a Arguments<'a>,
    /// Those that have a case, or the one that has only a generator.
    problems: Vec<&'a Problem<'a>>,
    cases: &'a [Case<'a>],
    scratch: &'a Scratch,
    /// For each of those problems.
    helpers: &'a [Helpers<'a>],
    /// The first seed of `--stress`.
    seed: u64,
    report: Report<'out>,
}

/// Returns whether everything passed. `other` stands for any problem but `ours`.
pub fn run(
    arguments: &Arguments,
    ours: &[Problem],
    other: &Problem,
    mut report: Report,
) -> Result<bool> {
    let mut selection = select::cases(arguments, ours, other)?;
    let has_case = |problem: &&Problem| selection.cases.iter().any(|case| case.problem == *problem);
    let mut problems = Vec::from_iter(ours.iter().filter(has_case));
    if problems.is_empty() {
        problems.push(other);
    }
    ensure!(
        problems.len() == 1 || !arguments.needs_one_problem(),
        "a source file, an executable, --on or --stress needs exactly one problem: {}",
        other.workspace.problem_names()
    );
    if arguments.stress.is_some() {
        stress::require_generator(problems[0])?;
    }
    let scratch = &Scratch::new()?;
    let time = arguments.time_limit.as_ref();
    let helpers = problems.iter().map(|problem| Helpers::new(problem, time, scratch));
    let helpers = &helpers.collect::<Result<Vec<_>>>()?;
    let rules = problems[0].rules_on(arguments.judge.as_deref())?;
    if arguments.judges_our_solvers() {
        judges::check_our_solver(problems[0], rules)?;
        report.our_solvers(problems.len())?;
    }
    let left_out = judges::leave_out(&mut selection.cases, rules, &helpers[0].answers)?;
    report.selection(&selection);
    report.left_out(left_out, rules);
    let cases = &selection.cases;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(DEFAULT_SEEDS));
    let mut session = Session { arguments, problems, cases, scratch, helpers, seed, report };
    match &arguments.subject {
        Subject::Files(sources) if sources.len() > 1 => session.compare(sources),
        Subject::Files(sources) => session.judge(&mut Tally::new(Some(&sources[0]))),
        _ => session.judge(&mut Tally::new(None)),
    }
}

impl<'a> Session<'a, '_> {
    /// Judges each source in turn. One that can't be judged does not stop the others.
    fn compare(&mut self, sources: &'a [PathBuf]) -> Result<bool> {
        let mut tallies = Vec::new();
        let mut unjudged = 0;
        for source in sources {
            if signals::received().is_some() {
                tallies.push(Tally::new(Some(source)));
                continue;
            }
            self.report.heading(source)?;
            let mut tally = Tally::new(Some(source));
            match self.judge(&mut tally) {
                Ok(_) => {}
                Err(_) if signals::received().is_some() => {}
                Err(error) if error.is::<Fault>() => return Err(error),
                Err(error) => {
                    complain(crate::report::NAME, &format!("{error:#}"));
                    tally = Tally::new(Some(source));
                    tally.obstacle = Some(Obstacle::NotJudged);
                    unjudged += 1;
                }
            }
            tallies.push(tally);
            self.report.say("")?;
        }
        self.report.comparison(&tallies)?;
        ensure!(unjudged == 0, "{unjudged} of {} files could not be judged", sources.len());
        Ok(tallies.iter().all(Tally::is_clean))
    }

    /// Judges one solution. Returns whether it passed.
    fn judge(&mut self, tally: &mut Tally<'a>) -> Result<bool> {
        let built = self.build_programs(tally.source);
        self.helpers[0].require_built()?;
        let programs = match built {
            Ok(programs) => programs,
            Err(BuildError::Trouble(error)) => return Err(error),
            Err(BuildError::Refused(error)) => {
                tally.obstacle = Some(Obstacle::CompileError);
                let source = tally.source.expect("only a source file is compiled");
                self.report.compile_error(self.problems[0], source, &error)?;
                return Ok(false);
            }
        };
        if self.arguments.needs_one_problem() || programs[0].rules.are_assumed {
            self.report.limits(self.problems[0], &programs[0])?;
        }
        match self.arguments.stress {
            Some(time) => self.stress(&programs[0], time),
            None => self.run_and_tally(&programs, tally),
        }
    }

    /// One for each problem. A compiler leaves cores idle, so helpers are built and asked meanwhile.
    fn build_programs(&self, file: Option<&Path>) -> Built<Vec<Program>> {
        let solve_ahead = self.solve_ahead(0);
        thread::scope(|scope| {
            scope.spawn(solve_ahead);
            for helper in self.helpers[0].named() {
                scope.spawn(|| helper.build().is_ok());
            }
            self.problems.iter().map(|problem| self.program(problem, file)).collect()
        })
    }

    /// The work of solving the next cases from this place on, which any thread may do.
    fn solve_ahead(&self, place: usize) -> impl FnOnce() + Send + 'a {
        let end = self.cases.len().min(place + CASES_SOLVED_AHEAD);
        let cases = if self.arguments.judges_our_solvers() { &[] } else { &self.cases[place..end] };
        let all = self.helpers;
        move || all.iter().for_each(|helpers| helpers.answers.solve_ahead(cases))
    }

    fn place_of(&self, problem: &Problem) -> usize {
        self.problems.iter().position(|&other| other == problem).expect("it has a case")
    }

    fn answers_for(&self, problem: &Problem) -> &'a Answers<'a> {
        &self.helpers[self.place_of(problem)].answers
    }

    /// Returns whether every case passed.
    fn run_and_tally(&mut self, programs: &[Program], tally: &mut Tally<'a>) -> Result<bool> {
        let ended = self.run_cases(programs, tally);
        let was_interrupted_midway = signals::received().is_some() && tally.total() > 0;
        if ended.is_ok() && !tally.failed_cases.is_empty() && self.may_point_to_other_judges() {
            let answers = &self.helpers[0].answers;
            let judges = judges::whose_cases_passed(self.cases, &tally.verdicts, answers)?;
            self.report.judges_with_lower_limits(&judges);
            if tally.wrote_nothing() {
                self.point_to_judges_with_files(&programs[0]);
            }
        }
        if ended.is_ok() || was_interrupted_midway {
            self.report.tally(tally, &programs[0])?;
        }
        ended?;
        Ok(tally.is_clean())
    }

    fn run_cases(&mut self, programs: &[Program], tally: &mut Tally<'a>) -> Result<()> {
        let mut graders = Vec::new();
        for (program, helpers) in programs.iter().zip(self.helpers) {
            graders.push(Grader::new(program, helpers.checker.as_ref(), self.scratch)?);
        }
        for (place, case) in self.cases.iter().enumerate() {
            if place > 0 && place % CASES_SOLVED_AHEAD == 0 {
                self.solve_ahead(place)();
            }
            let grader = &mut graders[self.place_of(case.problem)];
            let outcome = self.judge_case(grader, case);
            let outcome =
                outcome.with_context(|| format!("cannot judge {}", case.input.display()))?;
            self.report.case(grader.program, case, &outcome)?;
            tally.add(case, outcome);
            if self.arguments.fails_fast && !tally.is_clean() {
                break;
            }
        }
        Ok(())
    }

    fn judge_case(&self, grader: &mut Grader, case: &Case) -> Result<Outcome> {
        let program = grader.program;
        let settle = || self.answers_for(case.problem).settle(program, case);
        if program.kind != Kind::Solver {
            return grader.judge(settle()?);
        }
        // Settling the case starts our solver a second time, which a pass has no use for.
        let outcome = grader.judge(case.read()?)?;
        if outcome.verdict() == Verdict::Accepted {
            return Ok(outcome);
        }
        match outcome.run {
            Some(run) => grader.decide(settle()?, run),
            None => grader.judge(settle()?),
        }
    }

    fn point_to_judges_with_files(&mut self, program: &Program) {
        self.report.judges_with_files(&judges::whose_files_it_names(self.problems[0], program));
    }

    /// A program that has failed may have been written for another judge.
    fn may_point_to_other_judges(&self) -> bool {
        self.arguments.judge.is_none()
            && !self.arguments.judges_our_solvers()
            && self.problems.len() == 1
    }
}
