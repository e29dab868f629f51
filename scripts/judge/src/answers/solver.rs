//! Asking one problem's solver, and its validator. They are one program, built when first asked.

use crate::problem::Problem;
use crate::process::{Environment, Limit, Limits, Measured, Request, Runner};
use crate::program::private_copy;
use crate::workdir::{self, Scratch};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use tempfile::TempPath;
use tool_support::signals;
use tool_support::text::{clean, decode, read};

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
    pub reason: String,
    /// Whether the input is at fault, and not the solver.
    pub is_refusal: bool,
}

pub struct Solver<'a> {
    pub problem: &'a Problem<'a>,
    scratch: &'a Scratch,
    /// Those not in use. Each thread that asks takes one.
    desks: Mutex<Vec<Desk>>,
    executable: OnceLock<Result<TempPath, String>>,
}

struct Desk {
    runner: Runner,
    folder: PathBuf,
}

impl<'a> Solver<'a> {
    pub fn new(problem: &'a Problem<'a>, scratch: &'a Scratch) -> Self {
        Solver { problem, scratch, desks: Mutex::default(), executable: OnceLock::new() }
    }

    /// Builds it, unless that has been tried.
    pub fn executable(&self) -> &Result<TempPath, String> {
        self.executable.get_or_init(|| {
            let built = self.problem.build_solver().and_then(|solver| private_copy(&solver));
            built.map_err(|error| format!("our solver can't be built: {error:#}"))
        })
    }

    /// The error is trouble of the judge's own.
    pub fn ask(&self, input: &str, limits: Limits) -> Result<Reply> {
        let executable = self.executable();
        signals::check()?;
        let executable = match executable {
            Ok(executable) => executable,
            Err(reason) => {
                let unbuilt = Unsolved { reason: reason.clone(), is_refusal: false };
                return Ok(Reply { validation: None, answer: Err(unbuilt) });
            }
        };
        let mut desk = self.take_desk()?;
        let reply = self.run(executable, input, limits, &mut desk)?;
        self.desks.lock().expect("no thread panics").push(desk);
        Ok(reply)
    }

    /// It gets the input as it would on its judge.
    fn run(
        &self,
        executable: &Path,
        input: &str,
        limits: Limits,
        desk: &mut Desk,
    ) -> Result<Reply> {
        let mut request = Request::of_tool(vec![executable.into()], &desk.folder, "solver");
        let (input_name, output) = match self.problem.rules().files {
            Some(names) => (names.input, desk.folder.join(names.output)),
            None => ("stdin".into(), request.stdout.clone().into()),
        };
        let input_file = desk.folder.join(&input_name);
        let validation_file = desk.folder.join("validation");
        workdir::write(&input_file, input)?;
        workdir::remove(&output)?;
        workdir::remove(&validation_file)?;
        request.limits = limits;
        request.stdin = Some(input_file.into());
        request.variables.push(("JUDGE_VALIDATION".into(), validation_file.clone().into()));

        let measured = desk.runner.run(&request)?;
        let validation = Validation::read(&validation_file);
        if measured.has_succeeded() && output.is_file() {
            return Ok(Reply { validation, answer: Ok(clean(&read(&output)?)) });
        }
        workdir::check_space(&desk.folder)?;
        Ok(Reply { validation, answer: Err(self.unsolved(&request, &measured, &input_name)?) })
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
        let limits = &request.limits;
        let reason = match (measured.broken, refusal) {
            (_, Some(refusal)) => format!("our solver refuses the input: {refusal}"),
            (Some(Limit::Time), _) => format!("our solver took over {} s", limits.time.text),
            (Some(Limit::Memory), _) => format!("our solver took over {} MB", limits.megabytes),
            (None, None) => {
                format!("our solver failed: {}\n{said}", measured.status)
            }
        };
        Ok(Unsolved { reason, is_refusal: refusal.is_some() })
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
