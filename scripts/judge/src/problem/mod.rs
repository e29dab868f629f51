//! A problem is a set of parts, and may lack any of them. Ours take theirs from a crate, and any other
//! from the command line.

mod manifest;
mod rules;

pub use rules::{Comparison, JudgeFiles, LanguageKey, Rules, SourceRules};

use crate::process::{Limits, Seconds};
use anyhow::{bail, Context, Result};
use rules::StatedLimits;
use std::path::{Path, PathBuf};
use tool_support::text::listed;
use tool_support::tokens::Tolerance;
use tool_support::workspace::Workspace;

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 128;
/// Where the judge's limits are unknown. They are wide, so that they fail no right program.
const WIDE: StatedLimits = StatedLimits { time_limit: Some(10.0), memory_limit: Some(1024) };

pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    /// Only our problems have a name.
    pub name: Option<&'a str>,
    /// The rules of the problem's own judge.
    pub rules: Rules,
    /// The judges that `--on` can name.
    pub judges: Vec<Rules>,
    /// The files that call a solution as a function. There are none if solutions are programs.
    pub drivers: Vec<PathBuf>,
    pub programs: Programs,
}

/// The parts of a problem that are run.
#[derive(Clone, Default)]
pub struct Programs {
    /// It holds the validator too, if there is one.
    pub solver: Option<Part>,
    /// Puts an input into the form that the drivers read.
    pub converter: Option<Part>,
    pub generator: Option<(Part, Protocol)>,
    pub brute_force: Option<Part>,
    pub checker: Option<Part>,
}

#[derive(Clone)]
pub enum Part {
    /// A program of a crate, and the options that make Cargo build it.
    Target { name: String, options: Vec<String> },
    /// The user's source file or executable.
    File(PathBuf),
}

/// How a generator is asked for inputs.
#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// One run prints inputs without end, and another proposes simpler ones.
    Stream,
    /// Each run gets a seed, and prints one input.
    Seeds,
}

/// What the command line says of a problem.
#[derive(Clone, Default)]
pub struct Description {
    /// The last option given that only another problem takes, such as `--checker`.
    pub option: Option<String>,
    pub tolerance: Tolerance,
    pub files: Option<JudgeFiles>,
    pub programs: Programs,
}

impl PartialEq for Problem<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<'a> Problem<'a> {
    pub fn described(workspace: &'a Workspace, description: Description) -> Self {
        let Description { tolerance, files, programs, .. } = description;
        let rules = Rules { stated_limits: WIDE, tolerance, files, ..Rules::default() };
        Problem { workspace, name: None, rules, judges: vec![], drivers: vec![], programs }
    }

    pub fn is_ours(&self) -> bool {
        self.name.is_some()
    }

    /// The folder of its stored cases.
    pub fn stored(&self) -> Option<PathBuf> {
        Some(self.workspace.root.join("testdata").join(self.name?))
    }

    /// Whether its stored cases include this folder, which is a path without links.
    pub fn stores(&self, folder: &Path) -> bool {
        let top = self.stored().and_then(|top| top.canonicalize().ok());
        top.is_some_and(|top| folder.starts_with(top))
    }

    /// The rules of the judge that `--on` has named, or else its own.
    pub fn rules_on(&self, name: Option<&str>) -> Result<&Rules> {
        let Some(name) = name else { return Ok(&self.rules) };
        let Some(problem) = self.name else {
            bail!("--on needs one of our problems: {}", self.workspace.problem_names());
        };
        let found = self.judges.iter().find(|rules| rules.name.as_deref() == Some(name));
        found.with_context(|| {
            let known = Vec::from_iter(self.judges.iter().filter_map(|rules| rules.name.clone()));
            let choice =
                if known.is_empty() { "only its own".into() } else { listed(&known, "and") };
            format!("{problem} has no judge named '{name}'; it has {choice}")
        })
    }

    /// The limits of one of its judges, with any allowance for the language.
    pub fn limits(&self, rules: &Rules, language: Option<LanguageKey>) -> Result<Limits> {
        let allowance = language.and_then(|language| rules.allowances.get(&language));
        let stated = allowance.copied().unwrap_or_default().or(rules.stated_limits);
        let seconds = stated.time_limit.unwrap_or(DEFAULT_SECONDS);
        let megabytes = stated.memory_limit.unwrap_or(DEFAULT_MEGABYTES);
        match Seconds::parse(&seconds.to_string()) {
            Some(time) if Limits::MEGABYTES.contains(&megabytes) => Ok(Limits { time, megabytes }),
            _ => bail!(
                "a limit in the manifest of {} is out of range",
                self.name.unwrap_or_default()
            ),
        }
    }
}

impl Part {
    /// For a message.
    pub fn name(&self) -> String {
        match self {
            Part::Target { name, .. } => name.clone(),
            Part::File(path) => path.display().to_string(),
        }
    }
}
