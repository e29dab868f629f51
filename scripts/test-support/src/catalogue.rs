//! A catalogue is a problem's list of wrong solutions. The stored cases must fail every one.

use crate::project::stored_cases;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::process::ExitCode;
use std::{fs, io};

/// A solution, from the text of an input to its answer line.
pub struct Solution {
    /// What it gets wrong.
    pub name: String,
    solve: Box<dyn Fn(&str) -> String + Sync>,
}

impl Solution {
    /// The name is turned from `Debug`'s form into a word: `Swaps(Red)` becomes `swaps-red`.
    pub fn new(
        fault: impl std::fmt::Debug,
        solve: impl Fn(&str) -> String + Sync + 'static,
    ) -> Self {
        let mut words = String::new();
        for letter in format!("{fault:?}").chars() {
            if letter.is_ascii_uppercase() {
                words.push(' ');
            }
            words.push(if letter.is_ascii_alphanumeric() {
                letter.to_ascii_lowercase()
            } else {
                ' '
            });
        }
        let name = words.split_whitespace().collect::<Vec<_>>().join("-");
        Solution { name, solve: Box::new(solve) }
    }

    /// Whether it gives `answer` without a crash.
    pub fn passes(&self, input: &str, answer: &str) -> bool {
        catch_unwind(AssertUnwindSafe(|| (self.solve)(input))).is_ok_and(|found| found == answer)
    }
}

/// Checks that the stored cases fail each of `wrong`.
///
/// `right` are the same methods with no fault. They must pass, or any case would fail the others.
pub fn assert_all_are_caught(problem: &str, right: &[Solution], wrong: &[Solution]) {
    let cases = stored_cases(problem);
    let passes =
        |solution: &&Solution| cases.iter().all(|case| solution.passes(&case.input, &case.answer));
    let passing = |solutions: &[Solution]| -> Vec<String> {
        solutions.par_iter().filter(passes).map(|solution| solution.name.clone()).collect()
    };
    assert_eq!(passing(right).len(), right.len(), "a method is wrong even without a fault");
    assert_eq!(passing(wrong), [""; 0], "these wrong solutions pass every stored case");
    let names: BTreeSet<_> = wrong.iter().map(|solution| &solution.name).collect();
    assert!(!names.is_empty() && names.len() == wrong.len(), "each needs a name of its own");
}

/// The whole of a program that lists the solutions, or runs the one named as the judge expects.
pub fn main(problem: &str, solutions: &[Solution]) -> ExitCode {
    let Some(name) = std::env::args().nth(1) else {
        solutions.iter().for_each(|solution| println!("{}", solution.name));
        return ExitCode::SUCCESS;
    };
    let Some(Solution { solve, .. }) = solutions.iter().find(|solution| solution.name == name)
    else {
        eprintln!("there is no wrong solution '{name}'; run without arguments for the list");
        return ExitCode::from(2);
    };
    match fs::read_to_string(format!("{problem}.in")) {
        Ok(input) => fs::write(format!("{problem}.out"), solve(&input) + "\n").unwrap(),
        Err(_) => println!("{}", solve(&io::read_to_string(io::stdin()).unwrap())),
    }
    ExitCode::SUCCESS
}
