//! From what was asked for to programs.

use super::Session;
use crate::arguments::Subject;
use crate::problem::{LanguageKey, Part, Problem};
use crate::process::Limits;
use crate::program::{Built, Kind, Program, ProgramBuilder, Terms};
use crate::report::show_event;
use crate::run::{Executor, Job};
use anyhow::Result;
use std::path::Path;

impl<'a> Session<'a, '_> {
    /// `file` is a source file or an executable.
    pub fn program(&self, problem: &'a Problem<'a>, file: Option<&Path>) -> Built<Program> {
        if let Some(path) = file {
            return self.of_file(problem, path);
        }
        let terms = self.terms(problem, None)?;
        Ok(match (&self.arguments.subject, &problem.programs.solver) {
            (Subject::Command(command), _) => Program::command(terms, command)?,
            (_, Some(Part::Target { name, options })) => {
                Program::target(terms, Kind::Solver, name, options)?
            }
            _ => unreachable!("a problem without a solver was given a program"),
        })
    }

    fn terms(&self, problem: &'a Problem<'a>, language: Option<LanguageKey>) -> Result<Terms<'a>> {
        let rules = problem.rules_on(self.arguments.judge.as_deref())?.clone();
        let own = problem.limits(&rules, language)?;
        let limits = Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        };
        Ok(Terms { problem, rules, limits })
    }

    fn of_file(&self, problem: &'a Problem<'a>, path: &Path) -> Built<Program> {
        let builder = ProgramBuilder {
            path,
            scratch: self.scratch,
            is_debug: self.arguments.is_debug,
            show: show_event,
            terms: &|language| self.terms(problem, language),
            count_files_used: &|program| self.count_files_used(problem, program),
        };
        builder.build()
    }

    /// How many of its judge's two files the program uses on the shortest case, or else on the first
    /// generated input.
    fn count_files_used(&self, problem: &Problem, program: &Program) -> Result<u8> {
        let input = &match self.cases.iter().min_by_key(|case| case.size()) {
            Some(shortest) => self.answers_for(problem).settle(program, shortest)?.input,
            None => self.inputs().make(self.seed)?,
        };
        let job = Job { input, ..Job::default() };
        let run = Executor::new(program, self.scratch)?.run(program, &job)?;
        Ok(u8::from(run.read_input_file) + u8::from(run.output.is_some()))
    }
}
