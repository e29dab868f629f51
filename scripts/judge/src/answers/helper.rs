//! Asking a *helper*: a program of the problem's own crate, built when it is first asked. That is its
//! solver, which is also its validator, or the converter that reads an input for its drivers.

use crate::cases::Case;
use crate::problem::{JudgeFiles, Problem};
use crate::process::{self, Environment, Limit, Limits, Measured, Request, Runner};
use crate::program::private_copy;
use crate::workdir::{self, Scratch};
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use tempfile::TempPath;
use tool_support::signals;
use tool_support::text::{clean, decode, fingerprint, read};

/// Reading a larger input twice would cost more than solving it ahead saves.
const SMALL_INPUT_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Reply {
    /// `None` if the problem has no validator, or the input was not read.
    pub validation: Option<Validation>,
    pub answer: Result<String, Unsolved>,
}

/// What `bfs_core::validator` has found.
#[derive(Clone)]
pub struct Validation {
    /// The input's number that judges limit, and what that is called.
    pub extent: u64,
    pub name: String,
    /// The limit of the problem's own judge.
    pub limit: u64,
    /// The input, in the statement's exact format.
    pub exact: String,
}

#[derive(Clone)]
pub struct Unsolved {
    /// Its first line stands on its own.
    pub reason: String,
    /// Whether it blames the input.
    pub is_refusal: bool,
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    Solver,
    /// With its name.
    Converter(&'a str),
}

/// Empty until the helper has been asked.
type Slot = Arc<Mutex<Option<Reply>>>;

pub struct Helper<'a> {
    pub problem: &'a Problem<'a>,
    role: Role<'a>,
    limits: Limits,
    scratch: &'a Scratch,
    /// Those not in use. Each thread that asks takes one.
    desks: Mutex<Vec<Desk>>,
    executable: OnceLock<Result<TempPath, String>>,
    /// Why it is asked no more.
    hang: OnceLock<String>,
    /// By input, so that a case is solved once for all the programs.
    replies: Mutex<HashMap<[u64; 2], Slot>>,
}

struct Desk {
    runner: Runner,
    folder: PathBuf,
}

impl<'a> Helper<'a> {
    pub fn new(problem: &'a Problem, role: Role<'a>, limits: Limits, scratch: &'a Scratch) -> Self {
        Helper {
            problem,
            role,
            limits,
            scratch,
            desks: Mutex::default(),
            executable: OnceLock::new(),
            hang: OnceLock::new(),
            replies: Mutex::default(),
        }
    }

    /// Builds it, unless that has been tried. The error is why it can't be asked.
    pub fn executable(&self) -> Result<&TempPath, &String> {
        let built = self.executable.get_or_init(|| {
            let built = match self.role {
                Role::Solver => self.problem.build_solver(),
                Role::Converter(name) => self.problem.build_converter(name),
            };
            let copy = built.and_then(|program| private_copy(&program));
            copy.map_err(|error| format!("{} can't be built\n{error:#}", self.title()))
        });
        match self.hang.get() {
            Some(reason) => Err(reason),
            None => built.as_ref(),
        }
    }

    /// Asks on all cores what [`reply`](Self::reply) will be asked. That meets any error again.
    pub fn ask_ahead(&self, cases: &[Case]) {
        let is_worth_it =
            |case: &&Case| case.problem == self.problem && case.size() <= SMALL_INPUT_BYTES;
        let own = Vec::from_iter(cases.iter().filter(is_worth_it));
        let each = own.len().div_ceil(process::cores()).max(1);
        let ask = |case: &Case| self.reply(&case.read_input()?);
        thread::scope(|scope| {
            for share in own.chunks(each) {
                scope.spawn(|| share.iter().try_for_each(|case| ask(case).map(drop)));
            }
        });
    }

    /// As [`ask`](Self::ask), but it remembers.
    pub fn reply(&self, input: &str) -> Result<Reply> {
        let key = fingerprint(input.as_bytes());
        let slot = self.replies.lock().expect("no thread panics").entry(key).or_default().clone();
        // Another thread with the same input waits here.
        let mut known = slot.lock().expect("no thread panics");
        if let Some(reply) = &*known {
            return Ok(reply.clone());
        }
        let reply = self.ask(input)?;
        *known = Some(reply.clone());
        Ok(reply)
    }

    /// The error is trouble of the judge's own.
    pub fn ask(&self, input: &str) -> Result<Reply> {
        let executable = self.executable();
        signals::check()?;
        let executable = match executable {
            Ok(executable) => executable,
            Err(reason) => {
                let absent = Unsolved { reason: reason.clone(), is_refusal: false };
                return Ok(Reply { validation: None, answer: Err(absent) });
            }
        };
        let mut desk = self.take_desk()?;
        let reply = self.run(executable, input, &mut desk)?;
        self.desks.lock().expect("no thread panics").push(desk);
        Ok(reply)
    }

    fn run(&self, executable: &Path, input: &str, desk: &mut Desk) -> Result<Reply> {
        let mut request = Request::of_tool(vec![executable.into()], &desk.folder, "helper");
        let (input_name, output) = match self.files() {
            Some(names) => (names.input, desk.folder.join(names.output)),
            None => ("stdin".into(), request.stdout.clone().into()),
        };
        let input_file = desk.folder.join(&input_name);
        let validation_file = desk.folder.join("validation");
        workdir::write(&input_file, input)?;
        workdir::remove(&output)?;
        workdir::remove(&validation_file)?;
        request.limits = self.limits.clone();
        request.stdin = Some(input_file.into());
        request.variables.push(("JUDGE_VALIDATION".into(), validation_file.clone().into()));

        let measured = desk.runner.run(&request)?;
        let validation = Validation::read(&validation_file);
        if measured.has_succeeded() && output.is_file() {
            return Ok(Reply { validation, answer: Ok(clean(read(&output)?)) });
        }
        workdir::check_space(&desk.folder)?;
        let unsolved = self.unsolved(&request, &measured, &input_name)?;
        let is_too_large = validation.as_ref().is_some_and(|found| found.extent > found.limit);
        if measured.broken.is_some() && !is_too_large {
            self.hang.get_or_init(|| unsolved.reason.clone());
        }
        Ok(Reply { validation, answer: Err(unsolved) })
    }

    /// The solver gets the input as it would on its judge.
    fn files(&self) -> Option<JudgeFiles> {
        match self.role {
            Role::Solver => self.problem.rules().files,
            Role::Converter(_) => None,
        }
    }

    fn title(&self) -> &str {
        match self.role {
            Role::Solver => "our solver",
            Role::Converter(name) => name,
        }
    }

    fn take_desk(&self) -> Result<Desk> {
        if let Some(desk) = self.desks.lock().expect("no thread panics").pop() {
            return Ok(desk);
        }
        Ok(Desk { runner: Runner::start(Environment::Short)?, folder: self.scratch.new_folder()? })
    }

    fn unsolved(&self, request: &Request, measured: &Measured, input: &str) -> Result<Unsolved> {
        let said = decode(&read(request.stderr.as_ref())?);
        let said = said.trim();
        let refusal = said.strip_prefix(&format!("{}: {input}: ", self.problem.name));
        let what = match (measured.broken, refusal) {
            (_, Some(refusal)) => format!("refuses the input: {refusal}"),
            (Some(Limit::Time), _) => format!("took over {} s", self.limits.time.text),
            (Some(Limit::Memory), _) => format!("took over {} MB", self.limits.megabytes),
            (None, None) => format!("failed: {}\n{said}", measured.status),
        };
        Ok(Unsolved { reason: format!("{} {what}", self.title()), is_refusal: refusal.is_some() })
    }
}

impl Reply {
    /// The validator's form of `input`, if that is another text.
    pub fn rewriting_of(&self, input: &str) -> Option<&str> {
        let exact = &self.validation.as_ref()?.exact;
        (exact != input).then_some(exact)
    }
}

impl Validation {
    fn read(file: &Path) -> Option<Validation> {
        let text = std::fs::read_to_string(file).ok()?;
        let (first_line, exact) = text.split_once('\n')?;
        let mut words = first_line.splitn(3, ' ');
        let extent = words.next()?.parse().ok()?;
        let limit = words.next()?.parse().ok()?;
        Some(Validation { extent, limit, name: words.next()?.into(), exact: exact.into() })
    }
}
