//! The commands that a user can paste.

use crate::arguments::Arguments;
use crate::cases::Case;
use crate::program::Program;
use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;
use tool_support::text::{escape, short_path};

pub fn explain(case: &Case) -> String {
    let manifest = match quote_path(&case.problem.workspace.root.join("Cargo.toml")) {
        path if path == "Cargo.toml" => String::new(),
        path => format!(" --manifest-path {path}"),
    };
    let problem = case.problem.name.unwrap_or_default();
    let input = quote_path(&case.input);
    format!("cargo run -qr{manifest} -p {problem} -- --explain {input}")
}

pub fn rerun(arguments: &Arguments, program: &Program, case: &Case) -> String {
    let mut words =
        Vec::from_iter(arguments.repeated_for(program, case).iter().map(|word| quote(word)));
    if let Some(problem) = case.problem.name.filter(|_| !case.is_stored()) {
        words.push(problem.to_string());
    }
    for file in program.file.iter().chain([&case.input]) {
        let word = quote_path(file);
        // An executable is often named after its problem.
        let is_a_problem = case.problem.workspace.problems().any(|problem| problem.name == word);
        words.push(if is_a_problem { format!("./{word}") } else { word });
    }
    words.join(" ")
}

/// A word as a shell would have to be given it, on one line.
pub(super) fn quote(word: &OsStr) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_./=+-".contains(letter);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_string(),
        Some(text) if escape(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => {
            let mut quoted = String::from("$'");
            for byte in word.as_encoded_bytes() {
                let _ = write!(quoted, "{}", byte.escape_ascii());
            }
            quoted + "'"
        }
    }
}

/// Short, and never taken for an option.
pub fn quote_path(path: &Path) -> String {
    let path = short_path(path);
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        return quote(Path::new(".").join(path).as_os_str());
    }
    quote(path.as_os_str())
}
