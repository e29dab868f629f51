//! mul-tong as a program, and against an oracle that shares no code with it.

mod answers;
mod census;
mod explain;
mod generator;
mod input;
mod oracle;

use test_support::project::binary;
use test_support::solver::Solver;

const SOLVER: Solver = Solver {
    name: "mul-tong",
    version: env!("CARGO_PKG_VERSION"),
    executable: || binary("mul-tong"),
    example: ("8 9 10\n", "1 2 8 9 10\n"),
};

fn typed([a, b, c]: [u32; 3]) -> String {
    format!("{a} {b} {c}")
}

test_support::program_tests!(SOLVER, mul_tong::Jugs);

#[test]
fn every_case_in_testdata_gets_its_answer() {
    SOLVER.assert_passes_stored_cases();
}

#[test]
fn the_limit_on_input_is_4_mib() {
    assert_eq!(SOLVER.input_limit(), 4);
}
