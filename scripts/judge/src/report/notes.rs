//! Things to say once, just before a tally.

use crate::check::{Cause, Outcome, Verdict};
use crate::problem::{JudgeFiles, Problem, Rules};
use crate::process::windows;
use crate::program::{Kind, Program};
use crate::run::Run;
use std::path::{Path, PathBuf};

const MOST_FILES_NAMED: usize = 3;

pub const JUNK: &str =
    "--debug fills unset memory with junk; if the plain run passes, that is a likely cause.";

/// What an outcome may show about how the program was written or run.
pub fn hint(problem: &Problem, program: &Program, outcome: &Outcome) -> Option<String> {
    let Run { output, printed, read_input_file, measured, .. } = outcome.run.as_ref()?;
    let Program { rules, kind, .. } = program;
    if outcome.verdict() == Verdict::Accepted || *kind == Kind::Function {
        return None;
    }
    if program.source.is_none() && measured.status.signal() == Some(windows::STACK_OVERFLOW) {
        let cause = "On Windows an executable has only the stack that it was linked with.";
        return Some(format!("{cause} Name its source file instead."));
    }
    if let Some(names) = &rules.files {
        let ignores_files = output.is_none() && !read_input_file;
        if ignores_files || matches!(outcome.cause, Cause::NotWritten(_)) {
            let JudgeFiles { input, output } = names;
            return Some(format!(
                "This judge reads {input} and writes {output}, not stdin and stdout."
            ));
        }
    }
    let is_silent = printed.is_empty() && output.as_ref().map_or(true, Vec::is_empty);
    if *kind == Kind::Command && is_silent && !problem.drivers.is_empty() {
        return Some(format!(
            "The command printed nothing. If it only defines a function, use: judge.sh {} SOURCE",
            problem.name.unwrap_or_default()
        ));
    }
    None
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
