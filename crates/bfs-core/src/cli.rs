//! The command line that a person uses. No submission holds it.

use crate::judge::{print, read, Judge};
use crate::scan::InputError;
use lexopt::Arg::{Long, Short, Value};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::str::FromStr;

const OPTIONS: &str = "\
Options:
  FILE           read FILE, or stdin if it is -, and answer on stdout
      --explain  print the answer and then a shortest solution, on stdout
  -h, --help     print this help
  -V, --version  print the version

Exit status: 0 for any answer, 1 for refused input or a failed read or write,
2 for bad arguments.
";

/// The whole of a solver's `main`: with no arguments it does what [`Judge::run`] does, and it adds
/// a file argument, `--explain`, `--help` and `--version`.
///
/// `about` is the problem's part of the help. `explain` writes the answer line, then a solution.
pub fn main<T: FromStr<Err = InputError>>(
    judge: &Judge<T>,
    version: &str,
    about: &str,
    explain: fn(&T, &mut dyn Write) -> io::Result<()>,
) -> ExitCode {
    let name = judge.name;
    judge.exit(match parse_arguments() {
        Ok(Request::Answer(None)) => {
            read_default(judge).and_then(|input| judge.write_as_judged(input))
        }
        Ok(Request::Answer(Some(path))) => read_path(&path)
            .and_then(|input| print(|out| writeln!(out, "{}", (judge.answer)(&input)))),
        Ok(Request::Explain(path)) => match path {
            Some(path) => read_path(&path),
            None => read_default(judge).map(|(input, _)| input),
        }
        .and_then(|input| print(|out| explain(&input, out))),
        Ok(Request::Help) => {
            print(|out| write!(out, "Usage: {name} [--explain] [FILE]\n\n{about}\n{OPTIONS}"))
        }
        Ok(Request::Version) => print(|out| writeln!(out, "{name} {version}")),
        Err(error) => {
            let error = escape_controls(&error.to_string());
            let _ = writeln!(io::stderr(), "{name}: {error}; try '{name} --help'");
            return ExitCode::from(2);
        }
    })
}

enum Request {
    Answer(Option<OsString>),
    Explain(Option<OsString>),
    Help,
    Version,
}

fn parse_arguments() -> Result<Request, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut explain, mut path, mut information) = (false, None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => information = Some(Request::Help),
            Short('V') | Long("version") => information = Some(Request::Version),
            Long("explain") => explain = true,
            Value(value) if path.is_none() => path = Some(value),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(match information {
        Some(request) => request,
        None if explain => Request::Explain(path),
        None => Request::Answer(path),
    })
}

/// Reads what the judge would, and says so if that leaves the user's own input unread.
fn read_default<T: FromStr<Err = InputError>>(judge: &Judge<T>) -> Result<(T, bool), String> {
    let (input, from_file) = judge.read_as_judged(announce_wait)?;
    if from_file && is_stdin_redirected() {
        let name = judge.name;
        let _ = writeln!(io::stderr(), "{name}: read {name}.in, not stdin; give '-' to read stdin");
    }
    Ok((input, from_file))
}

/// Whether stdin is a pipe or a file. A terminal and `/dev/null` are both character devices.
#[cfg(unix)]
fn is_stdin_redirected() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let stdin = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    stdin.and_then(|file| file.metadata()).is_ok_and(|about| !about.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_stdin_redirected() -> bool {
    !io::stdin().is_terminal()
}

fn read_path<T: FromStr<Err = InputError>>(path: &OsStr) -> Result<T, String> {
    if path == "-" {
        announce_wait();
        return read("stdin", Ok(io::stdin()));
    }
    read(&escape_controls(&path.to_string_lossy()), File::open(path))
}

fn announce_wait() {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        let _ = writeln!(
            io::stderr(),
            "Waiting for input from the terminal; end it with {end}. --help shows the format."
        );
    }
}

/// Keeps a message on one line, whatever an argument holds.
fn escape_controls(text: &str) -> String {
    let escape = |c: char| match c.is_control() {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(escape).collect()
}
