//! Running a program on one input: the one that is judged, or a helper.

mod exchange;
mod helper;

pub use exchange::Exchange;
pub use helper::{quoted, Fault, Helper};

use crate::problem::LanguageKey;
use crate::process::{Environment, Limits, Measured, Request, Runner, Status, STACK_HEADROOM_MB};
use crate::program::crash::{has_any, has_traceback};
use crate::program::sanitizers::{self, Finding};
use crate::program::{Kind, Program, Source};
use crate::workdir::{self, HeldFiles, Scratch, Workdir};
use anyhow::{Context, Result};
use exchange::Files;
use std::fs::{File, FileTimes};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tool_support::lines;
use tool_support::text::{decode, read};

/// Enough for the longest traceback.
const STDERR_BYTES: usize = 1 << 18;
/// Reading a file moves its time of access on from this.
const NEVER_READ: SystemTime = SystemTime::UNIX_EPOCH;

/// What a program gets for one run.
#[derive(Default)]
pub struct Job<'a> {
    pub input: &'a [u8],
    pub argument: Option<String>,
    /// Files to write, by name. Their paths are its next arguments.
    pub attachments: &'a [(&'a str, &'a [u8])],
    pub variable: Option<(&'a str, &'a str)>,
    /// The variable that is to name the file for its side output.
    pub side_output_variable: Option<&'a str>,
}

/// What a program did with one input.
#[derive(Default)]
pub struct Run {
    pub measured: Measured,
    /// What is judged: its stdout, its output file or the value returned. `None` if that is missing.
    pub output: Option<Vec<u8>>,
    /// Its stdout, where that is not the output.
    pub printed: Vec<u8>,
    /// Its stderr, without the report of any finding.
    pub stderr: Vec<u8>,
    /// What a validator has found, or a driver's reason why the value returned can't be right.
    pub side_output: Option<String>,
    pub ran_out_of_heap: bool,
    /// What the checks of `--debug` have found.
    pub finding: Option<Finding>,
    /// Whether it read the judge's input file, as far as the disk records that.
    pub read_input_file: bool,
    /// The files left in its folder, in order. They are listed only if its output is wrong or
    /// missing.
    pub left_files: Vec<String>,
}

impl Run {
    /// For a helper. A crash in a thread leaves the exit status 0, and shows only in stderr.
    pub fn has_ended_well(&self) -> bool {
        self.measured.has_succeeded() && !has_traceback(&self.split_stderr().1)
    }

    fn stderr_has_any(&self, marks: &[&str]) -> bool {
        // Decoding takes time, and most languages have no marks.
        !marks.is_empty() && has_any(&self.split_stderr().1, marks)
    }

    /// Splits stderr into its start and its end. It may be huge, so only the end is searched. The
    /// end begins with a whole line if it can.
    pub fn split_stderr(&self) -> (&[u8], String) {
        let mut start = self.stderr.len().saturating_sub(STDERR_BYTES);
        if start > 0 {
            let next_line = lines::around(&self.stderr, start).end + 1;
            start = if next_line < self.stderr.len() { next_line } else { start };
        }
        let (earlier, last) = self.stderr.split_at(start);
        (earlier, String::from_utf8_lossy(last).replace("\r\n", "\n"))
    }
}

/// The folders and the runner in which one program has one run at a time.
pub struct Executor {
    /// The program's own limits, unless shrinking has changed them.
    pub limits: Limits,
    /// Holds the files that the program does not find by name.
    streams: PathBuf,
    exchange: Exchange,
    files: Files,
    /// It stands before `workdir`, so that the program has ended before that is dropped.
    runner: Runner,
    workdir: Workdir,
}

impl Executor {
    pub fn new(program: &Program, scratch: &Scratch) -> Result<Executor> {
        Executor::with(Exchange::of(program), program, scratch)
    }

    fn with(exchange: Exchange, program: &Program, scratch: &Scratch) -> Result<Executor> {
        let files = program.rules.files.as_ref();
        let (environment, workdir) = match program.kind {
            Kind::Command => {
                (Environment::Users, Workdir::Users(files.map(HeldFiles::take).transpose()?))
            }
            _ => (Environment::Short, Workdir::Own(scratch.new_folder()?)),
        };
        let runner = Runner::start(environment)?;
        let streams = scratch.new_folder()?;
        let files = exchange.files(workdir.path().unwrap_or(".".as_ref()), &streams);
        Ok(Executor { limits: program.limits.clone(), streams, exchange, files, runner, workdir })
    }

    /// The program's files stay until [`tidy`](Self::tidy).
    pub fn run(&mut self, program: &Program, job: &Job) -> Result<Run> {
        self.give(job.input)?;
        let request = self.request(program, job)?;
        let measured = self.runner.run(&request)?;
        self.check_space()?;
        self.collect(program, measured)
    }

    pub fn left_files(&self) -> Vec<String> {
        self.workdir.left_files()
    }

    /// The files that it has left, less its own two. Only the disk knows which spellings are those
    /// names, so the two are removed first.
    fn stray_files(&self) -> Result<Vec<String>> {
        for own in [&self.files.input, &self.files.output] {
            workdir::remove(own).context("cannot remove a temporary file")?;
        }
        Ok(self.left_files())
    }

    pub fn tidy(&self) -> Result<()> {
        workdir::empty(&self.streams).context("cannot remove a temporary file")?;
        self.workdir.tidy()
    }

    /// A full disk cuts an output short, and few programs notice that.
    fn check_space(&self) -> Result<()> {
        workdir::check_space(&self.streams)?;
        if let Workdir::Users(Some(_)) = self.workdir {
            workdir::check_space(".".as_ref())?;
        }
        Ok(())
    }

    /// Puts the input where the program looks for it.
    fn give(&mut self, input: &[u8]) -> Result<()> {
        let files = &self.files;
        workdir::remove(&files.output).context("cannot remove an old output")?;
        let Exchange::Files(_) = self.exchange else { return workdir::write(&files.input, input) };
        self.workdir.give(&files.input, input)?;
        let never_read = FileTimes::new().set_accessed(NEVER_READ);
        let file = File::options().write(true).open(&files.input);
        // Where this fails, the file only seems to have been read.
        let _ = file.and_then(|file| file.set_times(never_read));
        Ok(())
    }

    fn request(&self, program: &Program, job: &Job) -> Result<Request> {
        let files = &self.files;
        let variables = program.rules.variables.iter();
        let mut request = Request {
            words: program.words.clone(),
            variables: variables.map(|(name, value)| (name.clone(), value.into())).collect(),
            directory: self.workdir.path().map(Into::into),
            stdin: Some(files.input.clone().into()),
            stdout: files.stdout.clone().into(),
            stderr: files.stderr.clone().into(),
            limits: self.limits.clone(),
            stack_megabytes: self.limits.megabytes + STACK_HEADROOM_MB,
            is_tool: program.kind == Kind::Helper,
        };
        if program.has_checks() {
            request.variables.extend(sanitizers::variables(&self.streams));
            request.stack_megabytes = sanitizers::stack_megabytes(&self.limits);
        }
        match self.exchange {
            Exchange::Streams | Exchange::Either { .. } => {}
            Exchange::Files(_) => request.stdin = None,
            Exchange::Call => request.words.push(files.output.clone().into()),
        }
        if program.language() == Some(LanguageKey::JavaScript) {
            let stdin = request.stdin.as_ref().map(Path::new);
            self.workdir.add_dev_stdin(stdin).context("cannot make dev/stdin")?;
        }
        self.add_job(&mut request, job)?;
        Ok(request)
    }

    fn add_job(&self, request: &mut Request, job: &Job) -> Result<()> {
        if let Some(argument) = &job.argument {
            request.words.push(argument.into());
        }
        for (name, bytes) in job.attachments {
            let path = self.streams.join(name);
            workdir::write(&path, bytes)?;
            request.words.push(path.into());
        }
        if let Some((name, value)) = job.variable {
            request.variables.push((name.into(), value.into()));
        }
        if let Some(name) = job.side_output_variable {
            request.variables.push((name.into(), self.files.side_output.clone().into()));
        }
        Ok(())
    }

    /// Reads what the program has left.
    fn collect(&self, program: &Program, measured: Measured) -> Result<Run> {
        let files = &self.files;
        let mut run = Run { measured, output: written(&files.output)?, ..Run::default() };
        match self.exchange {
            Exchange::Streams => {}
            Exchange::Either { .. } if run.output.is_none() => run.output = written(&files.stdout)?,
            _ => run.printed = written(&files.stdout)?.unwrap_or_default(),
        }
        run.side_output = written(&files.side_output)?.map(|bytes| decode(&bytes));

        if let Exchange::Files(_) = self.exchange {
            let accessed = files.input.metadata().and_then(|about| about.accessed());
            run.read_input_file = accessed.is_ok_and(|time| time != NEVER_READ);
        }

        run.stderr = written(&files.stderr)?.unwrap_or_default();
        if let Some(source) = &program.source {
            run.ran_out_of_heap = run.stderr_has_any(source.language.full_heap);
            if source.facts.has_checks && run.measured.status != Status::Success {
                self.read_finding(source, &mut run);
            }
        }
        Ok(run)
    }

    fn read_finding(&self, source: &Source, run: &mut Run) {
        let (earlier, mut said) = run.split_stderr();
        let earlier_bytes = earlier.len();
        said += &sanitizers::logged(&self.streams);
        if let Some((own, finding)) = source.finding(&said) {
            run.stderr.truncate(earlier_bytes);
            run.stderr.extend(own.as_bytes());
            run.finding = Some(finding);
        }
    }
}

/// What a program left in a file, if it left a plain file there.
fn written(path: &Path) -> Result<Option<Vec<u8>>> {
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(read(path)?))
}
