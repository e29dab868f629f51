//! The `valet` command.

use std::process::ExitCode;
use valet::{explain, summarize, JUDGE};

const ABOUT: &str = "\
Prints the fewest moves that bring the wanted car to the exit of a full car
park, or 'imposibil'. A move slides any car into the free cell beside it.

With no arguments it reads valet.in and writes valet.out, as its judge expects.
Where there is no valet.in, it reads stdin and writes stdout.

Input: a line 'n m', each from 1 to 500, then n rows of m cells: 'c' a car,
'#' a pillar, 'X' the one wanted car, and '.' the one free cell, which is at
the top left and is also the exit.

In --explain, (1,2)->(1,1) is one move: the car in row 1, column 2 slides to
row 1, column 1. Rows and columns count from 1, at the top left.

Example:
  $ printf '2 3\\n.cX\\nccc\\n' | valet -
  7
";

fn main() -> ExitCode {
    if let Some(status) = bfs_core::validator::run_if_asked(&JUDGE) {
        return status;
    }
    let version = env!("CARGO_PKG_VERSION");
    bfs_core::cli::main_with_summary(&JUDGE, version, ABOUT, explain, summarize)
}
