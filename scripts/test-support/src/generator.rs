//! Running a problem's generator, as `judge.sh --stress` does.

use crate::project::{build_example, stored_cases};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

/// A program that is built on [`stress::main`](crate::stress::main).
pub struct Generator {
    problem: &'static str,
    executable: PathBuf,
}

impl Generator {
    /// Builds it, if need be.
    pub fn of(problem: &'static str) -> Generator {
        Generator { problem, executable: build_example(&format!("{problem}-inputs")) }
    }

    /// The first `count` inputs of a seed.
    pub fn generate(&self, seed: u64, count: usize) -> Vec<String> {
        let printed = duct::cmd!(&self.executable, "generate", seed.to_string()).reader().unwrap();
        let inputs = BufReader::new(printed).split(0).take(count);
        let inputs = Vec::from_iter(inputs.map(|input| String::from_utf8(input.unwrap()).unwrap()));
        assert_eq!(inputs.len(), count);
        inputs
    }

    /// The inputs that are one step simpler.
    pub fn shrink(&self, input: &str) -> Vec<String> {
        let printed = duct::cmd!(&self.executable, "shrink").stdin_bytes(input).read().unwrap();
        printed.split_terminator('\0').map(String::from).collect()
    }

    /// Checks `is_exact` on the stored cases, on the `generated` inputs, and on what some of those are
    /// shrunk to.
    pub fn assert_inputs_are_exact(&self, generated: &[String], is_exact: fn(&str) -> bool) {
        for case in stored_cases(self.problem) {
            assert!(is_exact(&case.input), "{} is illegal, or not in the exact format", case.name);
        }
        let check = |input: &String| assert!(is_exact(input), "illegal, or not exact:\n{input}");
        generated.iter().for_each(check);
        let mut steps = 0;
        for input in generated.iter().step_by(13).take(150) {
            let simpler = self.shrink(input);
            simpler.iter().for_each(check);
            assert!(!simpler.contains(input), "this is shrunk to itself:\n{input}");
            steps += simpler.len();
        }
        assert!(steps > 150, "shrinking offered only {steps} inputs");
    }
}
