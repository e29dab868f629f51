//! What Cargo knows of the workspace: its problems, and where their programs are built.

use crate::arguments::Seconds;
use crate::folder::is_hidden;
use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{stderr, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::time::Duration;

const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEGABYTES: u64 = 128;

pub struct Project {
    pub root: PathBuf,
    pub target: PathBuf,
    pub problems: Vec<Problem>,
}

/// A crate with a binary.
#[derive(PartialEq)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
    /// The example that makes up and shrinks inputs, if there is one.
    pub inputs_example: Option<String>,
    settings: Settings,
}

/// A manifest's `[package.metadata.judge]`, or the part of it for one language.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    uses_files: bool,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    languages: BTreeMap<String, Settings>,
}

pub struct Limits {
    pub time: Seconds,
    pub megabytes: u64,
}

impl Problem {
    /// The names of its input and output files, if its judge does not use stdin and stdout.
    pub fn files(&self) -> Option<[String; 2]> {
        self.settings.uses_files.then(|| ["in", "out"].map(|end| format!("{}.{end}", self.name)))
    }

    /// Its own limits, with any allowance for the language.
    pub fn limits(&self, language: Option<&str>) -> Result<Limits> {
        let allowance = language.and_then(|language| self.settings.languages.get(language));
        let layers = || allowance.into_iter().chain([&self.settings]);
        let seconds = layers().find_map(|layer| layer.time_limit).unwrap_or(DEFAULT_SECONDS);
        let megabytes = layers().find_map(|layer| layer.memory_limit).unwrap_or(DEFAULT_MEGABYTES);
        let is_sound = (1e-6..1e6).contains(&seconds) && (1..1_000_000_000).contains(&megabytes);
        ensure!(is_sound, "a limit in the manifest of {} is out of range", self.name);
        let time = Seconds { value: Duration::from_secs_f64(seconds), text: seconds.to_string() };
        Ok(Limits { time, megabytes })
    }

    /// The files that call a solution as a function. There are none if solutions are programs.
    pub fn drivers(&self) -> Vec<PathBuf> {
        let entries = self.folder.join("drivers").read_dir().into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .filter(|path| !is_hidden(path) && path.is_file())
            .collect()
    }
}

impl Project {
    pub fn load(root: &Path, target: &Path) -> Result<Project> {
        let mut project =
            Project { root: root.into(), target: target.into(), problems: Vec::new() };
        let metadata = project.cargo(&["metadata", "--no-deps", "--format-version=1"])?;
        for package in metadata.iter().filter_map(|value| value["packages"].as_array()).flatten() {
            let name = package["name"].as_str().unwrap_or("").to_string();
            let folder = root.join("crates").join(&name);
            if !folder.join("src/main.rs").is_file() {
                continue;
            }
            let settings = Option::<Settings>::deserialize(&package["metadata"]["judge"])
                .with_context(|| {
                    format!("bad [package.metadata.judge] in the manifest of {name}")
                })?;
            let example = format!("{name}-inputs");
            let mut targets = package["targets"].as_array().into_iter().flatten();
            project.problems.push(Problem {
                testdata: root.join("testdata").join(&name),
                inputs_example: targets.any(|target| target["name"] == example).then_some(example),
                settings: settings.unwrap_or_default(),
                name,
                folder,
            });
        }
        project.problems.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(project)
    }

    pub fn problem(&self, name: &OsStr) -> Option<&Problem> {
        self.problems.iter().find(|problem| name == &problem.name[..])
    }

    pub fn names(&self) -> String {
        self.problems.iter().map(|problem| &problem.name[..]).collect::<Vec<_>>().join(" ")
    }

    /// Returns one binary for each problem.
    pub fn build_solvers(&self, problems: &[&Problem]) -> Result<Vec<PathBuf>> {
        let names: Vec<&str> = problems.iter().map(|problem| &problem.name[..]).collect();
        let packages = names.iter().flat_map(|name| ["--package", name]);
        self.build(&Vec::from_iter(packages.chain(["--release"])), &names)
    }

    pub fn build_example(&self, problem: &Problem, name: &str) -> Result<PathBuf> {
        let selection = ["--profile=tool", "--package", &problem.name, "--example", name];
        Ok(self.build(&selection, &[name])?.remove(0))
    }

    fn build(&self, selection: &[&str], names: &[&str]) -> Result<Vec<PathBuf>> {
        let (done, is_done) = channel::<()>();
        let notice = format!("judge.sh: building {}", names.join(", "));
        std::thread::spawn(move || {
            let is_slow =
                is_done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout);
            if is_slow && stderr().is_terminal() {
                let _ = writeln!(stderr(), "{notice}");
            }
        });
        let command = [&["build", "--message-format=json-render-diagnostics"], selection].concat();
        let messages = self.cargo(&command).context("the build failed")?;
        drop(done);
        let executable = |name: &&str| {
            let own = messages.iter().filter(|message| message["target"]["name"] == *name);
            let path = own.filter_map(|message| message["executable"].as_str()).next();
            path.map(PathBuf::from).with_context(|| format!("Cargo built no program named {name}"))
        };
        names.iter().map(executable).collect()
    }

    /// Returns the JSON values that Cargo printed.
    fn cargo(&self, arguments: &[&str]) -> Result<Vec<Value>> {
        let output = Command::new("cargo")
            .args(arguments)
            .args(["--quiet", "--color=never"])
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target)
            // People set this to an old compiler, to check a submission.
            .env_remove("RUSTC")
            .output()
            .context("cannot run cargo")?;
        if !output.status.success() {
            bail!("cargo {} said:\n{}", arguments[0], String::from_utf8_lossy(&output.stderr));
        }
        let lines = output.stdout.split(|&byte| byte == b'\n');
        Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }
}
