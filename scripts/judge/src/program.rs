//! What is run on each case.

use crate::arguments::{Arguments, Subject};
use crate::cases::{stored_under, Case};
use crate::folder::Scratch;
use crate::mirror::Mirror;
use crate::project::{Limits, Problem, Project};
use crate::source::{self, Language};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::process::Command;

pub struct Program<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    pub kind: Kind,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// What it finds in its working directory.
    pub mirror: Mirror,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Executable,
    /// A user's shell command, which may reach the user's files.
    Command,
    /// A function and its driver, which takes one more argument: the file for the value returned.
    Function,
}

impl<'a> Program<'a> {
    /// Builds one for each problem. The error may be a [`source::CompileError`].
    pub fn prepare(
        project: &Project,
        arguments: &Arguments,
        problems: &[&'a Problem],
        cases: &[Case],
        scratch: &Scratch,
    ) -> Result<Vec<Self>> {
        let (solvers, language) = match &arguments.subject {
            Subject::Solvers => (project.build_solvers(problems)?, None),
            Subject::Command(_) => (Vec::new(), None),
            Subject::Source(path) => (Vec::new(), Language::of(path)),
        };
        let prepare_one = |(index, &problem): (usize, &&'a Problem)| {
            let own = problem.limits(language.map(Language::key))?;
            let limits = Limits {
                time: arguments.time_limit.clone().unwrap_or(own.time),
                megabytes: arguments.megabytes.unwrap_or(own.megabytes),
            };
            let mut mirror = Mirror::empty();
            let (kind, words) = match &arguments.subject {
                Subject::Solvers => (Kind::Executable, vec![solvers[index].clone().into()]),
                Subject::Source(path) => source::compile(path, problem, limits.megabytes, scratch)?,
                Subject::Command(command) => {
                    let shell = which::which("bash").or_else(|_| which::which("sh"));
                    let shell =
                        shell.context("--run needs bash or sh, and neither is on the PATH")?;
                    mirror = Mirror::of_users_files(command, project, problem, cases, scratch)?;
                    (Kind::Command, vec![shell.into(), "-c".into(), command.clone()])
                }
            };
            if kind == Kind::Function {
                check_inputs(project, problem, cases)?;
            }
            Ok(Program { problem, limits, kind, words, mirror })
        };
        problems.iter().enumerate().map(prepare_one).collect()
    }
}

/// A driver would misread an illegal input, and the function would get the blame. So the solver
/// reads each of the user's own cases first.
fn check_inputs(project: &Project, problem: &Problem, cases: &[Case]) -> Result<()> {
    let own: Vec<&Case> =
        cases.iter().filter(|case| stored_under(project, &case.input).is_none()).collect();
    if own.is_empty() {
        return Ok(());
    }
    let solver = project.build_solvers(&[problem])?.remove(0);
    for case in own {
        let output = Command::new(&solver)
            .arg("--")
            .arg(&case.input)
            .output()
            .context("cannot run the solver")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(())
}
