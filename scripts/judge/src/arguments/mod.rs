//! The command line.

mod help;
mod names;
mod values;

pub use help::help;

use crate::problem::{Description, Problem};
use crate::process::Seconds;
use crate::program::Language;
use anyhow::{bail, ensure, Context, Result};
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use values::{error, megabytes, seconds, value, whole_number};

const DEFAULT_STRESS: Duration = Duration::from_secs(20);

/// What is judged.
#[derive(Default)]
pub enum Subject {
    #[default]
    Solvers,
    Command(OsString),
    /// Source files and executables.
    Files(Vec<PathBuf>),
}

pub struct StressOptions {
    pub time: Duration,
    pub seed: u64,
}

#[derive(Default)]
pub struct Arguments<'a> {
    pub problems: Vec<&'a Problem<'a>>,
    pub inputs: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    pub reads_stdin: bool,
    pub judge: Option<String>,
    pub subject: Subject,
    pub time_limit: Option<Seconds>,
    pub megabytes: Option<u64>,
    pub description: Description,
    pub fails_fast: bool,
    pub is_debug: bool,
    pub stress: Option<StressOptions>,
    /// The options that the command to rerun a case must repeat.
    pub repeated: Vec<OsString>,
}

impl<'a> Arguments<'a> {
    /// `None` asks for the help.
    pub fn parse(words: &[OsString], problems: &'a [Problem<'a>]) -> Result<Option<Self>> {
        let mut parser = Parser::from_args(words);
        let mut arguments = Arguments::default();
        let mut names = Vec::new();
        let mut stress_time = None;
        let mut seed = None;
        while let Some(argument) = parser.next()? {
            let option = match argument {
                Short(letter) => format!("-{letter}"),
                Long(name) => format!("--{name}"),
                Value(name) => {
                    names.push(name);
                    continue;
                }
            };
            match &option[..] {
                "-h" | "--help" => return Ok(None),
                "-t" | "--time-limit" => {
                    let value = arguments.repeated_value(&mut parser, &option)?;
                    arguments.time_limit = Some(seconds(&option, &value)?);
                }
                "-m" | "--memory-limit" => {
                    let value = arguments.repeated_value(&mut parser, &option)?;
                    arguments.megabytes = Some(megabytes(&option, &value)?);
                }
                "-e" | "--error" => {
                    let value = arguments.repeated_value(&mut parser, &option)?;
                    arguments.description.tolerance.error = Some(error(&option, &value)?);
                }
                "--run" => {
                    ensure!(
                        arguments.judges_our_solvers(),
                        "--run takes one command, and was given twice"
                    );
                    let command = arguments.repeated_value(&mut parser, &option)?;
                    arguments.subject = Subject::Command(command);
                }
                "--on" => {
                    let name = arguments.repeated_value(&mut parser, &option)?;
                    arguments.judge = Some(name.to_string_lossy().into());
                }
                "--data" => {
                    let folder = PathBuf::from(value(&mut parser, &option)?);
                    ensure!(folder.is_dir(), "no such folder: {}", folder.display());
                    arguments.folders.push(folder);
                }
                "--fail-fast" => arguments.fails_fast = true,
                "--debug" => {
                    arguments.is_debug = true;
                    arguments.repeated.push(option.into());
                }
                "--stress" => {
                    stress_time = Some(match parser.optional_value() {
                        Some(value) => seconds(&option, &value)?.value,
                        None => DEFAULT_STRESS,
                    });
                }
                "--seed" => {
                    let value = value(&mut parser, &option)?;
                    seed = Some(whole_number(&value).context("--seed takes a whole number")?);
                }
                _ => bail!("unknown option '{option}'; try --help"),
            }
        }
        for name in names {
            arguments.add_name(name.into(), problems)?;
        }
        if arguments.is_debug {
            arguments.check_debug()?;
        }
        match stress_time {
            Some(time) => arguments.set_stress(time, seed)?,
            None => ensure!(seed.is_none(), "--seed needs --stress"),
        }
        Ok(Some(arguments))
    }

    pub fn judges_our_solvers(&self) -> bool {
        matches!(self.subject, Subject::Solvers)
    }

    pub fn needs_one_problem(&self) -> bool {
        self.stress.is_some() || self.judge.is_some() || matches!(self.subject, Subject::Files(_))
    }

    /// Reads the value of an option that a rerun must repeat.
    fn repeated_value(&mut self, parser: &mut Parser, option: &str) -> Result<OsString> {
        let value = value(parser, option)?;
        self.repeated.extend([option.into(), value.clone()]);
        Ok(value)
    }

    fn check_debug(&self) -> Result<()> {
        let reason = "--debug changes how a source file is built";
        match &self.subject {
            Subject::Command(_) => bail!("{reason}, and the judge builds nothing for --run"),
            Subject::Files(all) if all.iter().any(|file| Language::of(file).is_some()) => Ok(()),
            _ => bail!("{reason}, so it needs one"),
        }
    }

    fn set_stress(&mut self, time: Duration, seed: Option<u64>) -> Result<()> {
        match &self.subject {
            Subject::Solvers => bail!("--stress needs a source file, an executable or --run"),
            Subject::Files(all) => ensure!(all.len() == 1, "--stress takes one program"),
            Subject::Command(_) => {}
        }
        let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        self.stress = Some(StressOptions { time, seed });
        Ok(())
    }
}

#[cfg(test)]
mod tests;
