//! The command line that a person uses. No submission holds it.

use crate::judge::{print, Judge};
use crate::scan::InputError;
use crate::screen::{write_fitted, Screen};
use lexopt::Arg::{Long, Short, Value};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::str::FromStr;

const EXPLAIN_OPTIONS: &str = "\
Options:
  FILE           read FILE, or stdin if it is -, and answer on stdout
      --explain  print the answer and then a shortest solution, on stdout
";

const SUMMARY_OPTION: &str = "      \
      --summary  print the answer and then that solution in short, on stdout
";

const OTHER_OPTIONS: &str = "  \
  -h, --help     print this help
  -V, --version  print the version

Exit status: 0 for any answer, 1 for refused input or a failed read or write,
2 for bad arguments.
";

/// Writes the answer line, then a solution.
type Explain<T> = fn(&T, &mut dyn Write) -> io::Result<()>;

struct Summary<T> {
    write: Explain<T>,
    /// A last line for a terminal.
    ending: Option<&'static str>,
}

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
    run(judge, version, about, explain, None)
}

/// As [`main`], with a shorter form of the explanation, which `--summary` prints.
///
/// On a terminal, the summary also takes the place of an explanation that is longer than a screen. If
/// it is too long as well, its last paragraph loses its middle. A last line says how to see every
/// move.
pub fn main_with_summary<T: FromStr<Err = InputError>>(
    judge: &Judge<T>,
    version: &str,
    about: &str,
    explain: fn(&T, &mut dyn Write) -> io::Result<()>,
    summarize: fn(&T, &mut dyn Write) -> io::Result<()>,
) -> ExitCode {
    let ending = Some("This is a summary. To see every move, add: | less");
    run(judge, version, about, explain, Some(Summary { write: summarize, ending }))
}

/// As [`main_with_summary`], for a summary that holds every move. So no last line offers them.
pub fn main_with_complete_summary<T: FromStr<Err = InputError>>(
    judge: &Judge<T>,
    version: &str,
    about: &str,
    explain: fn(&T, &mut dyn Write) -> io::Result<()>,
    summarize: fn(&T, &mut dyn Write) -> io::Result<()>,
) -> ExitCode {
    run(judge, version, about, explain, Some(Summary { write: summarize, ending: None }))
}

fn run<T: FromStr<Err = InputError>>(
    judge: &Judge<T>,
    version: &str,
    about: &str,
    explain: Explain<T>,
    summary: Option<Summary<T>>,
) -> ExitCode {
    let name = judge.name;
    let request = match parse_arguments(summary.as_ref()) {
        Ok(request) => request,
        Err(error) => {
            let error = escape_controls(&error.to_string());
            let _ = writeln!(io::stderr(), "{name}: {error}; try '{name} --help'");
            return ExitCode::from(2);
        }
    };
    judge.exit(match request {
        Request::Answer(None) => read_default(judge).and_then(|input| judge.write_as_judged(input)),
        Request::Answer(Some(path)) => read_path(judge, &path)
            .and_then(|input| print(|out| out.write_all(judge.output(&input).as_bytes()))),
        Request::Explain(path) => read_any(judge, path)
            .and_then(|input| print(|out| explain_or_summarize(&input, explain, summary, out))),
        Request::Summarize(path, summarize) => {
            read_any(judge, path).and_then(|input| print(|out| summarize(&input, out)))
        }
        Request::Help => print(|out| write_help(name, about, summary.is_some(), out)),
        Request::Version => print(|out| writeln!(out, "{name} {version}")),
    })
}

fn write_help(name: &str, about: &str, has_summary: bool, out: &mut dyn Write) -> io::Result<()> {
    let flags = if has_summary { "--explain | --summary" } else { "--explain" };
    write!(out, "Usage: {name} [{flags}] [FILE]\n\n{about}\n{EXPLAIN_OPTIONS}")?;
    if has_summary {
        write!(out, "{SUMMARY_OPTION}")?;
    }
    write!(out, "{OTHER_OPTIONS}")
}

fn explain_or_summarize<T>(
    input: &T,
    explain: Explain<T>,
    summary: Option<Summary<T>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let summary = match summary {
        Some(summary) if io::stdout().is_terminal() => summary,
        _ => return explain(input, out),
    };
    let mut screen = Screen::default();
    if explain(input, &mut screen).is_ok() {
        return out.write_all(&screen.text);
    }
    let mut text = Vec::new();
    (summary.write)(input, &mut text)?;
    write_fitted(&String::from_utf8_lossy(&text), summary.ending, out)
}

enum Request<T> {
    Answer(Option<OsString>),
    Explain(Option<OsString>),
    Summarize(Option<OsString>, Explain<T>),
    Help,
    Version,
}

/// `--summary` wins over `--explain`, so that it can be added to such a command.
fn parse_arguments<T>(summary: Option<&Summary<T>>) -> Result<Request<T>, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let (mut explain, mut path, mut information) = (false, None, None);
    let mut summarize = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => information = Some(Request::Help),
            Short('V') | Long("version") => information = Some(Request::Version),
            Long("explain") => explain = true,
            Long("summary") if summary.is_some() => summarize = summary.map(|it| it.write),
            Value(value) if path.is_none() => path = Some(value),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(match (information, summarize) {
        (Some(request), _) => request,
        (None, Some(summarize)) => Request::Summarize(path, summarize),
        (None, None) if explain => Request::Explain(path),
        (None, None) => Request::Answer(path),
    })
}

fn read_any<T: FromStr<Err = InputError>>(
    judge: &Judge<T>,
    path: Option<OsString>,
) -> Result<T, String> {
    match path {
        Some(path) => read_path(judge, &path),
        None => read_default(judge).map(|(input, _)| input),
    }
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

/// A console and `NUL` are both character devices. Git Bash's terminal is a pipe.
#[cfg(windows)]
fn is_stdin_redirected() -> bool {
    let kind = winapi_util::file::typ(winapi_util::HandleRef::stdin());
    kind.is_ok_and(|kind| kind.is_disk() || kind.is_pipe()) && !io::stdin().is_terminal()
}

#[cfg(not(any(unix, windows)))]
fn is_stdin_redirected() -> bool {
    !io::stdin().is_terminal()
}

fn read_path<T: FromStr<Err = InputError>>(judge: &Judge<T>, path: &OsStr) -> Result<T, String> {
    if path == "-" {
        announce_wait();
        return judge.read("stdin", Ok(io::stdin()));
    }
    judge.read(&escape_controls(&path.to_string_lossy()), File::open(path))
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
