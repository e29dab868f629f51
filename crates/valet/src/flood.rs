//! The search for a detour, a whole row at a time, on a lot whose rows fit in a machine word.
//!
//! A *flood* is the set of cells on which a walk of exactly k moves can end. They all have one
//! colour on a chessboard, so one set can hold the floods from both ends of a detour, a and b,
//! if b starts a step late. They have met once a set shares a cell with the next.
//!
//! ```text
//! start     step 1    step 2    step 3
//! . . .     a . .     . a b     a b a     Sets 2 and 3 share two cells of the top row. Two steps
//! a X .     . X b     a X .     . X b     came before the one that shows this, so the detour is 4.
//! ```

use crate::grid::{Cell, Grid};

const MAX_SIDE: usize = 64;
/// The vector loop takes this many rows at once.
const BAND: usize = 4;

/// A bit for each cell, and an empty row above and below.
type Rows = [u64; MAX_SIDE + 2];

const NO_CELLS: Rows = [0; MAX_SIDE + 2];

pub struct Flood<'a> {
    grid: &'a Grid,
    open: Rows,
}

impl<'a> Flood<'a> {
    /// `None` if the lot is too large.
    pub fn new(grid: &'a Grid) -> Option<Self> {
        if grid.rows.max(grid.columns) as usize > MAX_SIDE {
            return None;
        }
        let mut open = NO_CELLS;
        for row in 1..=grid.rows {
            let bit = |column| u64::from(grid.is_open(grid.cell(row, column + 1))) << column;
            open[row as usize] = (0..grid.columns).map(bit).sum();
        }
        Some(Flood { grid, open })
    }

    /// The fewest moves between two neighbours of `car`, or `None` if no way leads round it.
    pub fn distance(&self, from: Cell, to: Cell, car: Cell) -> Option<u32> {
        let mut open = self.open;
        self.flip(&mut open, car);
        let [one, other] = &mut [NO_CELLS; 2];
        let mut cells = one;
        let mut next = other;
        self.flip(cells, from);
        // The rows in use grow with the floods, a band at a time.
        let car_row = self.grid.position(car)[0] as usize;
        let mut first = car_row.saturating_sub(3) / BAND * BAND + 1;
        let mut last = MAX_SIDE.min((car_row + 1) / BAND * BAND + BAND);
        for steps in 0..self.grid.rows * self.grid.columns {
            if spread(&cells[first - 1..], &open[first..], &mut next[first..=last]) {
                return Some(2 * steps);
            }
            if steps == 0 {
                self.flip(next, to);
            }
            if next[first] != 0 && first > 1 {
                first -= BAND;
            }
            if next[last] != 0 && last < MAX_SIDE {
                last += BAND;
            }
            std::mem::swap(&mut cells, &mut next);
        }
        None
    }

    fn flip(&self, rows: &mut Rows, cell: Cell) {
        let [row, column] = self.grid.position(cell);
        rows[row as usize] ^= 1 << (column - 1);
    }
}

/// Sets `next` to the open cells beside `cells`, which starts one row higher. Returns whether the
/// two share a cell. With slices of one length and no branch, the loop becomes vector instructions.
fn spread(cells: &[u64], open: &[u64], next: &mut [u64]) -> bool {
    let rows = next.len();
    let [above, level, below] = [&cells[..rows], &cells[1..=rows], &cells[2..rows + 2]];
    let open = &open[..rows];
    let mut shared = 0;
    for row in 0..rows {
        next[row] = (above[row] | below[row] | level[row] << 1 | level[row] >> 1) & open[row];
        shared |= next[row] & level[row];
    }
    shared != 0
}
