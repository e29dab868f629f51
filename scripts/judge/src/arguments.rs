//! The command line.

use crate::cases::{has_extension, Disk, ANSWER_EXTENSIONS};
use crate::problem::{Description, Problem};
use crate::process::{Limits, Seconds};
use crate::program::executable::is_executable;
use crate::program::Language;
use anyhow::{bail, ensure, Context, Result};
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tool_support::text::listed;

const DEFAULT_STRESS: Duration = Duration::from_secs(20);
/// Programs that the judge can't build or start. They get a message, and are not taken for inputs.
const OTHER_LANGUAGES: [&str; 28] = [
    "class", "cjs", "cs", "d", "dart", "fs", "go", "h", "hpp", "hs", "jar", "jl", "kt", "kts",
    "lua", "mjs", "ml", "nim", "pas", "php", "pl", "r", "rb", "scala", "sh", "swift", "ts", "zig",
];

pub fn help(problems: &str) -> String {
    let extensions = Language::all_extensions();
    let answers = listed(&ANSWER_EXTENSIONS.map(|end| format!("NAME.{end}")), "or");
    format!(
        "\
Usage: judge.sh [OPTION]... [PROBLEM|INPUT]... [PROGRAM]...

Builds the solvers and judges them on all test data, or on what is named.
Problems: {problems}.
An INPUT is a file, or - for stdin. For one outside testdata, name its problem too.
Given a PROGRAM, it judges that instead: a source file ({extensions}) or an executable.
Given several, it judges each, and ends with a table that compares them.
For any other problem, name none, and give its cases. Their answer files then decide.

  -t, --time-limit SECONDS  time for each case (default: the problem's own)
  -m, --memory-limit MB     peak resident memory for each case (default: the problem's own)
      --run 'CMD'           judge this shell command instead, in the current folder
      --data DIR            take the cases from DIR and its subfolders
  -e, --error E             let numbers differ by E, or by E times the answer (other problems)
      --on JUDGE            judge by the rules of another of the problem's judges
      --debug               build PROGRAM with checks that name the line of a slip (C, C++, Rust)
      --fail-fast           stop at the first case that fails
      --stress[=SECONDS]    look for a small input that PROGRAM or CMD fails on (default 20)
      --seed NUMBER         repeat the inputs of an earlier --stress run
  -h, --help                print this help

The answer to NAME.in is in {answers}.
Where there is none, our solver gives it, if the problem is ours.
Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory, RE crashed,
CE did not compile, ?? no verdict is sure.
Exit status: 0 if all cases pass, 1 if any does not, 2 if judging could not be done.
"
    )
}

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
    pub cases: Vec<PathBuf>,
    pub reads_stdin: bool,
    pub data: Option<PathBuf>,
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
                    let command = arguments.repeated_value(&mut parser, &option)?;
                    arguments.subject = Subject::Command(command);
                }
                "--on" => {
                    let name = arguments.repeated_value(&mut parser, &option)?;
                    arguments.judge = Some(name.to_string_lossy().into());
                }
                "--data" => arguments.data = Some(value(&mut parser, &option)?.into()),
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

    fn add_name(&mut self, path: PathBuf, problems: &'a [Problem<'a>]) -> Result<()> {
        let name = path.display();
        // An executable is often named after its problem, so that name counts once.
        let problem = problems.iter().find(|problem| path.to_str() == problem.name);
        let problem = problem.filter(|problem| !self.problems.contains(problem) || !path.is_file());
        if let Some(problem) = problem {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        } else if Language::of(&path).is_some() {
            ensure!(path.is_file(), "no such source file: {name}");
            self.add_program(path)?;
        } else if path.as_os_str() == "-" {
            self.reads_stdin = true;
        } else if path.is_dir() {
            bail!("'{name}' is a folder\nTo use a folder of cases, put --data before it.");
        } else if is_executable(&path)? {
            self.add_program(path)?;
        } else {
            check_input(&path, problems)?;
            self.cases.push(path);
        }
        Ok(())
    }

    fn add_program(&mut self, file: PathBuf) -> Result<()> {
        match &mut self.subject {
            Subject::Solvers => self.subject = Subject::Files(vec![file]),
            Subject::Files(files) => files.push(file),
            Subject::Command(_) => bail!("give programs or --run, not both: {}", file.display()),
        }
        Ok(())
    }
}

/// Any file will do, unless its name says that it is something else.
fn check_input(path: &Path, problems: &[Problem]) -> Result<()> {
    let name = path.display();
    let mut disk = Disk::default();
    if disk.may_be_input(path) {
        ensure!(path.is_file(), "no such case: {name}");
        return Ok(());
    }
    let extensions = Language::all_extensions();
    ensure!(
        !has_extension(path, &OTHER_LANGUAGES),
        "'{name}' is in none of the judge's languages ({extensions})\n\
        Build it and name the executable, or use --run 'CMD'."
    );
    let problems = Vec::from_iter(problems.iter().filter_map(|problem| problem.name)).join(" ");
    ensure!(
        path.is_file(),
        "'{name}' is neither a problem ({problems}) nor a file\nTo judge a command, use --run 'CMD'."
    );
    if let Some(input) = disk.input_of(path) {
        bail!("'{name}' is the answer to {}; name that input instead", input.display());
    }
    Ok(())
}

fn value(parser: &mut Parser, option: &str) -> Result<OsString> {
    let value = parser.value().unwrap_or_default();
    ensure!(!value.is_empty(), "{option} needs a value");
    Ok(value)
}

fn megabytes(option: &str, word: &OsStr) -> Result<u64> {
    match whole_number(word) {
        Some(number) if Limits::MEGABYTES.contains(&number) => Ok(number),
        _ => bail!("{option} takes whole megabytes above 0, not '{}'", word.to_string_lossy()),
    }
}

fn error(option: &str, word: &OsStr) -> Result<f64> {
    let text = word.to_string_lossy();
    let number = text.parse().ok().filter(|&number: &f64| number.is_finite() && number > 0.0);
    number.with_context(|| format!("{option} takes a number above 0, such as 1e-6, not '{text}'"))
}

fn whole_number(word: &OsStr) -> Option<u64> {
    word.to_str().filter(|text| !text.starts_with('+'))?.parse().ok()
}

fn seconds(option: &str, word: &OsStr) -> Result<Seconds> {
    let text = word.to_string_lossy();
    Seconds::parse(&text).with_context(|| format!("{option} takes seconds above 0, not '{text}'"))
}

#[cfg(test)]
mod tests;
