//! From what was asked for to a program, and its grader.

use super::Session;
use crate::arguments::Subject;
use crate::cases::Case;
use crate::check::Grader;
use crate::problem::{LanguageKey, Part};
use crate::process::Limits;
use crate::program::{Built, Program, ProgramBuilder, Terms};
use crate::report::show_event;
use crate::run::{Executor, Job};
use anyhow::Result;
use std::path::Path;

impl<'a> Session<'a> {
    /// `file` is a source file or an executable.
    pub fn program(&self, file: Option<&Path>, cases: &[Case]) -> Built<Program> {
        let Some(path) = file else { return Ok(self.command_or_solver()?) };
        let builder = ProgramBuilder {
            path,
            scratch: self.scratch,
            is_debug: self.arguments.is_debug,
            macros: &self.arguments.macros,
            show: show_event,
            terms: &|language| self.terms(language),
            count_files_used: &|program| self.count_files_used(program, cases),
        };
        builder.build()
    }

    pub fn command_or_solver(&self) -> Result<Program> {
        let terms = self.terms(None)?;
        match (&self.arguments.subject, &self.problem.programs.solver) {
            (Subject::Command(command), _) => Program::command(terms, command),
            (_, Some(Part::Target { name, options })) => Program::target(terms, name, options),
            _ => unreachable!("a problem without a solver was given a program"),
        }
    }

    pub fn grader(&'a self, program: &'a Program) -> Result<Grader<'a>> {
        let executor = Executor::new(program, self.scratch)?;
        let checker = self.checker.as_ref();
        Ok(Grader { program, executor, answers: &self.answers, checker, is_alone: true })
    }

    fn terms(&self, language: Option<LanguageKey>) -> Result<Terms<'a>> {
        let own = self.problem.limits(self.rules, language)?;
        let limits = Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        };
        Ok(Terms { problem: self.problem, rules: self.rules.clone(), limits })
    }

    /// How many of its judge's two files the program uses on the shortest case, or else on the first
    /// generated input.
    fn count_files_used(&self, program: &Program, cases: &[Case]) -> Result<u8> {
        let input = &match cases.iter().min_by_key(|case| case.size()) {
            Some(shortest) => self.answers.settle(program, shortest)?.input,
            None => self.generator()?.make(self.arguments.seed)?,
        };
        let job = Job { input, ..Job::default() };
        let run = Executor::new(program, self.scratch)?.run(program, &job)?;
        Ok(u8::from(run.read_input_file) + u8::from(run.output.is_some()))
    }
}
