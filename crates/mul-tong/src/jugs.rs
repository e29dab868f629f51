//! The input.

use bfs_core::scan::{InputError, Scanner};
use std::str::FromStr;

const MAX_CAPACITY: u32 = 1_000_000;

/// Three jugs of 1 to 1,000,000 litres, made by parsing the judge's input.
#[derive(Clone, Debug)]
pub struct Jugs {
    pub(crate) capacities: [u32; 3],
}

impl FromStr for Jugs {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Jugs, InputError> {
        let mut scanner = Scanner::new(text);
        let mut capacities = [0; 3];
        for (jug, name) in ["capacity A", "capacity B", "capacity C"].iter().enumerate() {
            if jug > 0 {
                scanner.skip_line_ends();
                scanner.eat(',');
            }
            capacities[jug] = scanner.number(name, 1..=MAX_CAPACITY)?;
        }
        scanner.finish()?;
        Ok(Jugs { capacities })
    }
}
