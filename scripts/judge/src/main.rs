//! The judge behind `scripts/judge.sh`. Its README ends with a map of these parts.

mod arguments;
mod cases;
mod check;
mod problem;
mod process;
mod program;
mod report;
#[cfg(test)]
mod samples;
mod session;
mod stress;
mod workdir;

use crate::arguments::Arguments;
use crate::problem::Problem;
use crate::report::Report;
use anyhow::Result;
use std::ffi::OsString;
use std::io::{stdout, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use tool_support::workspace::Workspace;

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|flag| flag == process::RUNNER_FLAG) {
        return process::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    tool_support::main(report::NAME, 2, judge)
}

/// Returns the exit status.
fn judge(workspace: &Workspace, script: &Path, words: &[OsString]) -> Result<u8> {
    let problems = workspace.problems().map(|package| Problem::new(workspace, package));
    let problems = problems.collect::<Result<Vec<_>>>()?;
    let (out, is_terminal) = (&mut stdout(), stdout().is_terminal());
    let Some(arguments) = Arguments::parse(words, &problems)? else {
        let (mut report, help) =
            (Report::new(out, false, vec![]), arguments::help(&workspace.problem_names()));
        return help.lines().try_for_each(|line| report.say(line)).map(|()| 0);
    };
    let command = [vec![script.into()], arguments.repeated.clone()].concat();
    let has_passed = session::run(&arguments, &problems, Report::new(out, is_terminal, command))?;
    Ok(u8::from(!has_passed))
}
