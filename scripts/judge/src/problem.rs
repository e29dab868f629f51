//! What a problem's crate tells the judge.

use crate::process::{Limits, Seconds};
use anyhow::{bail, Context, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tool_support::workspace::{Crate, Workspace};

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 128;

pub struct Problem<'a> {
    pub name: &'a str,
    pub testdata: PathBuf,
    pub workspace: &'a Workspace,
    package: &'a Crate,
    settings: Settings,
}

/// A manifest's `[package.metadata.judge]`, or the part of it for one language.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    uses_files: bool,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    defines: Vec<String>,
    languages: BTreeMap<LanguageKey, Settings>,
}

/// A language's name in a manifest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageKey {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// The names of the files that a judge's programs read and write.
pub struct JudgeFiles {
    pub input: String,
    pub output: String,
}

impl PartialEq for Problem<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<'a> Problem<'a> {
    pub fn new(workspace: &'a Workspace, package: &'a Crate) -> Result<Self> {
        let name = &package.name;
        let settings = Option::<Settings>::deserialize(&package.metadata["judge"])
            .with_context(|| format!("bad [package.metadata.judge] in the manifest of {name}"))?;
        let testdata = workspace.root.join("testdata").join(name);
        Ok(Problem { name, testdata, workspace, package, settings: settings.unwrap_or_default() })
    }

    /// `None` if its judge uses stdin and stdout.
    pub fn files(&self) -> Option<JudgeFiles> {
        if !self.settings.uses_files {
            return None;
        }
        let name = self.name;
        Some(JudgeFiles { input: format!("{name}.in"), output: format!("{name}.out") })
    }

    /// The macros that its judge defines for C and C++, beside `ONLINE_JUDGE`.
    pub fn defines(&self) -> &[String] {
        &self.settings.defines
    }

    /// Its own limits, with any allowance for the language.
    pub fn limits(&self, language: Option<LanguageKey>) -> Result<Limits> {
        let allowance = language.and_then(|language| self.settings.languages.get(&language));
        let seconds = allowance.and_then(|it| it.time_limit).or(self.settings.time_limit);
        let seconds = seconds.unwrap_or(DEFAULT_SECONDS);
        let megabytes = allowance.and_then(|it| it.memory_limit).or(self.settings.memory_limit);
        let megabytes = megabytes.unwrap_or(DEFAULT_MEGABYTES);
        match Seconds::parse(&seconds.to_string()) {
            Some(time) if Limits::MEGABYTES.contains(&megabytes) => Ok(Limits { time, megabytes }),
            _ => bail!("a limit in the manifest of {} is out of range", self.name),
        }
    }

    /// The files that call a solution as a function. There are none if solutions are programs.
    pub fn drivers(&self) -> Vec<PathBuf> {
        let Ok(entries) = self.package.folder.join("drivers").read_dir() else { return Vec::new() };
        let visible =
            entries.flatten().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
        visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
    }

    pub fn build_solver(&self) -> Result<PathBuf> {
        self.build(self.name, &["--release"])
    }

    /// The program that turns an input into the plain form that drivers read, if there is one.
    pub fn build_converter(&self) -> Result<Option<PathBuf>> {
        let Some(name) = self.target("arguments") else { return Ok(None) };
        let converter = self.build(name, &["--release", "--all-features", "--bin", name])?;
        Ok(Some(converter))
    }

    /// The program that makes up and shrinks inputs. It shares its dependencies with the tests.
    pub fn build_generator(&self) -> Result<PathBuf> {
        let name = self.name;
        let example = self.target("inputs").with_context(|| {
            format!("--stress can't make inputs for {name}, as its crate has no example named {name}-inputs")
        })?;
        self.build(example, &["--profile=test", "--example", example])
    }

    fn target(&self, ending: &str) -> Option<&str> {
        let mut names = self.package.targets.iter().map(|target| &target.name[..]);
        names.find(|&name| name == format!("{}-{ending}", self.name))
    }

    fn build(&self, program: &str, selection: &[&str]) -> Result<PathBuf> {
        self.workspace.build(program, &[&["--package", self.name], selection].concat())
    }
}
