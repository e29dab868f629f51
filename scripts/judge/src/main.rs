//! The program behind `scripts/judge.sh`. The README in this folder has a map of these parts.

mod answers;
mod arguments;
mod case_text;
mod cases;
mod check;
mod output;
mod problem;
mod process;
mod program;
mod report;
mod run;
#[cfg(test)]
mod samples;
mod session;
mod stress;
mod workdir;

use crate::arguments::Arguments;
use crate::output::Interruptible;
use crate::problem::Problem;
use crate::report::Report;
use anyhow::Result;
use std::ffi::OsString;
use std::io::stdout;
use std::path::Path;
use std::process::ExitCode;
use tool_support::screen;
use tool_support::workspace::Workspace;

/// The exit status if judging could not be done.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|flag| flag == process::RUNNER_FLAG) {
        return match process::serve() {
            Ok(()) => ExitCode::SUCCESS,
            Err(_) => ExitCode::FAILURE,
        };
    }
    tool_support::main(report::NAME, TROUBLE, judge)
}

/// Returns the exit status.
fn judge(workspace: &Workspace, script: &Path, words: &[OsString]) -> Result<u8> {
    let problems = workspace.problems().map(|package| Problem::of_crate(workspace, package));
    let problems = problems.collect::<Result<Vec<_>>>()?;
    let Some(arguments) = Arguments::parse(as_typed(script), words, &problems)? else {
        tool_support::print(&arguments::help(&workspace.problem_names()))?;
        return Ok(0);
    };
    let mut out = Interruptible::new(stdout());
    let mut report = Report::new(&mut out, screen::size(), &arguments);
    let other = Problem::described(workspace, arguments.description.clone());
    let has_passed = session::run(&arguments, &problems, &other, &mut report)?;
    if report.has_complained {
        return Ok(TROUBLE);
    }
    Ok(if has_passed { 0 } else { 1 })
}

/// A shell gives the whole path of a script that it has found on the PATH.
fn as_typed(script: &Path) -> &Path {
    let name = Path::new(script.file_name().unwrap_or_default());
    if which::which(name).is_ok_and(|found| found == script) {
        return name;
    }
    script
}
