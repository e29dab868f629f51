//! Running a language's tools under limits, and telling a fault of the source from one of theirs.

use super::{Kind, Language};
use crate::cases::has_extension;
use crate::problem::Problem;
use crate::process::{signal_name, Environment, Limit, Limits, Request, Runner, Seconds};
use crate::workdir::{self, Scratch};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};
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
#[derive(Debug)]
pub struct CompileError {
    tool: PathBuf,
    pub message: String,
    pub broken: Option<(Limit, Limits)>,
    /// Whether some of the file's bytes could not be decoded.
    pub is_garbled: bool,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let broken = self.broken.as_ref().map_or("", |_| " It had to be stopped.");
        write!(f, "{} does not work:{broken}\n{}", self.tool.display(), self.message)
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
    ) -> Result<(Kind, Vec<OsString>)> {
        let (text, runner) = (decode(&read(&self.path)?), Runner::start(Environment::Short)?);
        let defines = problem.defines();
        let mut build = Build {
            source: self,
            text: &text,
            driver: None,
            megabytes,
            is_online,
            defines,
            runner,
        };
        for file in problem.drivers() {
            let copy = self.copy.with_file_name(file.file_name().unwrap_or_default());
            fs::copy(&file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
            if has_extension(&copy, &self.language.extensions[..1]) {
                build.driver = Some(copy);
            }
        }
        let kind = if build.driver.is_some() { Kind::Function } else { Kind::Executable };
        let error = match build.compile() {
            Ok(words) => return Ok((kind, words)),
            Err(error) => error.downcast::<CompileError>()?,
        };
        // The source is at fault only if the same tools can build an empty program.
        workdir::check_space(build.folder())?;
        (build.text, build.driver) = (self.language.empty_program, None);
        build.compile().map_err(|error| anyhow!("{error:#}"))?;
        let (message, is_garbled) = (self.with_own_name(&error.message), text.contains('\u{fffd}'));
        Err(anyhow!(CompileError { message, is_garbled, ..error }))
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
    fn compile(&mut self) -> Result<Vec<OsString>> {
        workdir::write(&self.source.copy, self.text)?;
        (self.source.language.recipe)(self)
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
        workdir::write(&path, text).map(|_| path)
    }

    /// The first of these programs that is installed.
    pub fn tool(&self, names: &[&str]) -> Result<PathBuf> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        let user = self.source.path.display();
        found.with_context(|| format!("{} is missing, and {user} needs it", names[0]))
    }

    /// Runs a tool in the user's folder, where a version manager looks. Returns its stdout.
    pub fn run(&mut self, words: Vec<OsString>) -> Result<String> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.folder().join(name));
        let (tool, time) =
            (PathBuf::from(&words[0]), Seconds::parse(SECONDS).expect("it is valid"));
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
        ensure!(
            !is_killed || measured.broken.is_some(),
            "{} was killed\n{message}",
            tool.display()
        );
        let broken = measured.broken.map(|limit| (limit, request.limits));
        bail!(CompileError { tool, message, broken, is_garbled: false })
    }

    /// Tries each way to compile until one works. If none does, the first one's message counts.
    pub fn first_of(&mut self, attempts: impl IntoIterator<Item = Vec<OsString>>) -> Result<()> {
        let mut first = None;
        for words in attempts {
            let Err(error) = self.run(words) else { return Ok(()) };
            match error.downcast_ref() {
                Some(CompileError { broken: None, .. }) => first = first.or(Some(error)),
                _ => return Err(error),
            }
        }
        Err(first.expect("there is an attempt"))
    }
}
