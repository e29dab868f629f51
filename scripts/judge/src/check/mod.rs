//! Judging one case: give a program its input, run it, and choose a verdict.

mod exchange;
mod outcome;
mod spacing;
#[cfg(test)]
mod tests;
mod verdict;

pub use outcome::{Cause, Outcome, Run, Verdict};
pub use spacing::Misspacing;

use crate::cases::{CaseText, NoAnswer};
use crate::problem::LanguageKey;
use crate::process::{Environment, Limits, Measured, Request, Runner, Status, STACK_HEADROOM_MB};
use crate::program::{sanitizers, Kind, Program};
use crate::workdir::{self, Scratch, Workdir};
use anyhow::{Context, Result};
use exchange::{Exchange, Files};
use std::fs::{File, FileTimes};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tool_support::text::{decode, read};

/// Enough for the longest traceback.
const STDERR_BYTES: usize = 1 << 18;
/// Reading a file moves its time of access on from this.
const NEVER_READ: SystemTime = SystemTime::UNIX_EPOCH;

/// Judges one program on one case at a time.
pub struct Checker<'a> {
    pub program: &'a Program<'a>,
    pub limits: Limits,
    /// Holds the files that the program does not find by name.
    streams: PathBuf,
    exchange: Exchange,
    files: Files,
    /// It stands before `workdir`, so that the program has ended before that is dropped.
    runner: Runner,
    workdir: Workdir,
}

impl<'a> Checker<'a> {
    pub fn new(program: &'a Program, scratch: &Scratch) -> Result<Self> {
        let runner = Runner::start(match program.kind {
            Kind::Command => Environment::Users,
            Kind::Solver | Kind::Executable | Kind::Function => Environment::Short,
        })?;
        let workdir = match program.kind {
            Kind::Command => Workdir::users(program.rules.files.as_ref())?,
            Kind::Solver | Kind::Executable | Kind::Function => Workdir::own(scratch)?,
        };
        let streams = scratch.new_folder()?;
        let exchange = Exchange::of(program);
        let files = exchange.files(workdir.path().unwrap_or(".".as_ref()), &streams);
        let limits = program.limits.clone();
        Ok(Checker { program, limits, streams, exchange, files, runner, workdir })
    }

    /// Runs the case again if a busy machine may be why its time ran out.
    pub fn judge(&mut self, case: CaseText) -> Result<Outcome> {
        let outcome = self.judge_once(case)?;
        if outcome.usage().is_some_and(|usage| self.limits.is_doubtful(&usage)) {
            return self.judge_once(outcome.case);
        }
        Ok(outcome)
    }

    pub fn judge_once(&mut self, case: CaseText) -> Result<Outcome> {
        if let Some(why) = case.answer.as_ref().err().filter(|&why| *why != NoAnswer::NoSolver) {
            return Ok(Outcome { cause: Cause::NoAnswer(why.clone()), case, run: None });
        }
        let mut run = self.run(&case)?;
        let output_name = self.exchange.output_name();
        let rules = &self.program.rules;
        run.output = run.output.map(|output| spacing::without_padding(output, rules.comparison));
        let cause = verdict::choose(&run, &case.answer, &self.limits, rules, output_name);
        if cause != Cause::Right {
            workdir::check_space(&self.streams)?;
        }
        self.clean_up()?;
        Ok(Outcome { cause, case, run: Some(run) })
    }

    /// How many of its judge's two files the program uses on this input.
    pub fn count_files_used(mut self, case: &CaseText) -> Result<u8> {
        let run = self.run(case)?;
        Ok(u8::from(run.read_input_file) + u8::from(run.output.is_some()))
    }

    fn clean_up(&self) -> Result<()> {
        workdir::empty(&self.streams).context("cannot remove a temporary file")?;
        self.workdir.tidy()
    }

    fn run(&mut self, case: &CaseText) -> Result<Run> {
        let request = self.prepare(case)?;
        let measured = self.runner.run(&request)?;
        self.collect(measured)
    }

    /// Puts the input where the program looks for it.
    fn prepare(&mut self, case: &CaseText) -> Result<Request> {
        let input = &case.input;
        let files = &self.files;
        workdir::remove(&files.output).context("cannot remove an old output")?;
        match self.exchange {
            Exchange::Files(_) => {
                self.workdir.give(&files.input, input)?;
                let never_read = FileTimes::new().set_accessed(NEVER_READ);
                let file = File::options().write(true).open(&files.input);
                // Where this fails, the file only seems to have been read.
                let _ = file.and_then(|file| file.set_times(never_read));
            }
            Exchange::Streams | Exchange::Call => workdir::write(&files.input, input)?,
        }

        let variables = self.program.rules.variables.iter();
        let mut request = Request {
            words: self.program.words.clone(),
            variables: variables.map(|(name, value)| (name.clone(), value.into())).collect(),
            directory: self.workdir.path().map(Into::into),
            stdin: Some(files.input.clone().into()),
            stdout: files.stdout.clone().into(),
            stderr: files.stderr.clone().into(),
            limits: self.limits.clone(),
            stack_megabytes: self.limits.megabytes + STACK_HEADROOM_MB,
            sample_interval: Duration::ZERO,
        };
        if self.program.has_checks() {
            request.variables.extend(sanitizers::variables(&self.streams));
            request.stack_megabytes = sanitizers::stack_megabytes(&self.limits);
        }
        match self.exchange {
            Exchange::Streams => {}
            Exchange::Files(_) => request.stdin = None,
            Exchange::Call => request.words.push(files.output.clone().into()),
        }
        if self.program.language() == Some(LanguageKey::JavaScript) {
            let stdin = request.stdin.as_ref().map(Path::new);
            self.workdir.add_dev_stdin(stdin).context("cannot make dev/stdin")?;
        }
        if let Some(arguments) = &case.arguments {
            request.variables.push(("JUDGE_ARGUMENTS".into(), arguments.into()));
        }
        Ok(request)
    }

    /// Reads what the program has left.
    fn collect(&self, measured: Measured) -> Result<Run> {
        let files = &self.files;
        let mut run = Run { measured, output: written(&files.output)?, ..Run::default() };
        run.is_command = self.program.kind == Kind::Command;
        if !matches!(self.exchange, Exchange::Streams) {
            run.printed = written(&files.stdout)?.unwrap_or_default();
        }
        run.refusal = written(&files.refusal)?.map(|reason| decode(&reason));

        let accessed = files.input.metadata().and_then(|about| about.accessed());
        run.read_input_file = accessed.is_ok_and(|time| time != NEVER_READ);

        let stderr = written(&files.stderr)?.unwrap_or_default();
        let end = &stderr[stderr.len().saturating_sub(STDERR_BYTES)..];
        run.stderr = String::from_utf8_lossy(end).replace("\r\n", "\n");
        if let Some(source) = &self.program.source {
            let full_heap = source.language.full_heap;
            run.is_heap_full = full_heap.is_some_and(|message| run.stderr.contains(message));
            if self.program.has_checks() && run.measured.status != Status::Success {
                let said = run.stderr.clone() + &sanitizers::logged(&self.streams);
                if let Some((own, finding)) = source.finding(&said) {
                    run.stderr = own.into();
                    run.finding = Some(finding);
                }
            }
            run.stderr = source.in_own_terms(&run.stderr);
        }
        Ok(run)
    }
}

/// What a program left in a file, if it left a plain file there.
fn written(path: &Path) -> Result<Option<Vec<u8>>> {
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(read(path)?))
}
