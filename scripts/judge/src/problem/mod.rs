//! What a problem's crate tells the judge. A problem that is not ours has no crate.

mod rules;

pub use rules::{Comparison, JudgeFiles, LanguageKey, Rules, SourceRules};

use crate::process::{Limits, Seconds};
use anyhow::{bail, Context, Result};
use rules::Budget;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tool_support::text::listed;
use tool_support::workspace::{Crate, Workspace};

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 128;
/// For a problem that is not ours. They are wide, so that they fail no right program.
const UNKNOWN_SECONDS: f64 = 10.0;
const UNKNOWN_MEGABYTES: u64 = 1024;

pub struct Problem<'a> {
    /// Empty if it is not ours.
    pub name: &'a str,
    pub workspace: &'a Workspace,
    package: Option<&'a Crate>,
    settings: Settings,
}

/// A manifest's `[package.metadata.judge]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    uses_files: bool,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    defines: Vec<String>,
    languages: BTreeMap<LanguageKey, Budget>,
    on: BTreeMap<String, OtherJudge>,
}

/// How a judge that `--on` names differs from the problem's own.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct OtherJudge {
    limit: Option<u64>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    languages: Option<BTreeMap<LanguageKey, Budget>>,
    comparison: Comparison,
    defines: Option<Vec<String>>,
    variables: BTreeMap<String, String>,
    files: Option<JudgeFiles>,
    source: SourceRules,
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
        let settings = settings.unwrap_or_default();
        Ok(Problem { name, workspace, package: Some(package), settings })
    }

    /// Stands for any problem that is not ours.
    pub fn unknown(workspace: &'a Workspace) -> Self {
        let settings = Settings {
            time_limit: Some(UNKNOWN_SECONDS),
            memory_limit: Some(UNKNOWN_MEGABYTES),
            ..Settings::default()
        };
        Problem { name: "", workspace, package: None, settings }
    }

    pub fn is_ours(&self) -> bool {
        self.package.is_some()
    }

    /// The folder of its stored cases.
    pub fn testdata(&self) -> Option<PathBuf> {
        Some(self.workspace.root.join("testdata").join(&self.package?.name))
    }

    /// The rules of its own judge, which our solver follows.
    pub fn rules(&self) -> Rules {
        let Settings { time_limit, memory_limit, .. } = self.settings;
        let mut rules = Rules {
            budget: Budget { time_limit, memory_limit },
            allowances: self.settings.languages.clone(),
            defines: self.settings.defines.clone(),
            ..Rules::default()
        };
        if self.settings.uses_files {
            let name = self.name;
            rules.files =
                Some(JudgeFiles { input: format!("{name}.in"), output: format!("{name}.out") });
        }
        rules
    }

    /// The judges that `--on` can name.
    pub fn judges(&self) -> Vec<Rules> {
        let rules_of = |(name, other): (&String, &OtherJudge)| {
            let own = self.rules();
            let OtherJudge { time_limit, memory_limit, .. } = *other;
            Rules {
                name: Some(name.clone()),
                limit: other.limit,
                budget: Budget { time_limit, memory_limit }.or(own.budget),
                allowances: other.languages.clone().unwrap_or(own.allowances),
                comparison: other.comparison,
                error: None,
                defines: other.defines.clone().unwrap_or(own.defines),
                variables: other.variables.clone(),
                files: other.files.clone().or(own.files),
                source: other.source.clone(),
            }
        };
        self.settings.on.iter().map(rules_of).collect()
    }

    /// The rules of the judge that `--on` has named, or else its own.
    pub fn rules_on(&self, name: Option<&str>) -> Result<Rules> {
        let Some(name) = name else { return Ok(self.rules()) };
        let found = self.judges().into_iter().find(|rules| rules.name.as_deref() == Some(name));
        found.with_context(|| {
            let known = Vec::from_iter(self.settings.on.keys().cloned());
            let choice =
                if known.is_empty() { "only its own".into() } else { listed(&known, "and") };
            format!("{} has no judge named '{name}'; it has {choice}", self.name)
        })
    }

    /// The limits of one of its judges, with any allowance for the language.
    pub fn limits(&self, rules: &Rules, language: Option<LanguageKey>) -> Result<Limits> {
        let allowance = language.and_then(|language| rules.allowances.get(&language));
        let budget = allowance.copied().unwrap_or_default().or(rules.budget);
        let seconds = budget.time_limit.unwrap_or(DEFAULT_SECONDS);
        let megabytes = budget.memory_limit.unwrap_or(DEFAULT_MEGABYTES);
        match Seconds::parse(&seconds.to_string()) {
            Some(time) if Limits::MEGABYTES.contains(&megabytes) => Ok(Limits { time, megabytes }),
            _ => bail!("a limit in the manifest of {} is out of range", self.name),
        }
    }

    /// The files that call a solution as a function. There are none if solutions are programs.
    pub fn drivers(&self) -> Vec<PathBuf> {
        let entries = self.package.map(|package| package.folder.join("drivers").read_dir());
        let Some(Ok(entries)) = entries else { return Vec::new() };
        let visible =
            entries.flatten().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
        visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
    }

    pub fn build_solver(&self) -> Result<PathBuf> {
        self.build(self.name, &["--release"])
    }

    /// The name of the program that turns an input into the form that drivers read, if it has one.
    pub fn converter(&self) -> Option<&str> {
        self.target("arguments")
    }

    pub fn build_converter(&self, name: &str) -> Result<PathBuf> {
        self.build(name, &["--release", "--all-features", "--bin", name])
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
        let mut names = self.package?.targets.iter().map(|target| &target.name[..]);
        names.find(|&name| name == format!("{}-{ending}", self.name))
    }

    fn build(&self, program: &str, selection: &[&str]) -> Result<PathBuf> {
        self.workspace.build(program, &[&["--package", self.name], selection].concat())
    }
}
