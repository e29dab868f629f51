//! From what was asked for to cases and programs.

use super::Session;
use crate::arguments::{Arguments, Subject};
use crate::cases::Selection;
use crate::check::Checker;
use crate::problem::Problem;
use crate::process::Limits;
use crate::program::{BuildError, Built, Kind, Language, Program, Settings, Source};
use crate::report::show_retry;
use crate::workdir::{Job, Mirror};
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
    pub fn program(&self, problem: &'a Problem<'a>, source: Option<&Path>) -> Built<Program<'a>> {
        if let Some(source) = source {
            let program = self.compile(problem, source)?;
            self.refuse_illegal_inputs(&program)?;
            return Ok(program);
        }
        let limits = self.limits(problem, None)?;
        let Subject::Command(command) = &self.arguments.subject else {
            return Ok(Program::solver(problem, limits)?);
        };
        let here = Path::new(".").canonicalize().context("cannot find the current directory")?;
        let job = Job {
            here: &here,
            command,
            cases: self.cases,
            judges_files: &Vec::from_iter(self.all_problems.iter().flat_map(Problem::file_names)),
            replaced: &problem.file_names(),
        };
        let mirror = Mirror::of_users_files(&job, self.scratch);
        Ok(Program::command(problem, limits, command, mirror)?)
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

    /// Tries the language of the file's name, and then any other that the name may stand for.
    fn compile(&self, problem: &'a Problem<'a>, path: &Path) -> Built<Program<'a>> {
        let first = Language::of(path).expect("it was taken as a source for its extension");
        let compiled = self.compile_as(first, problem, path);
        let Some(second) = Language::second_of(path) else { return compiled };
        let Err(first_error) = compiled else { return compiled };
        let mut second_error = match self.compile_as(second, problem, path) {
            Ok(mut program) => {
                let source = program.source.as_mut().expect("it was compiled");
                source.dialect.get_or_insert(second.name.into());
                return Ok(program);
            }
            Err(BuildError::Refused(error)) => error,
            Err(BuildError::Trouble(_)) => return Err(first_error),
        };
        match first_error {
            BuildError::Refused(error)
                if second_error.diagnostics.fit_better_than(&error.diagnostics) =>
            {
                second_error.dialect.get_or_insert(second.name.into());
                Err(BuildError::Refused(second_error))
            }
            _ => Err(first_error),
        }
    }

    fn compile_as(
        &self,
        language: &'static Language,
        problem: &'a Problem<'a>,
        path: &Path,
    ) -> Built<Program<'a>> {
        let limits = self.limits(problem, Some(language))?;
        let build = |settings| {
            let source = Source::new(path, language, self.scratch)?;
            Program::compile(problem, limits.clone(), source, settings)
        };
        let megabytes = limits.megabytes;
        let online = build(Settings { megabytes, is_online: true, show_retry: Some(show_retry) })?;
        if problem.files().is_none() || online.kind == Kind::Function {
            return Ok(online);
        }
        // `#ifndef ONLINE_JUDGE` usually hides a local file, but it may hide the judge's own.
        let used_online = self.count_files_used(&online)?;
        if used_online == 2 {
            return Ok(online);
        }
        let offline = match build(Settings { megabytes, is_online: false, show_retry: None }) {
            Ok(offline) => offline,
            Err(BuildError::Refused(_)) => return Ok(online),
            Err(trouble) => return Err(trouble),
        };
        let used_offline = self.count_files_used(&offline)?;
        Ok(if used_offline > used_online { offline } else { online })
    }

    /// How many of its judge's two files the program uses on the shortest case.
    fn count_files_used(&self, program: &Program) -> Result<u8> {
        let shortest = self.cases.iter().min_by_key(|case| case.size()).expect("there is a case");
        let input = shortest.read()?.input;
        Checker::new(program, self.scratch)?.count_files_used(&input)
    }
}
