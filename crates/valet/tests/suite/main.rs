//! valet as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod files;
mod input;
#[path = "../lots/mod.rs"]
mod lots;
mod oracle;
mod summary;

use test_support::solver::Solver;

const SOLVER: Solver = Solver {
    name: "valet",
    version: env!("CARGO_PKG_VERSION"),
    executable: || env!("CARGO_BIN_EXE_valet").into(),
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
