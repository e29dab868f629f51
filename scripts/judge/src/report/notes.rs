//! Things to say once, just before a tally.

use crate::check::{Cause, Outcome, Run, Verdict};
use crate::problem::JudgeFiles;
use crate::process::Caveat;
use crate::program::{Kind, Program};
use std::path::PathBuf;

const MOST_FILES_NAMED: usize = 3;

/// What an outcome may show about how the program was written or run.
pub fn hint(program: &Program, outcome: &Outcome) -> Option<String> {
    let Run { output, printed, read_input_file, .. } = outcome.run.as_ref()?;
    let Program { problem, kind, .. } = program;
    let is_silent = printed.is_empty() && output.as_ref().map_or(true, Vec::is_empty);
    let ignores_files = output.is_none() && !read_input_file;
    match problem.files() {
        _ if outcome.verdict() == Verdict::Accepted || *kind == Kind::Function => None,
        Some(JudgeFiles { input, output })
            if ignores_files || matches!(outcome.cause, Cause::NotWritten(_)) =>
        {
            Some(format!("This judge reads {input} and writes {output}, not stdin and stdout."))
        }
        _ if *kind == Kind::Command && is_silent && !problem.drivers().is_empty() => Some(format!(
            "The command printed nothing. If it only defines a function, use: judge.sh {} SOURCE",
            problem.name
        )),
        _ => None,
    }
}

pub fn caveat(caveat: Caveat) -> String {
    match caveat {
        Caveat::SmallStack { megabytes } => {
            format!("This system lets the stack grow to only {megabytes} MB.")
        }
        Caveat::NoLimits => {
            "This system can neither let the stack grow nor cap the size of files.".into()
        }
    }
}

pub fn outranked(files: &[PathBuf]) -> Option<String> {
    let rule = "Where NAME.ans or NAME.ok exists, it is the answer";
    files.first().map(|file| format!("{rule}; files like {} were ignored.", file.display()))
}

pub fn unused(files: &[PathBuf]) -> Option<String> {
    let (named, rest) = files.split_at(files.len().min(MOST_FILES_NAMED));
    let named = Vec::from_iter(named.iter().map(|file| file.to_string_lossy())).join(", ");
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    (!files.is_empty()).then(|| format!("Not part of any case, so not used: {named}{more}."))
}
