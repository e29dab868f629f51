//! Running a program that was built for `--debug`, and reading what its checks have found.

use crate::process::{Limits, Seconds};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use tool_support::text::decode;

/// The name of the program with checks.
pub const PROGRAM: &str = "checked";
/// With the checks, sorting and heaps have been measured to take up to 34 times as long.
pub const TIME_FACTOR: u32 = 40;
pub const MEMORY_FACTOR: u64 = 4;
pub const MORE_MEGABYTES: u64 = 512;
/// The address sanitizer keeps track of no more.
const LARGEST_STACK_MB: u64 = 1024;

/// The sanitizers add a process's number to this name.
const LOG: &str = "sanitizers";
/// A frame without its function's name is short, however deep the templates are.
const COMMON_OPTIONS: &str = "print_stacktrace=1:stack_trace_format='#%n %S'";
/// With `handle_abort`, a failed check of the standard library gets a trace too. The first 64 MB of
/// each new block are filled with junk.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:\
    allocator_may_return_null=1:quarantine_size_mb=64:malloc_context_size=0:\
    detect_stack_use_after_return=0:max_malloc_fill_size=67108864";

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// How the checks of libstdc++ and of libc++ begin, and `assert` too.
const ASSERTIONS: [&str; 3] = [": Assertion ", ": assertion ", ": libc++ Hardening assertion "];
/// Ends the first line of a report from libstdc++'s debug mode.
const DEBUG_MODE: &str = ":\nIn function:\n";
/// The address sanitizer draws this above its report.
const RULE: &str = "=================================================================";
/// The address sanitizer says this first when it has caught a signal.
const SIGNAL: &str = "AddressSanitizer:DEADLYSIGNAL";

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub what: String,
    /// The innermost line of the user's file, such as `mine.cpp:7`, if there is one.
    pub place: Option<String>,
    /// What that line holds.
    pub code: Option<String>,
}

/// The sanitizers report to a file in `folder`, since a program may send its stderr elsewhere.
pub fn variables(folder: &Path) -> Vec<(String, OsString)> {
    let log = folder.join(LOG).display().to_string();
    // Their options have quotes, but no escapes.
    let quote = if log.contains('"') { '\'' } else { '"' };
    let common = format!("{COMMON_OPTIONS}:log_path={quote}{log}{quote}");
    let mut variables = vec![
        ("ASAN_OPTIONS".into(), format!("{common}:{ADDRESS_OPTIONS}").into()),
        ("UBSAN_OPTIONS".into(), common.into()),
    ];
    // clang needs one of these to name a line, and Debian's looks only for one that may be missing.
    if let Ok(path) = which::which("llvm-symbolizer").or_else(|_| which::which("addr2line")) {
        variables.push(("ASAN_SYMBOLIZER_PATH".into(), path.into()));
    }
    variables
}

/// What the sanitizers have reported in `folder`.
pub fn logged(folder: &Path) -> String {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let logs = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(LOG));
    logs.filter_map(|log| fs::read(log.path()).ok()).map(|bytes| decode(&bytes)).collect()
}

/// With room for the checks' own time and memory.
pub fn widened(limits: &Limits) -> Limits {
    let value = limits.time.value * TIME_FACTOR;
    Limits {
        time: Seconds { value, text: value.as_secs_f64().to_string() },
        megabytes: limits.megabytes * MEMORY_FACTOR + MORE_MEGABYTES,
    }
}

/// Endless recursion has to overflow the stack, which names its line, before it fills the memory.
pub fn stack_megabytes(widened: &Limits) -> u64 {
    (widened.megabytes / 2).min(LARGEST_STACK_MB)
}

/// A report of the checks, as it stands in stderr.
pub struct Report<'a> {
    /// What the program wrote before it.
    pub before: &'a str,
    pub what: String,
    pub line: Option<usize>,
}

/// `file` is the name of the copy that was compiled.
pub fn first_report<'a>(stderr: &'a str, file: &str) -> Option<Report<'a>> {
    let marks = [UNDEFINED, RULE, SIGNAL, DEBUG_MODE].into_iter().chain(ASSERTIONS);
    let found = marks.filter_map(|mark| Some((start_of_report(stderr, mark)?, mark)));
    let (start, mark) = found.min()?;
    let (own, report) = stderr.split_at(start);
    let what = match mark {
        DEBUG_MODE => debug_mode_error(report)?,
        _ => report.lines().find_map(what_happened)?,
    };
    let line = report.split(&format!("{file}:")).skip(1).find_map(leading_number);
    // `assert` starts with the program's name.
    let before = own.strip_suffix(&format!("{PROGRAM}: ")).unwrap_or(own);
    Some(Report { before, what, line })
}

/// The program's own text may have no final newline, so a report can start within a line.
fn start_of_report(stderr: &str, mark: &str) -> Option<usize> {
    match mark {
        SIGNAL => return stderr.find(SIGNAL),
        RULE => return stderr[..stderr.find(ADDRESS)?].rfind(RULE),
        _ => {}
    }
    let end = stderr.find(mark)?;
    let line = stderr[..end].rfind('\n').map_or(0, |newline| newline + 1);
    // The others start with the path of a file, and a colon.
    let names_a_file =
        |&at: &usize| stderr[at..].split(':').next().is_some_and(|path| Path::new(path).is_file());
    let mut slashes = stderr[line..end].match_indices('/').map(|(at, _)| line + at);
    Some(slashes.find(names_a_file).unwrap_or(line))
}

fn debug_mode_error(report: &str) -> Option<String> {
    let (_, rest) = report.split_once("\nError: ")?;
    let paragraph = rest.split("\n\n").next()?;
    let error = Vec::from_iter(paragraph.split_whitespace()).join(" ");
    Some(error.trim_end_matches('.').replace("a singular iterator", "an invalid iterator"))
}

fn what_happened(line: &str) -> Option<String> {
    if let Some((_, what)) = line.split_once(UNDEFINED) {
        return Some(what.into());
    }
    if let Some((_, rest)) = line.split_once(ADDRESS) {
        return Some(in_plain_words(rest.split(" on ").next()?));
    }
    let (_, check) = ASSERTIONS.iter().find_map(|mark| line.split_once(mark))?;
    let meaning = match check {
        "'__n < this->size()' failed." => "an index is out of range: ",
        "'!this->empty()' failed." | "'!empty()' failed." => "the container is empty: ",
        _ => "",
    };
    Some(format!("{meaning}assertion {}", check.trim_end_matches('.')))
}

fn in_plain_words(kind: &str) -> String {
    let words = match kind {
        "global-buffer-overflow" | "heap-buffer-overflow" | "stack-buffer-overflow" => {
            "a read or a write outside an array"
        }
        "heap-use-after-free" => "a use of memory that has been freed",
        "stack-overflow" => "the stack is full; the recursion may not end",
        "SEGV" => "a read or a write at a bad address",
        "ABRT" => "the program aborted",
        _ => return kind.into(),
    };
    format!("{words} ({kind})")
}

fn leading_number(text: &str) -> Option<usize> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit()).next()?;
    // clang gives line 0 to code that it has made up.
    digits.parse().ok().filter(|&line| line > 0)
}
