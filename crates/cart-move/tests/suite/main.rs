//! cart-move as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod generator;
mod input;
mod oracle;

use test_support::project::binary;
use test_support::solver::Solver;

const SOLVER: Solver = Solver {
    name: "cart-move",
    version: env!("CARGO_PKG_VERSION"),
    executable: || binary("cart-move"),
    example: ("[[1,4],[0,0],[2,3]]\n", "3\n"),
};

test_support::program_tests!(SOLVER, cart_move::Maze);

#[test]
fn every_case_in_testdata_gets_its_answer() {
    SOLVER.assert_passes_stored_cases();
}

#[test]
fn the_limit_on_input_is_4_mib() {
    assert_eq!(SOLVER.input_limit(), 4);
}
