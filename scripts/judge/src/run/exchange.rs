//! The ways in which a program takes its input and gives its output.

use crate::problem::JudgeFiles;
use crate::program::{Kind, Program};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Exchange {
    /// stdin and stdout.
    Streams,
    /// Two files in its working directory.
    Files(JudgeFiles),
    /// A driver reads stdin, calls a function, and writes the value returned to a file.
    Call,
    /// A helper gets both stdin and any input file. If it writes no output file, its stdout counts.
    Either { input: Option<String>, output: String },
}

/// Where the files of a run are. The output may be stdout's file.
pub struct Files {
    pub input: PathBuf,
    pub output: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// For what a driver or a validator has to say beside the output.
    pub side_output: PathBuf,
}

impl Exchange {
    pub fn of(program: &Program) -> Exchange {
        if program.kind == Kind::Function {
            return Exchange::Call;
        }
        match program.rules.files.clone() {
            Some(names) => Exchange::Files(names),
            None => Exchange::Streams,
        }
    }

    /// The program starts in `directory`, and `streams` is for what it does not find by name.
    pub fn files(&self, directory: &Path, streams: &Path) -> Files {
        let input = match self {
            Exchange::Files(JudgeFiles { input, .. })
            | Exchange::Either { input: Some(input), .. } => directory.join(input),
            _ => streams.join("stdin"),
        };
        let output = match self {
            Exchange::Streams => streams.join("stdout"),
            Exchange::Files(JudgeFiles { output, .. }) | Exchange::Either { output, .. } => {
                directory.join(output)
            }
            Exchange::Call => streams.join("returned"),
        };
        Files {
            input,
            output,
            stdout: streams.join("stdout"),
            stderr: streams.join("stderr"),
            side_output: streams.join("returned.reason"),
        }
    }
}
