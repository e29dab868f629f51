//! The smallest whole solver: it squares a number. This crate's tests run it.

use bfs_core::judge::Judge;
use bfs_core::scan::{InputError, Scanner};
use std::process::ExitCode;
use std::str::FromStr;

const ABOUT: &str = "\
Prints the area of a square. It reads square.in and writes square.out, if the
first of them exists.

Input: a side from 1 to 100.

Example:
  $ echo 2 | square -
  4
";

struct Side(u32);

impl FromStr for Side {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Side, InputError> {
        let mut scanner = Scanner::new(text);
        let side = scanner.number("a side", 1..=100)?;
        scanner.finish().map(|()| Side(side))
    }
}

fn main() -> ExitCode {
    let judge = Judge::new("square", |Side(side)| (side * side).to_string()).with_files();
    bfs_core::cli::main(&judge, "1.0", ABOUT, |Side(side), out| {
        writeln!(out, "{}\n{side} times {side}", side * side)
    })
}
