//! `--explain`: every move of a shortest solution.

use crate::grid::{Cell, Grid};
use crate::picture::{draw, marks, MARGIN};
use crate::plan::write_answer;
use crate::Lot;
use bfs_core::dense::DenseSet;
use bfs_core::paths::shortest_path;
use std::io::{self, Write};

const LARGEST_SIDE_DRAWN: u32 = 10;

/// Writes the answer line, then each move, or else one line on why there is no solution.
///
/// A lot of at most 10 by 10 is drawn after each move. Memory does not grow with the moves.
pub fn explain(lot: &Lot, out: &mut dyn Write) -> io::Result<()> {
    let slides = write_answer(lot, out)?;
    let grid = &lot.grid;
    let (mut car, mut hole) = (lot.wanted, grid.exit());
    for slide in slides {
        for source in hole_path(grid, hole, slide.to, car).into_iter().skip(1).chain([car]) {
            let ([from_row, from_column], [row, column]) =
                (grid.position(source), grid.position(hole));
            writeln!(out, "({from_row},{from_column})->({row},{column})")?;
            if source == car {
                car = hole;
            }
            hole = source;
            if grid.rows.max(grid.columns) <= LARGEST_SIDE_DRAWN {
                write!(out, "{}", draw(grid, &marks(grid, car, hole), MARGIN))?;
            }
        }
    }
    Ok(())
}

fn hole_path(grid: &Grid, from: Cell, to: Cell, car: Cell) -> Vec<Cell> {
    let mut seen = DenseSet::new(grid.cells().len());
    let is_new = |cell| cell != car && grid.is_open(cell) && seen.insert(cell.index());
    shortest_path(from, is_new, |cell| grid.neighbours(cell), |cell| cell == to)
        .expect("no one cell cuts a block in two")
}
