//! valet as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod files;
mod generator;
mod input;
#[path = "../lots/mod.rs"]
mod lots;
mod oracle;
mod summary;

use test_support::project::binary;
use test_support::solver::Solver;

const SOLVER: Solver = Solver {
    name: "valet",
    version: env!("CARGO_PKG_VERSION"),
    executable: || binary("valet"),
    example: ("2 3\n.cX\nccc\n", "7\n"),
};

test_support::program_tests!(SOLVER, valet::Lot);

#[test]
fn every_case_in_testdata_gets_its_answer() {
    SOLVER.assert_passes_stored_cases();
}

#[test]
fn the_limit_on_input_is_4_mib() {
    assert_eq!(SOLVER.input_limit(), 4);
}

#[test]
fn the_stored_cases_are_those_of_the_checkout_that_cargo_names() {
    let copy = tempfile::tempdir().unwrap();
    let cases = copy.path().join("testdata/valet");
    std::fs::create_dir_all(&cases).unwrap();
    std::fs::write(cases.join("mine.in"), SOLVER.example.0).unwrap();
    std::fs::write(cases.join("mine.out"), "8").unwrap();
    let mut tests = std::process::Command::new(std::env::current_exe().unwrap());
    tests.arg("every_case_in_testdata").env("CARGO_MANIFEST_DIR", copy.path().join("crates/valet"));
    tests.env("CARGO_BIN_EXE_valet", binary("valet"));
    let shown = [r#"the answer file has "8\n""#, r#"the solver has "7\n""#, "valet/mine.in"];
    test_support::transcript::Transcript::of(&mut tests).expect(101, &shown);
}
