//! Running the real binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

pub const NAME: &str = env!("CARGO_PKG_NAME");

pub fn testdata() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(NAME)
}

/// The rows of the table `testdata/PROBLEM-name`, less its heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(testdata().with_file_name(format!("{NAME}-{name}"))).unwrap();
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    text.lines().skip(1).map(fields).collect()
}

pub fn run_in(directory: &Path, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    assert_cmd::Command::new(crate::EXECUTABLE)
        .current_dir(directory)
        .args(arguments)
        .write_stdin(stdin.as_ref())
        .timeout(Duration::from_secs(60))
        .output()
        .unwrap()
}

/// Runs it in an empty directory.
pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), arguments, stdin)
}

/// The stdout of a run that must have succeeded quietly.
#[track_caller]
pub fn success(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a run that must have ended with `status`, one clean line and no stdout.
#[track_caller]
pub fn failure(output: Output, status: i32) -> String {
    assert!(output.status.code() == Some(status) && output.stdout.is_empty(), "{output:?}");
    let stderr = String::from_utf8(output.stderr).unwrap();
    let message = stderr.strip_prefix(&format!("{NAME}: ")).unwrap();
    let message = message.strip_suffix('\n').unwrap();
    assert!(!message.contains(char::is_control), "{message:?}");
    message.to_string()
}

#[track_caller]
pub fn assert_accepted(input: impl AsRef<[u8]>, answer: &str) {
    let output = run(&[], &input);
    assert_eq!(
        output.stdout,
        answer.as_bytes(),
        "on {}: {output:?}",
        input.as_ref().escape_ascii()
    );
    success(output);
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, message: &str) {
    let found = failure(run(&["-"], &input), 1);
    let start = &input.as_ref()[..input.as_ref().len().min(80)];
    assert_eq!(found, format!("stdin: {message}"), "on {}", start.escape_ascii());
}
