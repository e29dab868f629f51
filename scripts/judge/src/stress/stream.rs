//! The inputs of a crate's generator, which prints many in one run, each ended by a zero byte.

use crate::program::Program;
use anyhow::{anyhow, Context, Result};
use std::io::{BufRead, BufReader, Split, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Stream {
    process: Child,
    inputs: Split<BufReader<ChildStdout>>,
}

impl Stream {
    pub fn start(generator: &Program, arguments: &[&str], stdin: &[u8]) -> Result<Stream> {
        let mut command = Command::new(&generator.words[0]);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context("cannot run the input generator")?;
        // If it has failed already, its exit status will tell.
        let _ = process.stdin.take().expect("it is piped").write_all(stdin);
        let inputs = BufReader::new(process.stdout.take().expect("it is piped")).split(0);
        Ok(Stream { process, inputs })
    }
}

impl Iterator for Stream {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        match self.inputs.next() {
            Some(Ok(input)) => Some(Ok(input)),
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
