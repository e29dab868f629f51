//! Where inputs come from: a program of the problem's own crate.

use crate::cases::{CaseText, NoAnswer};
use crate::problem::Problem;
use crate::program::private_copy;
use anyhow::{anyhow, Context, Result};
use std::io::{BufRead, BufReader, Split, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempPath;
use tool_support::text::decode;

pub struct Inputs {
    generator: TempPath,
}

impl Inputs {
    pub fn build(problem: &Problem) -> Result<Inputs> {
        Ok(Inputs { generator: private_copy(&problem.build_generator()?)? })
    }

    pub fn generate(&self, seed: u64) -> Result<Stream> {
        self.start(&["generate", &seed.to_string()], "")
    }

    pub fn shrink(&self, input: &str) -> Result<Stream> {
        self.start(&["shrink"], input)
    }

    fn start(&self, arguments: &[&str], stdin: &str) -> Result<Stream> {
        let mut command = Command::new(&self.generator);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context("cannot run the input generator")?;
        // If it has failed already, its exit status will tell.
        let _ = process.stdin.take().expect("it is piped").write_all(stdin.as_bytes());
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
            Some(Ok(input)) => Some(Ok(CaseText::new(decode(&input), Err(NoAnswer::Missing)))),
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
