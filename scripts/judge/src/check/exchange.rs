//! The three ways in which a program takes its input and gives its output.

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
}

/// Where the files of a run are. The output may be stdout's file.
pub struct Files {
    pub input: PathBuf,
    pub output: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// A driver's reason why the value returned can't be right.
    pub refusal: PathBuf,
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
            Exchange::Files(names) => directory.join(&names.input),
            Exchange::Streams | Exchange::Call => streams.join("stdin"),
        };
        let output = match self {
            Exchange::Streams => streams.join("stdout"),
            Exchange::Files(names) => directory.join(&names.output),
            Exchange::Call => streams.join("returned"),
        };
        Files {
            input,
            output,
            stdout: streams.join("stdout"),
            stderr: streams.join("stderr"),
            refusal: streams.join("returned.reason"),
        }
    }

    /// The name of the file that the program has to write, if there is one.
    pub fn output_name(&self) -> Option<String> {
        match self {
            Exchange::Files(names) => Some(names.output.clone()),
            Exchange::Streams | Exchange::Call => None,
        }
    }
}
