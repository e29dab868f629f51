//! The judge's limit, and the statement's exact format.

use crate::picture::{draw, marks};
use crate::Lot;
use bfs_core::validator::Validate;
use std::fmt;

impl Validate for Lot {
    const EXTENT_NAME: &'static str = "a side";
    const LIMIT: u32 = 50;

    fn extent(&self) -> u32 {
        self.grid.rows.max(self.grid.columns)
    }
}

impl fmt::Display for Lot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = &self.grid;
        writeln!(f, "{} {}", grid.rows, grid.columns)?;
        f.write_str(&draw(grid, &marks(grid, self.wanted, grid.exit()), ""))
    }
}
