//! The ways in which a program takes its input and gives its output.

use crate::problem::JudgeFiles;
use crate::program::{Kind, Program};
use std::path::{Path, PathBuf};

pub enum Exchange {
    /// stdin and stdout.
    Streams,
    /// Two files in its working directory.
    Files(JudgeFiles),
    /// A driver reads stdin, calls a function, and writes the value returned to a file.
    Call,
    /// A helper gets both stdin and the input file. If it writes no output file, its stdout counts.
    Either(JudgeFiles),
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
            Some(names) if program.kind == Kind::Helper => Exchange::Either(names),
            Some(names) => Exchange::Files(names),
            None => Exchange::Streams,
        }
    }

    /// The program starts in `directory`, and `streams` is for what it does not find by name.
    pub fn files(&self, directory: &Path, streams: &Path) -> Files {
        let input = match self {
            Exchange::Files(names) | Exchange::Either(names) => directory.join(&names.input),
            Exchange::Streams | Exchange::Call => streams.join("stdin"),
        };
        let output = match self {
            Exchange::Streams => streams.join("stdout"),
            Exchange::Files(names) | Exchange::Either(names) => directory.join(&names.output),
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
