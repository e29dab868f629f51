//! From what was asked for to cases and programs.

use super::Session;
use crate::arguments::{Arguments, Subject};
use crate::cases::Selection;
use crate::check::Checker;
use crate::problem::Problem;
use crate::process::Limits;
use crate::program::{CompileError, Kind, Language, Program};
use crate::workdir::Mirror;
use anyhow::{ensure, Context, Result};
use std::path::Path;

/// There is at least one case.
pub fn select<'a>(arguments: &Arguments<'a>, all: &'a [Problem<'a>]) -> Result<Selection<'a>> {
    let names =
        all.first().context("there are no problems under crates")?.workspace.problem_names();
    if let Some(data) = &arguments.data {
        ensure!(arguments.problems.len() == 1, "--data needs exactly one problem: {names}");
        ensure!(data.is_dir(), "no such folder: {}", data.display());
    }
    let (mut selection, mut whole) = (Selection::default(), arguments.problems.clone());
    if whole.is_empty() && arguments.cases.is_empty() {
        whole.extend(all);
    }
    for input in &arguments.cases {
        let owner = selection.add_file(input, all, &arguments.problems)?.with_context(|| {
            format!("name the one problem that {} belongs to: {names}", input.display())
        })?;
        // A problem that is named beside one of its cases only says whose case it is.
        whole.retain(|&problem| problem != owner);
    }
    for problem in whole {
        selection.add_folder(problem, arguments.data.as_ref().unwrap_or(&problem.testdata))?;
    }
    selection.unused.retain(|file| Language::of(file).is_none());
    Ok(selection)
}

impl<'a> Session<'a, '_> {
    /// The error may be a [`CompileError`].
    pub fn program(&self, problem: &'a Problem<'a>, source: Option<&Path>) -> Result<Program<'a>> {
        let own = problem.limits(source.and_then(Language::of).map(|language| language.key))?;
        let limits = Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        };
        match (source, &self.arguments.subject) {
            (Some(source), _) => self.compile(problem, limits, source),
            (None, Subject::Command(command)) => {
                let here =
                    Path::new(".").canonicalize().context("cannot find the current directory")?;
                let files = Vec::from_iter(
                    self.all_problems
                        .iter()
                        .filter_map(Problem::files)
                        .flat_map(|files| [files.input, files.output]),
                );
                let mirror =
                    Mirror::of_users_files(&here, command, self.cases, &files, &self.scratch);
                Program::command(problem, limits, command, mirror)
            }
            _ => Program::solver(problem, limits),
        }
    }

    fn compile(
        &self,
        problem: &'a Problem<'a>,
        limits: Limits,
        path: &Path,
    ) -> Result<Program<'a>> {
        let build = |online| Program::compile(problem, limits.clone(), path, online, &self.scratch);
        let online = build(true)?;
        online.refuse_illegal_inputs(self.cases)?;
        if problem.files().is_none() || online.kind == Kind::Function {
            return Ok(online);
        }
        // `#ifndef ONLINE_JUDGE` usually hides a local file, but it may hide the judge's own. One
        // run on the shortest case tells.
        let shortest = self.cases.iter().min_by_key(|case| case.size()).expect("there is a case");
        let input = shortest.read()?.input;
        let files_used =
            |program: &Program| Checker::new(program, &self.scratch)?.count_files_used(&input);
        let used_online = files_used(&online)?;
        match (used_online < 2).then(|| build(false)) {
            Some(Ok(offline)) if files_used(&offline)? > used_online => Ok(offline),
            Some(Err(error)) if !error.is::<CompileError>() => Err(error),
            _ => Ok(online),
        }
    }
}
