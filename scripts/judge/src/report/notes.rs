//! Things to say once in a run.

use super::commands::quote;
use crate::problem::{Comparison, JudgeFiles, Problem, Rules};
use crate::process::Limits;
use crate::program::sanitizers::{MEMORY_FACTOR, MORE_MEGABYTES, TIME_FACTOR};
use crate::program::Program;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const MOST_FILES_NAMED: usize = 3;

pub const CUT: &str = "To see what was left out, add --full.";
pub const ANOTHER_FAILURE: &str =
    "Put that path in the rerun command to see it, or add | less to see them all.";

/// The limits, and how outputs are compared if that is not token for token.
pub fn terms(problem: &Problem, program: &Program) -> String {
    let Program { rules, limits: Limits { time, megabytes }, .. } = program;
    let mut line = format!("Limits: {} s and {megabytes} MB for each case", time.text);
    if program.has_checks() {
        line += &format!(
            " (--debug: time x{TIME_FACTOR}, memory x{MEMORY_FACTOR} + {MORE_MEGABYTES} MB)"
        );
    }
    line += ".";
    if let Some(checker) = &problem.programs.checker {
        line += &format!(" {} checks each output.", checker.name());
    }
    if let Some(error) = rules.tolerance.error {
        line += &format!(" Numbers may differ by {error:e}.");
    }
    if rules.tolerance.ignores_case {
        line += " Capitals don't count.";
    }
    if rules.comparison != Comparison::Tokens {
        line += " White space counts.";
    }
    line
}

pub fn macros(flags: &[OsString]) -> String {
    let flags = Vec::from_iter(flags.iter().map(|flag| quote(flag))).join(" ");
    format!("C and C++ get {flags}, so this is not the build that a judge would make.")
}

/// For a program that may be using files of its own, as with a `freopen` that was left in.
pub fn silence(rules: &Rules) -> String {
    let start = "Every output was empty.";
    match &rules.files {
        Some(JudgeFiles { input, output }) => {
            format!("{start} The input is in {input}, and only {output} counts.")
        }
        None => format!("{start} The input comes on stdin, and only stdout counts."),
    }
}

pub fn offline(source: &Path) -> String {
    format!(
        "ONLINE_JUDGE was left undefined, as it hides the judge's files in {}.",
        source.display()
    )
}

pub fn stack_cap(megabytes: u64) -> String {
    format!("This system lets the stack grow to only {megabytes} MB.")
}

pub fn outranked(example: &Path) -> String {
    let example = example.display();
    format!("Files like {example} are taken for old outputs, as another file is the answer.")
}

pub fn unused(files: &[PathBuf]) -> Option<String> {
    if files.is_empty() {
        return None;
    }
    Some(format!("Not part of any case, so not used: {}.", a_few(files)))
}

/// Such as `a, b, c and 2 more`.
pub fn a_few(files: &[PathBuf]) -> String {
    let (named, rest) = files.split_at(files.len().min(MOST_FILES_NAMED));
    let named = Vec::from_iter(named.iter().map(|file| file.to_string_lossy())).join(", ");
    if rest.is_empty() {
        return named;
    }
    format!("{named} and {} more", rest.len())
}
