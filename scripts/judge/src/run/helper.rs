//! A *helper* is a part of a problem that is run, such as its solver or its checker. It is built when
//! it is first needed, runs under a tool's limits, and may be asked by any number of threads.

use super::{Exchange, Executor, Job, Run};
use crate::problem::{LanguageKey, Part, Problem, Rules};
use crate::process::{Limit, Limits, Status};
use crate::program::{BuildError, Built, Kind, Program, ProgramBuilder, Show, Terms};
use crate::workdir::Scratch;
use anyhow::{bail, Result};
use std::fmt;
use std::sync::{Mutex, OnceLock};
use tool_support::text::decode;
use tool_support::tokens::is_blank;

/// The last lines are where a program says why it has failed.
const MOST_STDERR_LINES: usize = 20;
const MOST_BYTES_QUOTED: usize = 1000;

pub struct Helper<'a> {
    pub problem: &'a Problem<'a>,
    part: &'a Part,
    /// What a message calls it.
    pub title: String,
    pub limits: Limits,
    pub exchange: Exchange,
    scratch: &'a Scratch,
    show: Show,
    /// Executors that no thread is using. They are declared before `program`, so that its processes
    /// end before its files are removed.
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

/// The start of a text, for a fault's message.
pub fn quoted(text: &[u8]) -> String {
    if is_blank(text) {
        return "(nothing)".into();
    }
    let (start, rest) = text.split_at(text.len().min(MOST_BYTES_QUOTED));
    let dots = if is_blank(rest) { "" } else { "..." };
    format!("{}{dots}", decode(start).trim_end())
}

impl<'a> Helper<'a> {
    pub fn new(problem: &'a Problem, part: &'a Part, scratch: &'a Scratch, show: Show) -> Self {
        Helper {
            problem,
            part,
            title: part.name(),
            limits: Limits::of_tool(),
            exchange: Exchange::Streams,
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
            // Java alone passes over an `assert` unless it is told not to.
            if program.language() == Some(LanguageKey::Java) {
                program.words.insert(1, "-ea".into());
            }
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
            None => Executor::with(self.exchange.clone(), program, self.scratch)?,
        };
        let mut run = executor.run(program, job)?;
        if run.output.as_deref().is_some_and(is_blank) {
            run.left_files = executor.stray_files()?;
        }
        executor.tidy()?;
        self.idle.lock().expect("no thread panics").push(executor);
        Ok(run)
    }

    /// For a helper that has to succeed. `advice` is for one that has written to the wrong place.
    pub fn output(&self, job: &Job, advice: &str) -> Result<Vec<u8>> {
        let run = self.run(job)?;
        if !run.has_ended_well() {
            bail!(Fault(self.failure(&run)));
        }
        let Some(file) = run.left_files.first() else { return Ok(run.output.unwrap_or_default()) };
        let fact = format!("{} printed nothing, and wrote {file}", self.title);
        bail!(Fault(match &self.exchange {
            Exchange::Either { output, .. } =>
                format!("{fact}\nIt has to print, or write {output}."),
            _ => format!("{fact}\n{advice}"),
        }))
    }

    /// What went wrong in a run. The first line makes sense without the others.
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
            None if run.measured.status == Status::Success => {
                format!("{title} crashed, although its exit status was 0")
            }
            None => format!("{title} failed: {}", run.measured.status.in_words(false)),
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
                macros: &[],
                show,
                terms: &|_| Ok(terms()),
                count_files_used: &|_| Ok(0),
            }
            .build(),
        }
    }
}
