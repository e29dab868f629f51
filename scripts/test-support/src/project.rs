//! Where the workspace keeps things.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The workspace's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The target directory that holds the running test.
pub fn target_dir() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(3).unwrap().into()
}

/// Builds one program, selected by arguments for `cargo build`, and returns its path.
pub fn build(selection: &[&str]) -> PathBuf {
    let output = Command::new(env!("CARGO"))
        .current_dir(root())
        .args(["build", "--profile=tool", "--message-format=json-render-diagnostics"])
        .args(selection)
        .env("CARGO_TARGET_DIR", target_dir())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let executable = |message: serde_json::Value| message["executable"].as_str().map(PathBuf::from);
    messages.map(Result::unwrap).find_map(executable).unwrap()
}

/// The text of a file under `testdata`.
pub fn testdata(path: &str) -> String {
    fs::read_to_string(root().join("testdata").join(path))
        .unwrap_or_else(|error| panic!("cannot read testdata/{path}: {error}"))
}

/// The rows of a table under `testdata`, less its heading. There is at least one.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = testdata(name).lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty(), "testdata/{name} has no rows");
    rows
}

/// A case under `testdata`.
pub struct StoredCase {
    /// The input file's name.
    pub name: String,
    /// The input, exactly.
    pub input: String,
    /// The answer's tokens, with single spaces between them.
    pub answer: String,
}

/// A problem's cases, shortest input first. There is at least one.
pub fn stored_cases(problem: &str) -> Vec<StoredCase> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(root().join("testdata").join(problem)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("in".as_ref()) {
            // A user's own answer file may be spaced and encoded in any way.
            let mut answer = fs::read(path.with_extension("out"))
                .unwrap_or_else(|error| panic!("no answer for {path:?}: {error}"));
            answer.retain(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
            let answer = String::from_utf8(answer).unwrap();
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            cases.push(StoredCase {
                input: testdata(&format!("{problem}/{name}")),
                answer: answer.split_whitespace().collect::<Vec<_>>().join(" "),
                name,
            });
        }
    }
    assert!(!cases.is_empty(), "testdata/{problem} has no cases");
    cases.sort_by_key(|case| (case.input.len(), case.name.clone()));
    cases
}
