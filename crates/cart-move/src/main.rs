//! The `cart-move` command.

use cart_move::{explain, summarize, JUDGE};
use std::process::ExitCode;

const ABOUT: &str = "\
Prints the fewest turns that take a red and a blue cart to their goals, or 0 if
none do. Both move in every turn until they arrive. Neither may re-enter its own
trail, and they may not meet or swap cells.

With no arguments it reads stdin and writes stdout.

Input: a maze of 1 to 4 rows and columns, as nested lists or as plain rows of
numbers. A cell is 0 empty, 1 red start, 2 blue start, 3 red goal, 4 blue goal
or 5 wall. Each of 1 to 4 occurs once.

Example:
  $ echo '[[1,4],[0,0],[2,3]]' | cart-move
  3
";

fn main() -> ExitCode {
    if let Some(status) = bfs_core::validator::run_if_asked(&JUDGE) {
        return status;
    }
    let version = env!("CARGO_PKG_VERSION");
    bfs_core::cli::main_with_complete_summary(&JUDGE, version, ABOUT, explain, summarize)
}
