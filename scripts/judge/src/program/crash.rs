//! Telling a crash from an exit that a program has chosen, as many crashes end with status 1 too.

use super::languages::LANGUAGES;
use super::{Program, Source};

/// How `assert` fails in glibc, and in other C libraries. A check in C++'s library has another quote.
const C_ASSERTIONS: [&str; 2] = [": Assertion `", "Assertion failed"];
const RUST_PANIC: &str = " panicked at ";
const RUST_ASSERTIONS: [&str; 2] = ["assertion failed: ", "assertion `left "];
/// As Rust counts a panic's column.
const TAB: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    FailedAssertion,
    Other,
}

impl Program {
    /// For a run that has failed. `None` if its stderr shows no crash.
    pub fn crash(&self, stderr: &str) -> Option<Crash> {
        let says = |marks: &[&str]| marks.iter().any(|mark| stderr.contains(mark));
        let is_assertion = if stderr.contains(RUST_PANIC) {
            let is_at_one = |source: &Source| source.panicked_at_an_assertion(stderr);
            says(&RUST_ASSERTIONS) || self.source.as_ref().and_then(is_at_one) == Some(true)
        } else if has_traceback(stderr) {
            stderr.contains("AssertionError")
        } else if says(&C_ASSERTIONS) {
            true
        } else {
            return None;
        };
        Some(if is_assertion { Crash::FailedAssertion } else { Crash::Other })
    }
}

fn has_traceback(stderr: &str) -> bool {
    let mut starts = LANGUAGES.iter().filter_map(|language| language.frame_start);
    starts.any(|start| stderr.lines().any(|line| line.starts_with(start)))
}

impl Source {
    /// An `assert!` with a message of its own fails in the words of any other panic. Its place tells.
    fn panicked_at_an_assertion(&self, stderr: &str) -> Option<bool> {
        let (_, panic) = stderr.split_once(RUST_PANIC)?;
        let (_, place) = panic.split_once(&format!("{}:", self.names.copy.display()))?;
        let mut numbers = place.split(':').map(|number| number.parse::<usize>().ok());
        let line = numbers.next()??.checked_sub(1)?;
        let column = numbers.next()??.checked_sub(1)?;
        let code = self.text().lines().nth(line)?.replace('\t', TAB);
        Some(String::from_iter(code.chars().skip(column)).starts_with("assert"))
    }
}
