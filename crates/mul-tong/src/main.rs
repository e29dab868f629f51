//! The `mul-tong` command.

use mul_tong::{explain, summarize, JUDGE};
use std::process::ExitCode;

const ABOUT: &str = "\
Three jugs hold A, B and C litres, and only the third starts full. A pour goes
on until its source is empty or its target is full. Prints, in ascending order,
every amount that the third jug can hold while the first is empty.

With no arguments it reads stdin and writes stdout, as its judge expects.

Input: 'A B C', each from 1 to 1000000.

Example:
  $ echo 8 9 10 | mul-tong
  1 2 8 9 10
";

fn main() -> ExitCode {
    if let Some(status) = bfs_core::validator::run_if_asked(&JUDGE) {
        return status;
    }
    let version = env!("CARGO_PKG_VERSION");
    bfs_core::cli::main_with_complete_summary(&JUDGE, version, ABOUT, explain, summarize)
}
