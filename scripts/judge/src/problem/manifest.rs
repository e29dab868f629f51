//! The parts that a problem's crate provides.

use super::rules::StatedLimits;
use super::{Comparison, JudgeFiles, LanguageKey, Rules, SourceRules};
use super::{Part, Problem, Programs, Protocol};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tool_support::workspace::{Crate, Workspace};

/// A manifest's `[package.metadata.judge]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    uses_files: bool,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    defines: Vec<String>,
    languages: BTreeMap<LanguageKey, StatedLimits>,
    on: BTreeMap<String, OtherJudge>,
}

/// How a judge that `--on` names differs from the problem's own.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct OtherJudge {
    limit: Option<u64>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    languages: Option<BTreeMap<LanguageKey, StatedLimits>>,
    comparison: Comparison,
    defines: Option<Vec<String>>,
    variables: BTreeMap<String, String>,
    files: Option<JudgeFiles>,
    source: SourceRules,
}

impl<'a> Problem<'a> {
    pub fn of_crate(workspace: &'a Workspace, package: &'a Crate) -> Result<Self> {
        let name = &package.name;
        let settings = Option::<Settings>::deserialize(&package.metadata["judge"])
            .with_context(|| format!("bad [package.metadata.judge] in the manifest of {name}"))?;
        let Settings { uses_files, time_limit, memory_limit, defines, languages, on } =
            settings.unwrap_or_default();
        let rules = Rules {
            stated_limits: StatedLimits { time_limit, memory_limit },
            allowances: languages,
            defines,
            files: uses_files.then(|| JudgeFiles::named(name)),
            ..Rules::default()
        };
        Ok(Problem {
            workspace,
            name: Some(name),
            judges: on.into_iter().map(|(name, other)| other.rules(name, rules.clone())).collect(),
            rules,
            drivers: drivers(package),
            programs: programs(package),
        })
    }
}

impl OtherJudge {
    fn rules(self, name: String, own: Rules) -> Rules {
        let OtherJudge { time_limit, memory_limit, .. } = self;
        Rules {
            name: Some(name),
            limit: self.limit,
            stated_limits: StatedLimits { time_limit, memory_limit }.or(own.stated_limits),
            allowances: self.languages.unwrap_or(own.allowances),
            comparison: self.comparison,
            defines: self.defines.unwrap_or(own.defines),
            variables: self.variables,
            files: self.files.or(own.files),
            source: self.source,
            ..own
        }
    }
}

fn drivers(package: &Crate) -> Vec<PathBuf> {
    let Ok(entries) = package.folder.join("drivers").read_dir() else { return Vec::new() };
    let visible = entries.flatten().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

fn programs(package: &Crate) -> Programs {
    let part = |name: &str, options: &[&str]| {
        let options = [&["--package", &package.name], options].concat();
        Part::Target { name: name.into(), options: options.into_iter().map(String::from).collect() }
    };
    let target = |ending: &str| {
        let mut names = package.targets.iter().map(|target| &target.name[..]);
        names.find(|&name| name == format!("{}-{ending}", package.name))
    };
    // It shares its dependencies with the tests.
    let generator = target("inputs").map(|name| part(name, &["--profile=test", "--example", name]));
    Programs {
        solver: Some(part(&package.name, &["--release"])),
        converter: target("arguments")
            .map(|name| part(name, &["--release", "--all-features", "--bin", name])),
        generator: generator.map(|part| (part, Protocol::Stream)),
        ..Programs::default()
    }
}
