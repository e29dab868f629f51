//! Running a language's tools under limits, and telling a fault of the source from one of theirs.

use super::{Kind, Language};
use crate::cases::has_extension;
use crate::problem::Problem;
use crate::process::{signal_name, Environment, Limit, Limits, Request, Runner, Seconds};
use crate::workdir::{self, Scratch};
use anyhow::{anyhow, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tool_support::text::{decode, read};

const SECONDS: &str = "30";
const MEGABYTES: u64 = 2048;
const STACK_MEGABYTES: u64 = 64;

/// A user's source file.
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// The copy that is compiled. Under a fixed name, it can't upset a tool or hide a module.
    pub(super) copy: PathBuf,
}

/// A tool has refused the source, which is a verdict and no error of the judge's.
pub struct CompileError {
    tool: PathBuf,
    pub message: String,
    pub broken: Option<(Limit, Limits)>,
    /// Whether some of the file's bytes could not be decoded.
    pub is_garbled: bool,
}

pub enum BuildError {
    Refused(CompileError),
    /// The judge or a tool is at fault, so there is no verdict.
    Trouble(anyhow::Error),
}

pub type Built<T> = Result<T, BuildError>;

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> Self {
        BuildError::Trouble(error)
    }
}

impl CompileError {
    /// For a tool that refuses even an empty program.
    fn blame_the_tool(&self) -> anyhow::Error {
        let stopped = if self.broken.is_some() { " It had to be stopped." } else { "" };
        anyhow!("{} does not work:{stopped}\n{}", self.tool.display(), self.message)
    }
}

impl Source {
    pub(super) fn new(path: &Path, scratch: &Scratch) -> Result<Source> {
        let language = Language::of(path).expect("it was taken as a source for its extension");
        let copy = scratch.new_folder()?.join("solution").with_extension(language.extensions[0]);
        Ok(Source { path: path.into(), language, copy })
    }

    /// Returns the command that runs it.
    pub(super) fn compile(
        &self,
        problem: &Problem,
        megabytes: u64,
        is_online: bool,
    ) -> Built<(Kind, Vec<OsString>)> {
        let text = decode(&read(&self.path)?);
        let mut build = Build {
            source: self,
            text: &text,
            driver: self.copy_drivers(problem)?,
            megabytes,
            is_online,
            defines: problem.defines(),
            runner: Runner::start(Environment::Short)?,
        };
        let kind = if build.driver.is_some() { Kind::Function } else { Kind::Executable };
        let mut error = match build.compile() {
            Ok(words) => return Ok((kind, words)),
            Err(BuildError::Refused(error)) => error,
            Err(trouble) => return Err(trouble),
        };
        build.check_tools()?;
        error.message = self.with_own_name(&error.message);
        error.is_garbled = text.contains('\u{fffd}');
        Err(BuildError::Refused(error))
    }

    /// Puts the problem's drivers beside the copy. Returns the one for this language.
    fn copy_drivers(&self, problem: &Problem) -> Result<Option<PathBuf>> {
        let mut own = None;
        for file in problem.drivers() {
            let copy = self.copy.with_file_name(file.file_name().unwrap_or_default());
            fs::copy(&file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
            if has_extension(&copy, &self.language.extensions[..1]) {
                own = Some(copy);
            }
        }
        Ok(own)
    }
}

/// What a language's recipe works with.
pub(super) struct Build<'a> {
    pub source: &'a Source,
    pub text: &'a str,
    pub driver: Option<PathBuf>,
    /// The program's memory limit.
    pub megabytes: u64,
    pub is_online: bool,
    pub defines: &'a [String],
    runner: Runner,
}

impl<'a> Build<'a> {
    fn compile(&mut self) -> Built<Vec<OsString>> {
        workdir::write(&self.source.copy, self.text)?;
        (self.source.language.recipe)(self)
    }

    /// The source is at fault only if the same tools can build an empty program.
    fn check_tools(mut self) -> Result<()> {
        workdir::check_space(self.folder())?;
        self.text = self.source.language.empty_program;
        self.driver = None;
        match self.compile() {
            Ok(_) => Ok(()),
            Err(BuildError::Refused(error)) => Err(error.blame_the_tool()),
            Err(BuildError::Trouble(error)) => Err(error),
        }
    }

    pub fn folder(&self) -> &'a Path {
        self.source.copy.parent().expect("it is in a folder")
    }

    /// The file in which the program starts.
    pub fn entry(&self) -> PathBuf {
        self.driver.as_ref().unwrap_or(&self.source.copy).clone()
    }

    /// Adds a file beside the source, and returns its path.
    pub fn add(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path)).context("cannot make a folder")?;
        workdir::write(&path, text)?;
        Ok(path)
    }

    /// The first of these programs that is installed.
    pub fn tool(&self, names: &[&str]) -> Result<PathBuf> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        let user = self.source.path.display();
        found.with_context(|| format!("{} is missing, and {user} needs it", names[0]))
    }

    /// Runs a tool in the user's folder, where a version manager looks. Returns its stdout.
    pub fn run(&mut self, words: Vec<OsString>) -> Built<String> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.folder().join(name));
        let tool = PathBuf::from(&words[0]);
        let time = Seconds::parse(SECONDS).expect("it is valid");
        let request = Request {
            words,
            variables: Vec::new(),
            directory: env::current_dir().unwrap_or(self.folder().into()).into(),
            stdin: None,
            stdout: stdout.clone().into(),
            stderr: stderr.clone().into(),
            limits: Limits { time, megabytes: MEGABYTES },
            stack_megabytes: STACK_MEGABYTES,
        };
        let measured = self.runner.run(&request)?;
        if measured.status == 0 && measured.broken.is_none() {
            return Ok(decode(&read(&stdout)?).trim_end().to_string());
        }
        let message = decode(&read(&stderr)?);
        // GCC outlives a part of it that is killed, and then tells only in words.
        let lost_a_part = message.contains("signal terminated") && !message.contains("solution.");
        let is_killed = signal_name(measured.status - 128).is_some() || lost_a_part;
        if is_killed && measured.broken.is_none() {
            return Err(anyhow!("{} was killed\n{message}", tool.display()).into());
        }
        let broken = measured.broken.map(|limit| (limit, request.limits));
        Err(BuildError::Refused(CompileError { tool, message, broken, is_garbled: false }))
    }

    /// Tries each way to compile until one works. If none does, the first one's message counts.
    pub fn first_of(&mut self, attempts: impl IntoIterator<Item = Vec<OsString>>) -> Built<()> {
        let mut first = None;
        for words in attempts {
            match self.run(words) {
                Ok(_) => return Ok(()),
                Err(BuildError::Refused(error)) if error.broken.is_none() => {
                    first.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
        Err(BuildError::Refused(first.expect("there is an attempt")))
    }
}
