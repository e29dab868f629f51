//! A *helper* is a part of a problem that is run, such as its solver or its checker. It is built when
//! it is first needed, runs under a tool's limits, and may be asked by any number of threads.

use super::{Executor, Job, Run};
use crate::problem::{JudgeFiles, Part, Problem, Rules};
use crate::process::{Limit, Limits};
use crate::program::{BuildError, Built, Kind, Program, ProgramBuilder, Show, Terms};
use crate::workdir::Scratch;
use anyhow::Result;
use std::fmt;
use std::sync::{Mutex, OnceLock};

/// The last lines are where a program says why it has failed.
const MOST_STDERR_LINES: usize = 20;

pub struct Helper<'a> {
    pub problem: &'a Problem<'a>,
    part: &'a Part,
    /// What a message calls it.
    pub title: String,
    pub limits: Limits,
    /// Those that it may use in place of stdin and stdout.
    pub files: Option<JudgeFiles>,
    scratch: &'a Scratch,
    show: Show,
    /// They stand before `program`, so that it has ended before it is removed.
    idle: Mutex<Vec<Executor>>,
    program: OnceLock<Built<Program>>,
}

/// A helper has failed, and no program can be judged without it.
#[derive(Debug)]
pub struct Fault(pub String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

impl<'a> Helper<'a> {
    pub fn new(problem: &'a Problem, part: &'a Part, scratch: &'a Scratch, show: Show) -> Self {
        Helper {
            problem,
            part,
            title: part.name(),
            limits: Limits::of_tool(),
            files: None,
            scratch,
            show,
            idle: Mutex::default(),
            program: OnceLock::new(),
        }
    }

    /// Builds it, unless that has been tried.
    pub fn build(&self) -> Result<&Program, &BuildError> {
        let build = || {
            let mut program = self.compile()?;
            program.kind = Kind::Helper;
            program.rules.files = self.files.clone();
            Ok(program)
        };
        self.program.get_or_init(build).as_ref()
    }

    /// As [`build`](Self::build), with the error in words.
    pub fn program(&self) -> Result<&Program, Fault> {
        self.build().map_err(|error| match error {
            BuildError::Refused(_) => Fault(format!("{} does not compile", self.title)),
            BuildError::Trouble(error) => {
                Fault(format!("{} can't be built\n{error:#}", self.title))
            }
        })
    }

    /// A run that fails is no error.
    pub fn run(&self, job: &Job) -> Result<Run> {
        let program = self.program()?;
        let idle = self.idle.lock().expect("no thread panics").pop();
        let mut executor = match idle {
            Some(executor) => executor,
            None => Executor::new(program, self.scratch)?,
        };
        let run = executor.run(program, job)?;
        if !run.measured.has_succeeded() {
            executor.check_space()?;
        }
        executor.tidy()?;
        self.idle.lock().expect("no thread panics").push(executor);
        Ok(run)
    }

    /// For a helper that has to succeed.
    pub fn output(&self, job: &Job) -> Result<Vec<u8>> {
        let run = self.run(job)?;
        match run.output {
            Some(output) if run.measured.has_succeeded() => Ok(output),
            _ => Err(Fault(self.failure(&run)).into()),
        }
    }

    /// What went wrong in a run. The first line stands on its own.
    pub fn failure(&self, run: &Run) -> String {
        let stderr = self.stderr(run);
        let mut lines = Vec::from_iter(stderr.lines().rev().take(MOST_STDERR_LINES));
        let ending = self.ending(run);
        lines.push(&ending);
        lines.reverse();
        lines.join("\n")
    }

    /// How a run that has failed came to its end.
    pub fn ending(&self, run: &Run) -> String {
        let title = &self.title;
        match run.measured.broken {
            Some(Limit::Time) => format!("{title} took over {} s", self.limits.time.text),
            Some(Limit::Memory) => format!("{title} took over {} MB", self.limits.megabytes),
            None => format!("{title} failed: {}", run.measured.status),
        }
    }

    /// The end of a run's stderr, in terms of the user's file.
    pub fn stderr(&self, run: &Run) -> String {
        let Ok(program) = self.build() else { return String::new() };
        program.in_own_terms(&run.split_stderr().1).trim_end().into()
    }

    fn compile(&self) -> Built<Program> {
        let Helper { problem, ref limits, scratch, show, .. } = *self;
        let terms = || Terms { problem, rules: Rules::default(), limits: limits.clone() };
        match self.part {
            Part::Target { name, options } => Ok(Program::target(terms(), name, options)?),
            Part::File(path) => ProgramBuilder {
                path,
                scratch,
                is_debug: false,
                show,
                terms: &|_| Ok(terms()),
                count_files_used: &|_| Ok(0),
            }
            .build(),
        }
    }
}
