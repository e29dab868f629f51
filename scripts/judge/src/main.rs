//! The judge behind `scripts/judge.sh`. Data flows one way: arguments, cases, a program, a measured
//! run, a verdict, a report.

mod arguments;
mod cases;
mod compare;
mod excerpt;
mod folder;
mod interrupt;
mod layout;
mod mirror;
mod program;
mod project;
mod report;
mod run;
mod source;
mod station;
mod stress;
mod text;
mod verdict;

use crate::arguments::{Arguments, Subject};
use crate::cases::Case;
use crate::program::Program;
use crate::project::{Problem, Project};
use crate::report::{Report, StdoutClosed};
use crate::source::CompileError;
use crate::station::Station;
use crate::verdict::Outcome;
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::io::{stderr, Write};
use std::path::Path;
use std::process::ExitCode;

const SIGPIPE: u8 = 13;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let passed = interrupt::listen().and_then(|()| match &words[..] {
        [flag] if flag == run::RUNNER_FLAG => run::serve().map(|()| true),
        [root, target, script, rest @ ..] => {
            judge(root.as_ref(), target.as_ref(), script.as_ref(), rest)
        }
        _ => bail!("start this program through scripts/judge.sh"),
    });
    ExitCode::from(match (interrupt::signal(), passed) {
        (Some(signal), _) => 128 + signal,
        (None, Ok(passed)) => u8::from(!passed),
        (None, Err(error)) if error.is::<StdoutClosed>() => 128 + SIGPIPE,
        (None, Err(error)) => {
            for line in format!("judge.sh: {error:#}").lines() {
                let _ = writeln!(stderr(), "{}", text::escape(line.as_bytes()));
            }
            2
        }
    })
}

/// Returns whether everything passed.
fn judge(root: &Path, target: &Path, script: &Path, words: &[OsString]) -> Result<bool> {
    let project = Project::load(root, target)?;
    let Some(arguments) = Arguments::parse(words, &project)? else {
        return report::print(&arguments::help(&project)).map(|()| true);
    };
    let mut report = Report::new(&project, &arguments, script);
    let cases = cases::select(&project, &arguments, &mut report.notes)?;
    let mut problems: Vec<&Problem> = Vec::new();
    for case in &cases {
        if !problems.contains(&case.problem) {
            problems.push(case.problem);
        }
    }
    let needs_one = arguments.stress.is_some() || matches!(arguments.subject, Subject::Source(_));
    if needs_one && problems.len() > 1 {
        bail!("a source file or --stress needs exactly one problem: {}", project.names());
    }

    let scratch = folder::Scratch::new()?;
    let programs = match Program::prepare(&project, &arguments, &problems, &cases, &scratch) {
        Ok(programs) => programs,
        Err(error) => {
            report.compile_error(problems[0], &error.downcast::<CompileError>()?)?;
            return Ok(false);
        }
    };
    if needs_one {
        report.limits(&programs[0].limits)?;
    }
    match &arguments.stress {
        Some(options) => {
            stress::run(&project, options, &programs[0], &cases, &scratch, &mut report)
        }
        None => judge_cases(&programs, &cases, &scratch, &mut report),
    }
}

fn judge_cases(
    programs: &[Program],
    cases: &[Case],
    scratch: &folder::Scratch,
    report: &mut Report,
) -> Result<bool> {
    let stations = programs.iter().map(|program| Station::new(program, scratch));
    let mut stations = stations.collect::<Result<Vec<_>>>()?;
    for case in cases {
        let station = stations.iter_mut().find(|station| station.program.problem == case.problem);
        let station = station.expect("every problem with a case has a program");
        let outcome = match &case.answer {
            Ok(answer) => station.judge(&case.input, answer, station.program.limits.time.value),
            Err(reason) => Ok(Outcome::without_answer(reason)),
        };
        report.case(
            case,
            outcome.with_context(|| format!("cannot judge {}", case.input.display()))?,
        )?;
    }
    report.summary()
}
