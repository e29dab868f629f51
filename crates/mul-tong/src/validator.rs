//! The judge's limit, and the statement's exact format.

use crate::Jugs;
use bfs_core::validator::Validate;
use std::fmt;

impl Jugs {
    /// A, B and C.
    pub fn capacities(&self) -> [u32; 3] {
        self.capacities
    }
}

impl Validate for Jugs {
    const EXTENT_NAME: &'static str = "a capacity";
    const LIMIT: u32 = 200;

    fn extent(&self) -> u32 {
        let [a, b, c] = self.capacities;
        a.max(b).max(c)
    }
}

impl fmt::Display for Jugs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.capacities;
        writeln!(f, "{a} {b} {c}")
    }
}
