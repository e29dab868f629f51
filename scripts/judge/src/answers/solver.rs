//! Asking one problem's solver. It is built when it is first asked, and runs as a tool does.

use crate::problem::Problem;
use crate::process::{Environment, Limit, Measured, Request, Runner};
use crate::program::{self, private_copy};
use crate::workdir::{self, Scratch};
use anyhow::{anyhow, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use tempfile::TempPath;
use tool_support::signals;
use tool_support::text::{decode, read};

/// An answer, or why there is none.
pub type Reply = Result<String, String>;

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
    pub fn ask(&self, input: &str) -> Result<Reply> {
        let executable = self.executable();
        signals::check()?;
        let executable = match executable {
            Ok(executable) => executable,
            Err(reason) => return Ok(Err(reason.clone())),
        };
        let mut desk = self.take_desk()?;
        let reply = self.run(executable, input, &mut desk)?;
        self.desks.lock().expect("no thread panics").push(desk);
        Ok(reply)
    }

    /// As [`ask`](Self::ask), but without limits, which nearly halves the cost of a small input.
    pub fn ask_directly(&self, input: &str) -> Result<Vec<u8>> {
        let executable = self.executable().as_ref().map_err(|reason| anyhow!("{reason}"))?;
        program::ask(Command::new(executable).arg("-"), input)
    }

    /// It gets the input as it would on its judge.
    fn run(&self, executable: &Path, input: &str, desk: &mut Desk) -> Result<Reply> {
        let mut request = Request::of_tool(vec![executable.into()], &desk.folder, "solver");
        let (input_name, output) = match self.problem.files() {
            Some(names) => (names.input, desk.folder.join(names.output)),
            None => ("stdin".into(), request.stdout.clone().into()),
        };
        let input_file = desk.folder.join(&input_name);
        workdir::write(&input_file, input)?;
        workdir::remove(&output)?;
        request.stdin = Some(input_file.into());
        let measured = desk.runner.run(&request)?;
        if measured.has_succeeded() && output.is_file() {
            return Ok(Ok(decode(&read(&output)?)));
        }
        workdir::check_space(&desk.folder)?;
        Ok(Err(self.reason(&request, &measured, &input_name)?))
    }

    fn take_desk(&self) -> Result<Desk> {
        if let Some(desk) = self.desks.lock().expect("no thread panics").pop() {
            return Ok(desk);
        }
        Ok(Desk { runner: Runner::start(Environment::Short)?, folder: self.scratch.new_folder()? })
    }

    fn reason(&self, request: &Request, measured: &Measured, input_name: &str) -> Result<String> {
        let said = decode(&read(request.stderr.as_ref())?);
        let said = said.trim();
        let refusal = said.strip_prefix(&format!("{}: {input_name}: ", self.problem.name));
        let limits = &request.limits;
        Ok(match (measured.broken, refusal) {
            (Some(Limit::Time), _) => format!("our solver took over {} s", limits.time.text),
            (Some(Limit::Memory), _) => format!("our solver took over {} MB", limits.megabytes),
            (None, Some(refusal)) => format!("our solver refuses the input: {refusal}"),
            (None, None) => {
                format!("our solver failed with exit status {}\n{said}", measured.status)
            }
        })
    }
}
