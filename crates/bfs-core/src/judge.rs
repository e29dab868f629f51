//! Where a judge puts the input, and where it looks for the answer.

use crate::decode::decode;
use crate::scan::InputError;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;
use std::str::FromStr;

/// How a judge runs the program for one problem, whose valid input is a `T`.
///
/// ```no_run
/// use bfs_core::{judge::Judge, scan::{InputError, Scanner}};
///
/// struct Side(u32);
///
/// impl std::str::FromStr for Side {
///     type Err = InputError;
///
///     fn from_str(text: &str) -> Result<Side, InputError> {
///         let mut scanner = Scanner::new(text);
///         let side = scanner.number("a side", 1..=100)?;
///         scanner.finish().map(|()| Side(side))
///     }
/// }
///
/// fn main() -> std::process::ExitCode {
///     Judge::new("square", |side: &Side| side.0.pow(2).to_string()).run()
/// }
/// ```
pub struct Judge<T> {
    pub(crate) name: &'static str,
    answer: fn(&T) -> String,
    uses_files: bool,
    mebibytes: u64,
}

impl<T: FromStr<Err = InputError>> Judge<T> {
    /// A judge that uses stdin and stdout. `answer` gives the output, less its final newline.
    pub const fn new(name: &'static str, answer: fn(&T) -> String) -> Self {
        Judge { name, answer, uses_files: false, mebibytes: 4 }
    }

    /// Makes it use `NAME.in` and `NAME.out`, whenever the first of them exists.
    pub const fn with_files(mut self) -> Self {
        self.uses_files = true;
        self
    }

    /// Makes it read up to this many MiB of input, in place of 4. Longer input is refused.
    pub const fn with_input_limit(mut self, mebibytes: u32) -> Self {
        self.mebibytes = mebibytes as u64;
        self
    }

    /// Reads, solves and writes. A failure is one line on stderr, and exit status 1.
    pub fn run(&self) -> ExitCode {
        self.exit(self.read_as_judged(|| ()).and_then(|input| self.write_as_judged(input)))
    }

    /// The whole text that it writes for an input.
    pub fn output(&self, input: &T) -> String {
        (self.answer)(input) + "\n"
    }

    pub(crate) fn write_as_judged(&self, (input, from_file): (T, bool)) -> Result<(), String> {
        let line = self.output(&input);
        if !from_file {
            return print(|out| out.write_all(line.as_bytes()));
        }
        let path = format!("{}.out", self.name);
        fs::write(&path, line).map_err(|error| format!("cannot write {path}: {error}"))
    }

    /// Also tells whether the input came from the judge's file.
    pub(crate) fn read_as_judged(&self, before_stdin: fn()) -> Result<(T, bool), String> {
        let mut stdin_name = "stdin".to_string();
        if self.uses_files {
            let path = format!("{}.in", self.name);
            match File::open(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                file => return Ok((self.read(&path, file)?, true)),
            }
            stdin_name = format!("stdin (there is no {path})");
        }
        before_stdin();
        Ok((self.read(&stdin_name, Ok(io::stdin()))?, false))
    }

    pub(crate) fn read(&self, name: &str, source: io::Result<impl Read>) -> Result<T, String> {
        let mut bytes = Vec::with_capacity(4096);
        source
            .and_then(|source| source.take((self.mebibytes << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {name}: {error}"))?;
        let input = decode(bytes, self.mebibytes).and_then(|text| text.parse());
        input.map_err(|error| format!("{name}: {error}"))
    }

    pub(crate) fn exit(&self, outcome: Result<(), String>) -> ExitCode {
        if let Err(message) = outcome {
            // If stderr fails too, the exit status is all that is left to tell.
            let _ = writeln!(io::stderr(), "{}: {message}", self.name);
            return ExitCode::FAILURE;
        }
        ExitCode::SUCCESS
    }
}

/// Writes to stdout. A closed pipe is no failure: its reader has all that it wants.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write stdout: {error}"))
        }
        _ => Ok(()),
    }
}
