//! `valet.in` and `valet.out`.

use crate::support::program::{failure, run, run_in, success};
use crate::EXAMPLE;
use std::fs;
use tempfile::TempDir;

fn directory_with(input: &str) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("valet.in"), input).unwrap();
    directory
}

fn answer_file(directory: &TempDir) -> Option<String> {
    fs::read_to_string(directory.path().join("valet.out")).ok()
}

#[test]
fn the_judges_files_come_before_stdin() {
    let directory = directory_with(EXAMPLE.0);
    fs::write(directory.path().join("valet.out"), "a longer old answer").unwrap();
    assert_eq!(success(run_in(directory.path(), &[], "1 2\n.X\n")), "");
    assert_eq!(answer_file(&directory).unwrap(), EXAMPLE.1);
}

#[test]
fn any_argument_leaves_valet_out_alone() {
    let directory = directory_with(EXAMPLE.0);
    for (argument, answer) in [("valet.in", "7"), ("--explain", "7"), ("-", "1")] {
        let output = success(run_in(directory.path(), &[argument], "1 2\n.X\n"));
        assert_eq!(output.lines().next(), Some(answer));
        assert_eq!(answer_file(&directory), None);
    }
}

#[test]
fn a_refusal_neither_creates_nor_changes_valet_out() {
    let directory = directory_with("2 3\n.cX\n");
    assert!(failure(run_in(directory.path(), &[], ""), 1).starts_with("valet.in: line 3: "));
    assert_eq!(answer_file(&directory), None);
    fs::write(directory.path().join("valet.out"), "old").unwrap();
    failure(run_in(directory.path(), &[], ""), 1);
    assert_eq!(answer_file(&directory).unwrap(), "old");
}

#[test]
fn with_no_input_at_all_the_error_names_valet_in() {
    assert!(failure(run(&[], ""), 1).contains("there is no valet.in"));
}

#[test]
fn unusable_files_are_errors() {
    let directory = directory_with(EXAMPLE.0);
    let message = || failure(run_in(directory.path(), &[], EXAMPLE.0), 1);
    fs::create_dir(directory.path().join("valet.out")).unwrap();
    assert!(message().starts_with("cannot write valet.out: "));

    let input = directory.path().join("valet.in");
    fs::remove_file(&input).unwrap();
    fs::create_dir(&input).unwrap();
    assert!(message().starts_with("cannot read valet.in: "));

    // A link to itself exists but can't be opened, even by root.
    #[cfg(unix)]
    {
        fs::remove_dir(&input).unwrap();
        std::os::unix::fs::symlink(&input, &input).unwrap();
        assert!(message().starts_with("cannot read valet.in: "));
    }
}
