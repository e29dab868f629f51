use bfs_core::judge::Judge;
use bfs_core::scan::{InputError, Scanner};
use std::fs;
use std::process::ExitCode;
use tempfile::TempDir;

pub struct Digit(u32);

impl std::str::FromStr for Digit {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Digit, InputError> {
        Scanner::new(text).number("a digit", 0..=9).map(Digit)
    }
}

/// A judge of this name has its files in the folder.
fn name_in(folder: &TempDir) -> &'static str {
    Box::leak(folder.path().join("digit").to_str().unwrap().into())
}

/// `run` is a submission's whole `main`, and no Cargo binary calls it.
#[test]
fn run_answers_good_input_and_fails_on_bad() {
    let folder = tempfile::tempdir().unwrap();
    let name = name_in(&folder);
    let judge = Judge::new(name, |digit: &Digit| digit.0.pow(2).to_string()).with_files();
    for (input, status) in [("7", ExitCode::SUCCESS), ("intended", ExitCode::FAILURE)] {
        fs::write(format!("{name}.in"), input).unwrap();
        // Rust 1.75 can't compare exit codes.
        assert_eq!(format!("{:?}", judge.run()), format!("{status:?}"));
        assert_eq!(fs::read_to_string(format!("{name}.out")).unwrap(), "49\n");
    }
}

#[test]
fn a_problem_may_state_its_own_limit_on_input() {
    let folder = tempfile::tempdir().unwrap();
    let name = name_in(&folder);
    let judge = || Judge::new(name, |digit: &Digit| digit.0.to_string()).with_files();
    for (judge, bytes, status) in [
        (judge(), (4 << 20) + 1, ExitCode::FAILURE),
        (judge().with_input_limit(5), 5 << 20, ExitCode::SUCCESS),
        (judge().with_input_limit(5), (5 << 20) + 1, ExitCode::FAILURE),
    ] {
        fs::write(format!("{name}.in"), "7".to_string() + &" ".repeat(bytes - 1)).unwrap();
        assert_eq!(format!("{:?}", judge.run()), format!("{status:?}"), "{bytes} bytes");
    }
}
