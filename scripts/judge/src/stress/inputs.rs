//! Where inputs come from: a program of the problem's own crate.

use crate::case_text::CaseText;
use crate::problem::{Part, Problem, Rules};
use crate::program::{Kind, Program, Terms};
use anyhow::{anyhow, bail, Context, Result};
use std::io::{BufRead, BufReader, Split, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Inputs {
    generator: Program,
}

impl Inputs {
    pub fn build(problem: &Problem) -> Result<Self> {
        let Some(Part::Target { name, options }) = &problem.programs.generator else {
            let name = problem.name.unwrap_or_default();
            bail!("--stress can't make inputs for {name}, as its crate has no example named {name}-inputs");
        };
        let terms =
            Terms { problem, rules: Rules::default(), limits: crate::process::Limits::of_tool() };
        Ok(Inputs { generator: Program::target(terms, Kind::Helper, name, options)? })
    }

    pub fn generate(&self, seed: u64) -> Result<Stream> {
        self.start(&["generate", &seed.to_string()], b"")
    }

    pub fn shrink(&self, input: &[u8]) -> Result<Stream> {
        self.start(&["shrink"], input)
    }

    fn start(&self, arguments: &[&str], stdin: &[u8]) -> Result<Stream> {
        let mut command = Command::new(&self.generator.words[0]);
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
    type Item = Result<CaseText>;

    fn next(&mut self) -> Option<Result<CaseText>> {
        match self.inputs.next() {
            Some(Ok(input)) => Some(Ok(CaseText::new(input))),
            Some(Err(error)) => Some(Err(error.into())),
            None => match self.process.wait() {
                Ok(status) if status.success() => None,
                _ => Some(Err(anyhow!("the input generator failed"))),
            },
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
