//! Where inputs and their answers come from: two programs of the problem's own crate.

use crate::cases::Case;
use crate::project::{Problem, Project};
use anyhow::{anyhow, ensure, Context, Result};
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::Hasher;
use std::io::{BufRead, BufReader, Split, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

#[derive(Clone)]
pub struct Input {
    pub text: Vec<u8>,
    /// A stored case brings its own.
    answer: Option<PathBuf>,
}

impl Input {
    pub fn stored(case: &Case) -> Result<Input> {
        Ok(Input { text: read(&case.input)?, answer: case.answer.clone().ok() })
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.text);
        hasher.finish()
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub struct Inputs {
    generator: PathBuf,
    solver: PathBuf,
}

impl Inputs {
    pub fn build(project: &Project, problem: &Problem) -> Result<Inputs> {
        let name = &problem.name;
        let example = problem.inputs_example.as_ref().with_context(|| {
            format!("--stress can't make inputs for {name}, as its crate has no example named {name}-inputs")
        })?;
        let generator = project.build_example(problem, example)?;
        Ok(Inputs { generator, solver: project.build_solvers(&[problem])?.remove(0) })
    }

    pub fn generate(&self, seed: u64) -> Result<Stream> {
        self.start(&["generate", &seed.to_string()], &[])
    }

    pub fn shrink(&self, input: &[u8]) -> Result<Stream> {
        self.start(&["shrink"], input)
    }

    /// `file` holds the input's text.
    pub fn answer(&self, input: &Input, file: &Path) -> Result<Vec<u8>> {
        if let Some(stored) = &input.answer {
            return read(stored);
        }
        let output =
            Command::new(&self.solver).arg(file).output().context("cannot run the solver")?;
        let message = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the solver gave no answer to an input: {message}");
        Ok(output.stdout)
    }

    fn start(&self, arguments: &[&str], stdin: &[u8]) -> Result<Stream> {
        let mut command = Command::new(&self.generator);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context("cannot run the input generator")?;
        // If it has failed already, its exit status will tell.
        let _ = process.stdin.take().expect("it is piped").write_all(stdin);
        let inputs = BufReader::new(process.stdout.take().expect("it is piped")).split(0);
        Ok(Stream { process, inputs })
    }
}

/// The inputs that a generator prints, each ended by a zero byte.
pub struct Stream {
    process: Child,
    inputs: Split<BufReader<ChildStdout>>,
}

impl Iterator for Stream {
    type Item = Result<Input>;

    fn next(&mut self) -> Option<Result<Input>> {
        match self.inputs.next() {
            Some(text) => Some(text.map(|text| Input { text, answer: None }).map_err(Into::into)),
            None if self.process.wait().is_ok_and(|status| status.success()) => None,
            None => Some(Err(anyhow!("the input generator failed"))),
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
