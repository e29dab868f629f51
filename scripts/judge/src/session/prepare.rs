//! From what was asked for to programs.

use super::Session;
use crate::arguments::Subject;
use crate::check::Checker;
use crate::problem::Problem;
use crate::process::Limits;
use crate::program::{Built, Language, Order, Program, Terms};
use crate::report::show_event;
use anyhow::Result;
use std::path::Path;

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
        let mut rules = problem.rules_on(self.arguments.judge.as_deref())?;
        rules.error = self.arguments.error;
        let own = problem.limits(&rules, language.map(|language| language.key))?;
        let limits = Limits {
            time: self.arguments.time_limit.clone().unwrap_or(own.time),
            megabytes: self.arguments.megabytes.unwrap_or(own.megabytes),
        };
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
