//! Judging cases one after another.

use super::judges::{whose_cases_passed, whose_files_it_names};
use crate::arguments::Arguments;
use crate::cases::Case;
use crate::check::Grader;
use crate::program::Kind;
use crate::report::{Report, Tally};
use anyhow::{Context, Result};
use tool_support::signals;

/// Our solver works between the cases, as it would change the times of those beside it.
pub const CASES_SOLVED_AHEAD: usize = 100;

/// There is a grader for each problem. Returns whether every case passed.
pub fn run<'a>(
    mut graders: Vec<Grader>,
    cases: &'a [Case<'a>],
    arguments: &Arguments,
    tally: &mut Tally<'a>,
    report: &mut Report,
) -> Result<bool> {
    let ended = judge_cases(&mut graders, cases, arguments, tally, report);
    let Grader { program, answers, .. } = graders[0];
    // A user's program that has failed may have been written for another judge.
    let may_point = graders.len() == 1 && arguments.judge.is_none() && program.kind != Kind::Solver;
    if may_point && ended.is_ok() && !tally.failed_cases.is_empty() {
        report.judges_with_lower_limits(&whose_cases_passed(cases, &tally.verdicts, answers)?);
        if tally.wrote_nothing() {
            report.judges_with_files(&whose_files_it_names(answers.problem, program));
        }
    }
    let was_interrupted_midway = signals::received().is_some() && tally.total() > 0;
    if ended.is_ok() || was_interrupted_midway {
        report.tally(tally, program)?;
    }
    ended?;
    Ok(tally.is_clean())
}

/// The first cases have been solved ahead already.
fn judge_cases<'a>(
    graders: &mut [Grader],
    cases: &'a [Case<'a>],
    arguments: &Arguments,
    tally: &mut Tally<'a>,
    report: &mut Report,
) -> Result<()> {
    for (place, next) in cases.chunks(CASES_SOLVED_AHEAD).enumerate() {
        if place > 0 && !arguments.judges_our_solvers() {
            graders.iter().for_each(|grader| grader.answers.solve_ahead(next));
        }
        for case in next {
            let grader = graders.iter_mut().find(|grader| grader.answers.problem == case.problem);
            let grader = grader.expect("each problem has one");
            let outcome = grader.settle_and_judge(case);
            let outcome =
                outcome.with_context(|| format!("cannot judge {}", case.input.display()))?;
            report.case(grader.program, case, &outcome)?;
            tally.add(case, outcome);
            if arguments.fails_fast && !tally.is_clean() {
                return Ok(());
            }
        }
    }
    Ok(())
}
