//! Reading a crash from stderr. The exit status does not show one: many crashes end with status 1, as a
//! checker's refusal does, and a crash in a thread ends with status 0.

use super::languages::LANGUAGES;

/// How `assert` fails in glibc, and in other C libraries. A check in C++'s library has another quote.
const C_ASSERTIONS: [&str; 2] = [": Assertion `", "Assertion failed"];
const RUST_PANIC: &str = " panicked at ";
const RUST_ASSERTIONS: [&str; 2] = ["assertion failed: ", "assertion `left "];
/// Java prints no frames after these if its heap is full.
const JAVA_UNCAUGHT: [&str; 2] = ["Exception in thread \"", "UncaughtExceptionHandler in thread "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    FailedAssertion,
    Other,
}

impl Crash {
    /// For a run that has failed. `None` if its stderr shows no crash.
    pub fn of(stderr: &str) -> Option<Crash> {
        let is_assertion = if stderr.contains(RUST_PANIC) {
            has_any(stderr, &RUST_ASSERTIONS)
        } else if has_traceback(stderr) {
            stderr.contains("AssertionError")
        } else if has_any(stderr, &C_ASSERTIONS) {
            true
        } else {
            return None;
        };
        Some(if is_assertion { Crash::FailedAssertion } else { Crash::Other })
    }
}

/// Whether it shows a Rust panic or C's failed `assert`. Unlike an exception, neither exits with 1.
pub fn has_panic_or_assert(stderr: &str) -> bool {
    stderr.contains(RUST_PANIC) || has_any(stderr, &C_ASSERTIONS)
}

/// Whether it shows an exception or a panic, in any language.
pub fn has_traceback(stderr: &str) -> bool {
    stderr.contains(RUST_PANIC) || has_any(stderr, &JAVA_UNCAUGHT) || stderr.lines().any(is_frame)
}

/// A line of debugging may start as a frame does, but only a frame gives a line number.
fn is_frame(line: &str) -> bool {
    let mut starts = LANGUAGES.iter().filter_map(|language| language.frame_start);
    let has_number_after = |mark: &str| {
        line.split(mark).skip(1).any(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    starts.any(|start| line.starts_with(start))
        && [":", ", line "].into_iter().any(has_number_after)
}

pub fn has_any(stderr: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| stderr.contains(mark))
}
