//! Problems, folders and outcomes for the unit tests.

use crate::case_text::CaseText;
use crate::cases::Case;
use crate::problem::Problem;
use crate::process::{Limits, Seconds};
use std::fs;
use std::path::Path;
use tempfile::TempDir;
use tool_support::workspace::{Crate, Workspace};

/// A problem whose manifest has these settings, given as JSON.
pub fn problem(name: &str, settings: &str) -> Problem<'static> {
    let workspace = Workspace { root: "/project".into(), target: "/target".into(), crates: vec![] };
    let metadata = serde_json::from_str(&format!(r#"{{"judge": {{{settings}}}}}"#)).unwrap();
    let package = Crate { name: name.into(), metadata, ..Crate::default() };
    Problem::of_crate(Box::leak(Box::new(workspace)), Box::leak(Box::new(package))).unwrap()
}

pub fn jugs() -> &'static Problem<'static> {
    Box::leak(Box::new(problem("jugs", "")))
}

pub fn limits() -> Limits {
    Limits { time: Seconds::parse("2").unwrap(), megabytes: 128 }
}

pub fn case(name: &str) -> Case<'static> {
    let input = format!("{name}.in").into();
    Case { problem: jugs(), name: name.into(), input, answers: vec![], old_output: None }
}

pub fn text(input: &str, answer: &str) -> CaseText {
    CaseText { answer: Ok(answer.into()), is_solved: true, ..CaseText::new(input.into()) }
}

/// A folder in which each of these files holds its own name.
pub fn folder(names: &[&str]) -> TempDir {
    let top = tempfile::tempdir().unwrap();
    names.iter().for_each(|name| write(&top.path().join(name), name));
    top
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Whether the disk for temporary files tells `a` from `A`.
pub fn disk_tells_capitals() -> bool {
    !folder(&["a"]).path().join("A").exists()
}
