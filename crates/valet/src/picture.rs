//! Drawing a lot, in the marks of its input.

use crate::grid::{Cell, Grid};

/// What stands before each row of a picture in an explanation.
pub const MARGIN: &str = "  ";

/// Each cell's mark, by its index.
pub fn marks(grid: &Grid, car: Cell, hole: Cell) -> Vec<char> {
    let mark = |cell| match cell {
        _ if cell == car => 'X',
        _ if cell == hole => '.',
        _ if grid.is_open(cell) => 'c',
        _ => '#',
    };
    grid.cells().map(mark).collect()
}

pub fn draw(grid: &Grid, marks: &[char], margin: &str) -> String {
    let mut picture = String::new();
    for row in 1..=grid.rows {
        picture.push_str(margin);
        picture.extend((1..=grid.columns).map(|column| marks[grid.cell(row, column).index()]));
        picture.push('\n');
    }
    picture
}
