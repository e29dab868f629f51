//! From what was asked for to cases and programs.

use super::Session;
use crate::arguments::{Arguments, Subject};
use crate::cases::{save_stdin, Selection};
use crate::check::Checker;
use crate::problem::Problem;
use crate::process::Limits;
use crate::program::{Built, Language, Order, Program, Terms};
use crate::report::show_event;
use anyhow::{ensure, Context, Result};
use std::path::Path;

/// There is at least one case.
pub fn select<'a>(arguments: &Arguments<'a>, all: &'a [Problem<'a>]) -> Result<Selection<'a>> {
    let workspace = all.first().context("there are no problems under crates")?.workspace;
    let names = workspace.problem_names();
    if let Some(data) = &arguments.data {
        ensure!(arguments.problems.len() == 1, "--data needs exactly one problem: {names}");
        ensure!(data.is_dir(), "no such folder: {}", data.display());
    }
    let mut inputs = arguments.cases.clone();
    if arguments.reads_stdin {
        ensure!(arguments.problems.len() == 1, "'-' needs exactly one problem: {names}");
        inputs.push(save_stdin(&workspace.target)?);
    }
    let mut selection = Selection::default();
    // The problems of which every case is wanted.
    let mut whole = arguments.problems.clone();
    if whole.is_empty() && inputs.is_empty() {
        whole.extend(all);
    }
    for input in &inputs {
        let owner = selection.add_file(input, all, &arguments.problems)?.with_context(|| {
            format!("name the one problem that {} belongs to: {names}", input.display())
        })?;
        // A problem that is named beside one of its cases only says whose case it is.
        if arguments.data.is_none() {
            whole.retain(|&problem| problem != owner);
        }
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
            return self.compile(problem, source);
        }
        let terms = self.terms(problem, None)?;
        Ok(match (file, &self.arguments.subject) {
            (Some(executable), _) => Program::executable(terms, executable)?,
            (None, Subject::Command(command)) => Program::command(terms, command)?,
            (None, _) => Program::solver(terms)?,
        })
    }

    fn terms(&self, problem: &'a Problem<'a>, language: Option<&Language>) -> Result<Terms<'a>> {
        let own = problem.limits(language.map(|language| language.key))?;
        let limits = Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        };
        let rules = problem.rules_on(self.arguments.judge.as_deref())?;
        Ok(Terms { problem, rules, limits })
    }

    fn compile(&self, problem: &'a Problem<'a>, path: &Path) -> Built<Program<'a>> {
        let order = Order {
            path,
            scratch: self.scratch,
            is_debug: self.arguments.is_debug,
            show: show_event,
            terms: &|language| self.terms(problem, Some(language)),
            count_files_used: &|program| self.count_files_used(program),
        };
        order.compile()
    }

    /// How many of its judge's two files the program uses on the shortest case.
    fn count_files_used(&self, program: &Program) -> Result<u8> {
        let shortest = self.cases.iter().min_by_key(|case| case.size()).expect("there is a case");
        let text = self.answers_for(program.problem).settle(program, shortest)?;
        Checker::new(program, self.scratch)?.count_files_used(&text)
    }
}
