//! The `mul-tong` command.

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
    bfs_core::cli::main(&mul_tong::JUDGE, env!("CARGO_PKG_VERSION"), ABOUT, mul_tong::explain)
}
