//! `valet.in` and `valet.out`.

use crate::SOLVER;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const NOTICE: &str = "valet: read valet.in, not stdin; give '-' to read stdin\n";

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
    let directory = directory_with(SOLVER.example.0);
    fs::write(directory.path().join("valet.out"), "a longer old answer").unwrap();
    let output = SOLVER.run_in(directory.path(), &[], "1 2\n.X\n");
    assert!(output.status.success() && output.stdout.is_empty());
    assert_eq!(String::from_utf8_lossy(&output.stderr), NOTICE);
    assert_eq!(answer_file(&directory).unwrap(), SOLVER.example.1);
}

#[test]
fn any_argument_leaves_valet_out_alone() {
    let directory = directory_with(SOLVER.example.0);
    for (argument, answer, stderr) in
        [("valet.in", "7", ""), ("--explain", "7", NOTICE), ("-", "1", "")]
    {
        let output = SOLVER.run_in(directory.path(), &[argument], "1 2\n.X\n");
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().next(), Some(answer));
        assert_eq!(String::from_utf8_lossy(&output.stderr), stderr);
        assert_eq!(answer_file(&directory), None);
    }
}

#[test]
fn a_refusal_neither_creates_nor_changes_valet_out() {
    let directory = directory_with("2 3\n.cX\n");
    assert!(SOLVER
        .failure(SOLVER.run_in(directory.path(), &[], ""), 1)
        .starts_with("valet.in: line 3: "));
    assert_eq!(answer_file(&directory), None);
    fs::write(directory.path().join("valet.out"), "old").unwrap();
    SOLVER.failure(SOLVER.run_in(directory.path(), &[], ""), 1);
    assert_eq!(answer_file(&directory).unwrap(), "old");
}

#[test]
fn with_no_input_at_all_the_error_names_valet_in() {
    assert!(SOLVER.failure(SOLVER.run(&[], ""), 1).contains("there is no valet.in"));
}

#[test]
fn unusable_files_are_errors() {
    let directory = directory_with(SOLVER.example.0);
    let mut command = Command::new((SOLVER.executable)());
    let mut message = || SOLVER.failure(command.current_dir(&directory).output().unwrap(), 1);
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
