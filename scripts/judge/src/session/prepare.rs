//! From what was asked for to cases and programs.

use super::Session;
use crate::arguments::{Arguments, Subject};
use crate::cases::Selection;
use crate::check::Checker;
use crate::problem::Problem;
use crate::process::Limits;
use crate::program::{Built, Kind, Language, Order, Program};
use crate::report::show_event;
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
    let mut selection = Selection::default();
    // The problems of which every case is wanted.
    let mut whole = arguments.problems.clone();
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
    /// `file` is a source file or an executable.
    pub fn program(&self, problem: &'a Problem<'a>, file: Option<&Path>) -> Built<Program<'a>> {
        if let Some(source) = file.filter(|file| Language::of(file).is_some()) {
            let program = self.compile(problem, source)?;
            self.refuse_illegal_inputs(&program)?;
            return Ok(program);
        }
        let limits = self.limits(problem, None)?;
        Ok(match (file, &self.arguments.subject) {
            (Some(executable), _) => Program::executable(problem, limits, executable)?,
            (None, Subject::Command(command)) => Program::command(problem, limits, command)?,
            (None, _) => Program::solver(problem, limits)?,
        })
    }

    /// A driver would misread an illegal input, and the function would get the blame. A case without
    /// an answer file is safe, as it is run only if our solver answers it.
    fn refuse_illegal_inputs(&self, program: &Program) -> Result<()> {
        if program.kind != Kind::Function {
            return Ok(());
        }
        for case in self.cases.iter().filter(|case| !case.answers.is_empty() && !case.is_stored()) {
            self.answers.require_legal(case)?;
        }
        Ok(())
    }

    fn limits(&self, problem: &Problem, language: Option<&Language>) -> Result<Limits> {
        let own = problem.limits(language.map(|language| language.key))?;
        Ok(Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        })
    }

    fn compile(&self, problem: &'a Problem<'a>, path: &Path) -> Built<Program<'a>> {
        let order = Order {
            problem,
            path,
            scratch: self.scratch,
            is_debug: self.arguments.is_debug,
            show: show_event,
            limits: &|language| self.limits(problem, Some(language)),
            count_files_used: &|program| self.count_files_used(program),
        };
        order.compile()
    }

    /// How many of its judge's two files the program uses on the shortest case.
    fn count_files_used(&self, program: &Program) -> Result<u8> {
        let shortest = self.cases.iter().min_by_key(|case| case.size()).expect("there is a case");
        let input = shortest.read()?.input;
        Checker::new(program, self.scratch)?.count_files_used(&input)
    }
}
