//! Running a problem's generator, as `judge.sh --stress` does.

use crate::cargo::example;
use crate::project::stored_cases;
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
        Generator { problem, executable: example(&format!("{problem}-inputs")) }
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
        self.ask("shrink", input)
    }

    /// Checks that the stored cases, the `generated` inputs, and what some of those are shrunk to, all
    /// pass `is_exact`, and that the generator reads each back the same.
    pub fn assert_inputs_are_exact(&self, generated: &[String], is_exact: fn(&str) -> bool) {
        let check = |inputs: &[String]| {
            let mut reread = self.ask("reread", &inputs.join("\0")).into_iter();
            for input in inputs {
                assert!(is_exact(input), "illegal, or not exact:\n{input}");
                assert!(reread.next().as_ref() == Some(input), "the generator misreads:\n{input}");
            }
        };
        let stored = stored_cases(self.problem);
        for case in &stored {
            assert!(is_exact(&case.input), "{} is illegal, or not in the exact format", case.name);
        }
        check(&Vec::from_iter(stored.into_iter().map(|case| case.input)));
        check(generated);
        let mut steps = Vec::new();
        for input in generated.iter().step_by(13).take(150) {
            let simpler = self.shrink(input);
            assert!(!simpler.contains(input), "this is shrunk to itself:\n{input}");
            steps.extend(simpler);
        }
        assert!(steps.len() > 150, "shrinking offered only {} inputs", steps.len());
        check(&steps);
    }

    fn ask(&self, command: &str, stdin: &str) -> Vec<String> {
        let printed = duct::cmd!(&self.executable, command).stdin_bytes(stdin).read().unwrap();
        printed.split_terminator('\0').map(String::from).collect()
    }
}
