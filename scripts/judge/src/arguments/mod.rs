//! The command line.

mod help;
mod names;
mod values;

pub use help::help;

use crate::cases::Case;
use crate::problem::{Description, Part, Problem, Protocol};
use crate::process::Seconds;
use crate::program::{Language, Program};
use anyhow::{bail, ensure, Context, Result};
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tool_support::text::short_path;
use tool_support::tokens::Tolerance;
use values::{error, files, folder, macro_flag, megabytes, part, seconds, value, whole_number};

const DEFAULT_STRESS: Duration = Duration::from_secs(20);
/// These are short enough to type again.
const DEFAULT_SEEDS: Range<u64> = 0..1_000_000;

/// What is judged.
#[derive(Default)]
pub enum Subject {
    #[default]
    Solvers,
    Command(OsString),
    /// Source files and executables.
    Files(Vec<PathBuf>),
}

#[derive(Default)]
pub struct Arguments<'a> {
    script: PathBuf,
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
    pub cuts_nothing: bool,
    pub is_debug: bool,
    /// Each `-D` and `-U`, as the one word that a C or C++ compiler gets.
    pub macros: Vec<OsString>,
    /// How long to search.
    pub stress: Option<Duration>,
    /// The first seed of that search.
    pub seed: u64,
    has_seed: bool,
    /// The options that every command to rerun a case must repeat.
    repeated: Vec<OsString>,
}

impl<'a> Arguments<'a> {
    /// `None` asks for the help.
    pub fn parse(
        script: &Path,
        words: &[OsString],
        problems: &'a [Problem<'a>],
    ) -> Result<Option<Self>> {
        let mut parser = Parser::from_args(words);
        let seed = fastrand::u64(DEFAULT_SEEDS);
        let mut arguments = Arguments { script: script.into(), seed, ..Arguments::default() };
        let mut names = Vec::new();
        while let Some(argument) = parser.next()? {
            let option = match argument {
                Short('h') | Long("help") => return Ok(None),
                Short(letter) => format!("-{letter}"),
                Long(name) => format!("--{name}"),
                Value(name) => {
                    names.push(name);
                    continue;
                }
            };
            arguments.add_option(&option, &mut parser)?;
        }
        for name in names {
            arguments.add_name(name.into(), problems)?;
        }
        arguments.check_debug()?;
        arguments.check_macros()?;
        arguments.check_stress()?;
        arguments.check_comparison()?;
        Ok(Some(arguments))
    }

    fn add_option(&mut self, option: &str, parser: &mut Parser) -> Result<()> {
        match option {
            "-t" | "--time-limit" => {
                self.time_limit = Some(seconds(option, &self.repeated_value(parser, option)?)?);
            }
            "-m" | "--memory-limit" => {
                self.megabytes = Some(megabytes(option, &self.repeated_value(parser, option)?)?);
            }
            "--run" => {
                ensure!(self.judges_our_solvers(), "{option} was given twice");
                self.subject = Subject::Command(self.repeated_value(parser, option)?);
            }
            "--on" => {
                self.judge = Some(self.repeated_value(parser, option)?.to_string_lossy().into());
            }
            "--data" => self.folders.push(folder(value(parser, option)?)?),
            "--fail-fast" => self.fails_fast = true,
            "--full" => self.cuts_nothing = true,
            "--debug" => self.is_debug = true,
            "-D" | "-U" => self.macros.push(macro_flag(option, &value(parser, option)?)?),
            "--stress" => {
                self.stress = Some(match parser.optional_value() {
                    Some(value) => seconds(option, &value)?.value,
                    None => DEFAULT_STRESS,
                });
            }
            "--seed" => {
                let number = whole_number(&value(parser, option)?);
                self.seed = number.context("--seed takes a whole number")?;
                self.has_seed = true;
            }
            _ => {
                self.describe_problem(option, parser)?;
                self.description.option = Some(option.into());
            }
        }
        Ok(())
    }

    fn describe_problem(&mut self, option: &str, parser: &mut Parser) -> Result<()> {
        match option {
            "-e" | "--error" => {
                let error = error(option, &self.repeated_value(parser, option)?)?;
                self.description.tolerance.error = Some(error);
            }
            "-i" | "--ignore-case" => {
                self.description.tolerance.ignores_case = true;
                self.repeated.push(option.into());
            }
            "--files" => {
                let files = files(&self.repeated_value(parser, option)?)?;
                set_once(&mut self.description.files, files, option)?;
            }
            "--checker" => {
                let checker = part(option, self.repeated_value(parser, option)?)?;
                set_once(&mut self.description.programs.checker, checker, option)?;
            }
            "--brute" => {
                let brute_force = part(option, value(parser, option)?)?;
                set_once(&mut self.description.programs.brute_force, brute_force, option)?;
            }
            "--gen" => {
                let generator = (part(option, value(parser, option)?)?, Protocol::Seeds);
                set_once(&mut self.description.programs.generator, generator, option)?;
            }
            _ => bail!("unknown option '{option}'; try --help"),
        }
        Ok(())
    }

    pub fn judges_our_solvers(&self) -> bool {
        matches!(self.subject, Subject::Solvers)
    }

    pub fn needs_one_problem(&self) -> bool {
        self.stress.is_some() || self.judge.is_some() || matches!(self.subject, Subject::Files(_))
    }

    /// The script, and the options that bear on this program's verdict for this case.
    pub fn repeated_for(&self, program: &Program, case: &Case) -> Vec<OsString> {
        let mut words = [&[self.script.clone().into()], &self.repeated[..]].concat();
        if self.is_debug && program.source.is_some() {
            words.push("--debug".into());
        }
        if program.is_native() {
            words.extend_from_slice(&self.macros);
        }
        let brute_force = self.description.programs.brute_force.as_ref();
        if let (Some(Part::File(file)), []) = (brute_force, &case.answers[..]) {
            words.extend(["--brute".into(), short_path(file).into()]);
        }
        words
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
            _ if !self.is_debug => Ok(()),
            Subject::Command(_) => bail!("{reason}, and nothing is built for --run"),
            Subject::Files(all) if all.iter().any(|file| Language::of(file).is_some()) => Ok(()),
            _ => bail!("{reason}, so it needs one"),
        }
    }

    fn check_macros(&self) -> Result<()> {
        let is_native = |file: &PathBuf| Language::of(file).is_some_and(Language::is_native);
        match &self.subject {
            _ if self.macros.is_empty() => Ok(()),
            Subject::Files(all) if all.iter().any(is_native) => Ok(()),
            _ => {
                bail!("-D and -U go to the compiler, so they need a C or C++ source file to judge")
            }
        }
    }

    fn check_stress(&self) -> Result<()> {
        if self.stress.is_none() {
            ensure!(!self.has_seed, "--seed needs --stress");
            ensure!(self.description.programs.generator.is_none(), "--gen needs --stress");
            return Ok(());
        }
        match &self.subject {
            Subject::Solvers => bail!("--stress needs a source file, an executable or --run"),
            Subject::Files(all) => ensure!(all.len() == 1, "--stress takes one program"),
            Subject::Command(_) => {}
        }
        Ok(())
    }

    fn check_comparison(&self) -> Result<()> {
        let Description { tolerance, programs, .. } = &self.description;
        ensure!(
            programs.checker.is_none() || *tolerance == Tolerance::default(),
            "--checker replaces the comparison, so --error and --ignore-case can't go with it"
        );
        Ok(())
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T, option: &str) -> Result<()> {
    ensure!(slot.is_none(), "{option} was given twice");
    *slot = Some(value);
    Ok(())
}

#[cfg(test)]
mod tests;
