//! The input, and what makes it legal.

use crate::cells::{cell, Cells, MAX_SIDE};
use std::fmt;

const MARKS: [&str; 4] = ["red start (1)", "blue start (2)", "red goal (3)", "blue goal (4)"];
const WALL: i32 = 5;

/// A legal maze: 1 to 4 rows and columns, with one start and one goal for each cart.
#[derive(Clone, Debug)]
pub struct Maze {
    /// All its cells, which fill the top left of the board.
    pub(crate) cells: Cells,
    pub(crate) walls: Cells,
    pub(crate) red: Trip,
    pub(crate) blue: Trip,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip {
    pub start: Cells,
    pub goal: Cells,
}

impl Maze {
    pub(crate) fn from_rows<Row: AsRef<[i32]>>(rows: &[Row]) -> Result<Maze, MazeError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        let mut marks: [Cells; 4] = [0; 4];
        let mut cells = 0;
        let mut walls = 0;
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            let refuse = |column, expected: &str, found: &dyn fmt::Display| {
                Err(MazeError::new(row, column, expected, found))
            };
            if row == MAX_SIDE {
                return refuse(0, "at most 4 rows", &"a fifth");
            } else if values.is_empty() || values.len() > MAX_SIDE {
                let found = if values.is_empty() { "none" } else { "more" };
                return refuse(MAX_SIDE, "1 to 4 cells in a row", &found);
            } else if values.len() != columns {
                let expected = format!("a row of {columns}, like the first");
                return refuse(columns, &expected, &format!("a row of {}", values.len()));
            }
            for (column, &value) in values.iter().enumerate() {
                match value {
                    0 => {}
                    1..=4 if marks[value as usize - 1] != 0 => {
                        let expected = format!("one {}", MARKS[value as usize - 1]);
                        return refuse(column, &expected, &"a second");
                    }
                    1..=4 => marks[value as usize - 1] = cell(row, column),
                    WALL => walls |= cell(row, column),
                    _ => return refuse(column, "a cell from 0 to 5", &value),
                }
                cells |= cell(row, column);
            }
        }
        if let Some(missing) = marks.iter().position(|&mark| mark == 0) {
            let expected = format!("a {} by now", MARKS[missing]);
            let last_row = rows.len().saturating_sub(1);
            return Err(MazeError::new(last_row, columns, &expected, &"none"));
        }
        let trip = |start, goal| Trip { start, goal };
        Ok(Maze { cells, walls, red: trip(marks[0], marks[2]), blue: trip(marks[1], marks[3]) })
    }

    pub(crate) fn open(&self) -> Cells {
        self.cells & !self.walls
    }
}

/// Why a maze is illegal: the row, what was expected there, and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeError {
    pub(crate) row: usize,
    /// Past the row's end when something is missing.
    pub(crate) column: usize,
    pub(crate) expected: String,
    pub(crate) found: String,
}

impl MazeError {
    fn new(row: usize, column: usize, expected: &str, found: &dyn fmt::Display) -> Self {
        MazeError { row, column, expected: expected.to_string(), found: found.to_string() }
    }
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, expected, found) = (self.row + 1, &self.expected, &self.found);
        write!(f, "row {row}: expected {expected}, found {found}")
    }
}

impl std::error::Error for MazeError {}
