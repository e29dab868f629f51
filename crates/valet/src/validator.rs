//! The judge's limit, and the statement's exact format.

use crate::Lot;
use bfs_core::validator::Validate;
use std::fmt::{self, Write};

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
        for row in 1..=grid.rows {
            for column in 1..=grid.columns {
                f.write_char(match grid.cell(row, column) {
                    cell if cell == grid.exit() => '.',
                    cell if cell == self.wanted => 'X',
                    cell if grid.is_open(cell) => 'c',
                    _ => '#',
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
