//! Where the workspace keeps things. No path is built in, since Cargo rebuilds nothing after a checkout
//! is moved or copied.

pub use crate::cargo::binary;

use bfs_core::decode;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const ANSWER_MEBIBYTES: u64 = 256;

/// The workspace's top folder.
pub fn root() -> &'static Path {
    package().ancestors().nth(2).unwrap()
}

/// The folder of the package under test.
pub(crate) fn package() -> &'static Path {
    static PACKAGE: OnceLock<PathBuf> = OnceLock::new();
    PACKAGE.get_or_init(|| env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs the tests").into())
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
