//! The judge's limit, and the statement's exact format.

use crate::cells::MAX_SIDE;
use crate::Maze;
use bfs_core::validator::Validate;
use std::fmt;

impl Validate for Maze {
    const EXTENT_NAME: &'static str = "a side";
    const LIMIT: u32 = MAX_SIDE as u32;

    fn extent(&self) -> u32 {
        let (rows, columns) = self.size();
        rows.max(columns) as u32
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", format!("{:?}", self.rows()).replace(' ', ""))
    }
}
