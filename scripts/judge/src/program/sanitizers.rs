//! Running a program that was built for `--debug`, and reading what its checks have found.

use crate::process::{Limits, Seconds};
use std::ffi::OsString;

pub const TIME_FACTOR: u32 = 20;
pub const MEMORY_FACTOR: u64 = 4;
pub const MORE_MEGABYTES: u64 = 512;
/// The address sanitizer keeps track of no more.
const LARGEST_STACK_MB: u64 = 1024;

/// A frame without its function's name is short, however deep the templates are.
const COMMON_OPTIONS: &str = "print_stacktrace=1:stack_trace_format='#%n %S'";
/// With `handle_abort`, a failed check of the standard library gets a trace too.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:\
    allocator_may_return_null=1:quarantine_size_mb=64:malloc_context_size=0:\
    detect_stack_use_after_return=0";

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// How the checks of libstdc++ and of libc++ begin, and `assert` too.
const ASSERTIONS: [&str; 2] = [": Assertion ", ": assertion "];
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

pub fn variables() -> Vec<(String, OsString)> {
    let mut variables = vec![
        ("ASAN_OPTIONS".into(), format!("{COMMON_OPTIONS}:{ADDRESS_OPTIONS}").into()),
        ("UBSAN_OPTIONS".into(), COMMON_OPTIONS.into()),
    ];
    // clang needs one of these to name a line, and Debian's looks only for one that may be missing.
    if let Ok(path) = which::which("llvm-symbolizer").or_else(|_| which::which("addr2line")) {
        variables.push(("ASAN_SYMBOLIZER_PATH".into(), path.into()));
    }
    variables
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
    let marks = [UNDEFINED, ADDRESS, SIGNAL].into_iter().chain(ASSERTIONS);
    let first_mark = marks.filter_map(|mark| stderr.find(mark)).min()?;
    let start = stderr[..first_mark].rfind('\n').map_or(0, |end| end + 1);
    let (own, report) = stderr.split_at(start);
    let what = report.lines().find_map(what_happened)?;
    let line = report.split(&format!("{file}:")).skip(1).find_map(leading_number);
    // The address sanitizer draws a line above its report.
    Some(Report { before: own.trim_end_matches(['=', '\n']), what, line })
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
        "ABRT" => "the program aborted, as on an uncaught exception",
        _ => return kind.into(),
    };
    format!("{words} ({kind})")
}

fn leading_number(text: &str) -> Option<usize> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit()).next()?;
    // clang gives line 0 to code that it has made up.
    digits.parse().ok().filter(|&line| line > 0)
}
