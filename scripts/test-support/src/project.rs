//! Where the workspace keeps things. No path is built in, since Cargo rebuilds nothing after a checkout
//! is moved or copied.

use crate::transcript::Transcript;
use bfs_core::decode;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

const ANSWER_MEBIBYTES: u64 = 256;

/// The workspace's top folder.
pub fn root() -> &'static Path {
    static PACKAGE: OnceLock<PathBuf> = OnceLock::new();
    let package = || env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs the tests").into();
    PACKAGE.get_or_init(package).ancestors().nth(2).unwrap()
}

/// The target directory that holds the running test.
pub fn target_dir() -> PathBuf {
    profile_dir().parent().unwrap().into()
}

fn profile_dir() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}

/// A binary of the package under test. Only a recent Cargo says where it is.
pub fn binary(name: &str) -> PathBuf {
    let told = env::var_os(format!("CARGO_BIN_EXE_{name}"));
    told.map_or_else(|| profile_dir().join(format!("{name}{EXE_SUFFIX}")), PathBuf::from)
}

/// Builds an example of the package under test, as Cargo does not when one test is named.
pub fn build_example(name: &str) -> PathBuf {
    let folder = profile_dir();
    let profile = if folder.ends_with("release") { "--release" } else { "--profile=test" };
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--example", name, profile]).env("CARGO_TARGET_DIR", target_dir());
    Transcript::of(&mut cargo).expect(0, &[]);
    folder.join(format!("examples/{name}{EXE_SUFFIX}"))
}

/// The names of the crates with a binary, in order.
pub fn problems() -> Vec<String> {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(Result::unwrap);
    let problems = crates.filter(|entry| entry.path().join("src/main.rs").is_file());
    let mut names = Vec::from_iter(problems.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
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
            let answer = fs::read(path.with_extension("out"))
                .unwrap_or_else(|error| panic!("no answer for {path:?}: {error}"));
            let answer =
                decode(answer, ANSWER_MEBIBYTES).unwrap().replace(['\u{feff}', '\u{1a}'], "");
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
