//! The command line, through `examples/square.rs`.

use crate::judge::Digit;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use test_support::cargo::example;
use test_support::solver::Solver;

const SQUARE: Solver = Solver {
    name: "square",
    version: "1.0",
    executable: || example("square"),
    example: ("2\n", "4\n"),
};

test_support::program_tests!(SQUARE, Digit);

#[test]
fn input_that_loses_to_the_judges_file_is_announced() {
    let notice = "square: read square.in, not stdin; give '-' to read stdin\n";
    let directory = tempfile::tempdir().unwrap();
    let file = |name| directory.path().join(name);
    fs::write(file("square.in"), "3").unwrap();
    fs::write(file("other"), "5").unwrap();
    for (arguments, stdout) in [(&[][..], ""), (&["--explain"], "9\n3 times 3\n")] {
        let redirected = File::open(file("other")).unwrap().into();
        for (stdin, stderr) in [(Stdio::piped(), notice), (redirected, notice), (Stdio::null(), "")]
        {
            let mut command = Command::new(example("square"));
            let output =
                command.current_dir(&directory).args(arguments).stdin(stdin).output().unwrap();
            assert!(output.status.success());
            assert_eq!(String::from_utf8_lossy(&output.stdout), stdout);
            assert_eq!(String::from_utf8_lossy(&output.stderr), stderr);
        }
    }
    assert_eq!(fs::read_to_string(file("square.out")).unwrap(), "9\n");
}

#[test]
fn without_the_judges_file_an_error_names_both_sources() {
    let message = SQUARE.failure(SQUARE.run(&[], "x"), 1);
    assert!(message.starts_with("stdin (there is no square.in): line 1: "), "{message}");
}
