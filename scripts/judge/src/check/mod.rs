//! Judging one case: give a program its input, run it, and choose a verdict.

mod outcome;
#[cfg(test)]
mod tests;
mod tokens;
mod verdict;

pub use outcome::{Cause, Outcome, Run, Verdict};
pub use tokens::Difference;

use crate::cases::CaseText;
use crate::process::{Environment, Limits, Request, Runner};
use crate::program::{ask, Kind, Program};
use crate::workdir::{self, Scratch};
use anyhow::{Context, Result};
use std::fs::FileTimes;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use tool_support::text::{decode, read};

/// With room to spare, endless recursion is seen and measured before the system ends it.
const STACK_HEADROOM_MB: u64 = 64;
/// Enough for the longest traceback.
const STDERR_BYTES: usize = 1 << 18;

/// Judges one program on one case at a time, in a folder of its own.
pub struct Checker<'a> {
    pub program: &'a Program<'a>,
    pub limits: Limits,
    /// The top of the program's mirror.
    top: PathBuf,
    /// Holds the files that the program does not find by name.
    streams: PathBuf,
    runner: Runner,
}

impl<'a> Checker<'a> {
    pub fn new(program: &'a Program, scratch: &Scratch) -> Result<Self> {
        let is_command = program.kind == Kind::Command;
        let runner =
            Runner::start(if is_command { Environment::Users } else { Environment::Short })?;
        let (top, streams) = (scratch.new_folder()?, scratch.new_folder()?);
        program.mirror.restore(&top)?;
        Ok(Checker { program, limits: program.limits.clone(), top, streams, runner })
    }

    pub fn judge(&mut self, case: CaseText) -> Result<Outcome> {
        let answer = match &case.answer {
            Ok(answer) => answer,
            Err(why) => {
                return Ok(Outcome { cause: Cause::NoAnswer(why.clone()), case, run: None })
            }
        };
        let mut run = self.run(&case.input)?;
        if self.limits.is_doubtful(&run.measured.usage) {
            self.clean()?;
            run = self.run(&case.input)?;
        }
        let cause = verdict::choose(&run, answer, &self.limits, self.files().map(|[_, name]| name));
        if cause != Cause::Right {
            workdir::check_space(&self.streams)?;
        }
        self.clean()?;
        Ok(Outcome { cause, case, run: Some(run) })
    }

    /// How many of its judge's two files the program uses on this input.
    pub fn count_files_used(mut self, input: &str) -> Result<u8> {
        let run = self.run(input)?;
        Ok(u8::from(run.read_input_file) + u8::from(run.output.is_some()))
    }

    fn files(&self) -> Option<[String; 2]> {
        self.program.problem.files().filter(|_| self.program.kind != Kind::Function)
    }

    /// A case's files go when it ends.
    fn clean(&self) -> Result<()> {
        for entry in self.streams.read_dir()? {
            workdir::remove(&entry?.path()).context("cannot remove a temporary file")?;
        }
        self.program.mirror.restore(&self.top)
    }

    fn run(&mut self, input: &str) -> Result<Run> {
        let Program { words, kind, mirror, converter, source, .. } = self.program;
        let (directory, files) = (self.top.join(&mirror.working_directory), self.files());
        let [stdin, stdout, stderr, returned] =
            ["stdin", "stdout", "stderr", "returned"].map(|name| self.streams.join(name));
        let [input_file, output_file] = match &files {
            Some([input, output]) => [directory.join(input), directory.join(output)],
            None if *kind == Kind::Function => [stdin, returned.clone()],
            None => [stdin, stdout.clone()],
        };
        workdir::remove(&output_file).context("cannot remove an old output")?;
        // Reading the file will move this time on. Where it can't be set, it only seems to have.
        let unread = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
        let _ = workdir::write(&input_file, input)?.set_times(unread);
        let arguments =
            converter.as_ref().map(|it| ask(&mut Command::new(it), input)).transpose()?;

        let last_word = (*kind == Kind::Function).then(|| returned.clone().into());
        let measured = self.runner.run(&Request {
            words: words.iter().cloned().chain(last_word).collect(),
            variables: Vec::from_iter(
                arguments.map(|it| ("JUDGE_ARGUMENTS".into(), decode(&it).trim_end().into())),
            ),
            directory: directory.into(),
            stdin: files.is_none().then(|| input_file.clone().into()),
            stdout: stdout.clone().into(),
            stderr: stderr.clone().into(),
            limits: self.limits.clone(),
            stack_megabytes: self.limits.megabytes + STACK_HEADROOM_MB,
        })?;

        let said = written(&stderr)?.unwrap_or_default();
        let said = String::from_utf8_lossy(&said[said.len().saturating_sub(STDERR_BYTES)..]);
        let full_heap = source.as_ref().and_then(|source| source.language.full_heap);
        let accessed = input_file.metadata().and_then(|about| about.accessed());
        Ok(Run {
            measured,
            output: written(&output_file)?,
            printed: if output_file == stdout {
                vec![]
            } else {
                written(&stdout)?.unwrap_or_default()
            },
            stderr: source.as_ref().map_or(said.to_string(), |source| source.in_own_terms(&said)),
            refusal: written(&returned.with_extension("reason"))?.map(|reason| decode(&reason)),
            is_heap_full: full_heap.is_some_and(|message| said.contains(message)),
            read_input_file: accessed.is_ok_and(|time| time != SystemTime::UNIX_EPOCH),
        })
    }
}

/// What a program left in a file, if it left a plain file there.
fn written(path: &Path) -> Result<Option<Vec<u8>>> {
    path.is_file().then(|| read(path)).transpose()
}
