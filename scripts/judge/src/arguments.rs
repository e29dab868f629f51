//! The command line.

use crate::layout;
use crate::project::{Problem, Project};
use crate::source::{Language, EXTENSIONS};
use crate::text::quote;
use anyhow::{bail, ensure, Context, Result};
use lexopt::Arg::{Long, Short, Value};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_STRESS: Duration = Duration::from_secs(20);

pub fn help(project: &Project) -> String {
    let problems = project.names();
    format!(
        "\
Usage: judge.sh [OPTION]... [PROBLEM|CASE.in]... [SOURCE]

Builds the solvers and judges them on all test data, or on what is named.
Problems: {problems}. For a case from outside testdata, name its problem too.
Given a SOURCE ({EXTENSIONS}), it compiles and judges that instead.

  -t, --time-limit SECONDS  wall time for each case (default: the problem's own)
  -m, --memory-limit MB     peak resident memory for each case (default: the problem's own)
      --run 'CMD'           judge this shell command instead, such as 'python3 mine.py'
      --data DIR            take the one named problem's cases from DIR and its subfolders
      --stress[=SECONDS]    look for a small input that SOURCE or CMD fails on (default 20)
      --seed NUMBER         repeat the inputs of an earlier --stress run
  -h, --help                print this help

The answer to NAME.in is in NAME.ans, NAME.ok, NAME.out or NAME.sol.
Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory, RE crashed,
CE did not compile.
Exit status: 0 if all cases pass, 1 if any fails or has no answer, 2 if judging could not be done."
    )
}

/// What is judged.
#[derive(Default)]
pub enum Subject {
    #[default]
    Solvers,
    Command(OsString),
    Source(PathBuf),
}

/// A length of time, and how to write it in a message.
#[derive(Clone)]
pub struct Seconds {
    pub value: Duration,
    pub text: String,
}

pub struct Stress {
    pub time: Duration,
    pub seed: u64,
}

#[derive(Default)]
pub struct Arguments<'a> {
    pub problems: Vec<&'a Problem>,
    pub cases: Vec<PathBuf>,
    pub data: Option<PathBuf>,
    pub subject: Subject,
    pub time_limit: Option<Seconds>,
    pub megabytes: Option<u64>,
    pub stress: Option<Stress>,
    /// The options that the command to rerun a case must repeat, quoted.
    pub repeated: Vec<String>,
}

impl<'a> Arguments<'a> {
    /// `None` asks for the help.
    pub fn parse(words: &[OsString], project: &'a Project) -> Result<Option<Self>> {
        let (mut parser, mut arguments) = (lexopt::Parser::from_args(words), Arguments::default());
        let (mut names, mut stress, mut seed) = (Vec::new(), None, None);
        while let Some(argument) = parser.next()? {
            let option = match argument {
                Short(letter) => format!("-{letter}"),
                Long(name) => format!("--{name}"),
                Value(name) => {
                    names.push(name);
                    continue;
                }
            };
            let mut value = || {
                let value = parser.value().ok().filter(|value| !value.is_empty());
                value.with_context(|| format!("{option} needs a value"))
            };
            match &option[..] {
                "-h" | "--help" => return Ok(None),
                "--data" => arguments.data = Some(value()?.into()),
                "--seed" => {
                    seed = Some(whole_number(&value()?).context("--seed takes a whole number")?)
                }
                "--stress" => {
                    let time = parser.optional_value().map(|value| seconds(&option, &value));
                    stress = Some(time.transpose()?.map_or(DEFAULT_STRESS, |time| time.value));
                }
                "-t" | "--time-limit" | "-m" | "--memory-limit" | "--run" => {
                    arguments.set(&option, value()?)?
                }
                _ => bail!("unknown option '{option}'; try --help"),
            }
        }
        names.into_iter().try_for_each(|name| arguments.add_name(name.into(), project))?;

        ensure!(stress.is_some() || seed.is_none(), "--seed needs --stress");
        let has_program = !matches!(arguments.subject, Subject::Solvers);
        ensure!(stress.is_none() || has_program, "--stress needs a source file or --run");
        let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        arguments.stress = stress.map(|time| Stress { time, seed });
        Ok(Some(arguments))
    }

    fn set(&mut self, option: &str, value: OsString) -> Result<()> {
        self.repeated.extend([option.to_string(), quote(&value)]);
        match option {
            "-t" | "--time-limit" => self.time_limit = Some(seconds(option, &value)?),
            "--run" => self.subject = Subject::Command(value),
            _ => {
                self.megabytes =
                    whole_number(&value).filter(|size| (1..1_000_000_000).contains(size));
                let value = value.to_string_lossy();
                ensure!(
                    self.megabytes.is_some(),
                    "{option} takes whole megabytes above 0, not '{value}'"
                );
            }
        }
        Ok(())
    }

    fn add_name(&mut self, path: PathBuf, project: &'a Project) -> Result<()> {
        let name = path.display();
        if let Some(problem) = project.problem(path.as_os_str()) {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        } else if Language::of(&path).is_some() {
            ensure!(
                matches!(self.subject, Subject::Solvers),
                "give one source file or --run, not more: {name}"
            );
            ensure!(path.is_file(), "no such source file: {name}");
            self.subject = Subject::Source(path);
        } else if layout::may_be_input(&path) {
            ensure!(path.is_file(), "no such case: {name}");
            self.cases.push(path);
        } else {
            let problems = project.names();
            bail!("'{name}' is neither a problem ({problems}) nor a CASE.in nor a source file ({EXTENSIONS})");
        }
        Ok(())
    }
}

fn whole_number(word: &OsStr) -> Option<u64> {
    word.to_str().filter(|text| !text.starts_with('+'))?.parse().ok()
}

fn seconds(option: &str, word: &OsStr) -> Result<Seconds> {
    let text = word.to_string_lossy().into_owned();
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    match text.parse::<f64>() {
        Ok(number) if is_decimal && (1e-6..1e6).contains(&number) => {
            Ok(Seconds { value: Duration::from_secs_f64(number), text })
        }
        _ => bail!("{option} takes seconds above 0, not '{text}'"),
    }
}
