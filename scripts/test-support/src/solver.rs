//! Running a solver's real binary.

use crate::project::stored_cases;
use crate::sweep::compare_with;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::time::Duration;

/// A program under test.
pub struct Solver {
    /// The name that starts its messages.
    pub name: &'static str,
    /// What `--version` should give.
    pub version: &'static str,
    /// Finds the binary.
    pub executable: fn() -> PathBuf,
    /// A clean input, and its output.
    pub example: (&'static str, &'static str),
}

impl Solver {
    /// Runs it in `directory`, with a pipe as stdin.
    pub fn run_in(&self, directory: &Path, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Output {
        let command = duct::cmd((self.executable)(), arguments).dir(directory).unchecked();
        let command = command.stdin_bytes(stdin.as_ref()).stdout_capture().stderr_capture();
        let run = command.start().unwrap();
        if run.wait_timeout(Duration::from_secs(60)).unwrap().is_none() {
            run.kill().unwrap();
        }
        run.into_output().unwrap()
    }

    /// Runs it in an empty directory.
    pub fn run(&self, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Output {
        self.run_in(tempfile::tempdir().unwrap().path(), arguments, stdin)
    }

    /// The message of a run that must have ended with `status`, one clean line and no stdout.
    #[track_caller]
    pub fn failure(&self, output: Output, status: i32) -> String {
        assert!(output.status.code() == Some(status) && output.stdout.is_empty(), "{output:?}");
        let stderr = String::from_utf8(output.stderr).unwrap();
        let message = stderr.strip_prefix(&format!("{}: ", self.name)).unwrap();
        let message = message.strip_suffix('\n').unwrap();
        assert!(!message.contains(char::is_control), "{message:?}");
        message.to_string()
    }

    /// The MiB of input that it takes, as it says when it is given more.
    pub fn input_limit(&self) -> usize {
        let mut command = std::process::Command::new((self.executable)());
        command.arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The copy ends when the program stops reading.
        let _ = io::copy(&mut io::repeat(b' ').take(1 << 30), &mut child.stdin.take().unwrap());
        let message = self.failure(child.wait_with_output().unwrap(), 1);
        let limit = message.split(' ').find_map(|word| word.parse().ok());
        limit.unwrap_or_else(|| panic!("no limit in: {message}"))
    }

    /// Checks that `input` gets exactly `answer`.
    #[track_caller]
    pub fn assert_accepted(&self, input: impl AsRef<[u8]>, answer: &str) {
        let output = self.run(&[], &input);
        let input = input.as_ref().escape_ascii();
        assert!(
            output.stdout == answer.as_bytes(),
            "on {input}, the answer is {answer:?}, but the solver gave {output:?}"
        );
        success(output);
    }

    /// Checks that `input` is refused with exactly `message`.
    #[track_caller]
    pub fn assert_refused(&self, input: impl AsRef<[u8]>, message: &str) {
        let found = self.failure(self.run(&["-"], &input), 1);
        let start = &input.as_ref()[..input.as_ref().len().min(80)];
        assert_eq!(found, format!("stdin: {message}"), "on {}", start.escape_ascii());
    }

    /// Checks that every case in its `testdata` folder gets its answer, as one clean line.
    pub fn assert_passes_stored_cases(&self) {
        for case in stored_cases(self.name) {
            let name = || format!("testdata/{}/{}", self.name, case.name);
            let output = || success(self.run(&[], &case.input));
            compare_with("the answer file", "the output", name, output, case.answer + "\n")
                .unwrap_or_else(|difference| panic!("{difference}"));
        }
    }
}

/// The stdout of a run that must have succeeded quietly.
#[track_caller]
pub fn success(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
