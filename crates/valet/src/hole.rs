//! How far the hole, which is the free cell, must walk while the wanted car stands still.

use crate::grid::{Cell, Grid};
use bfs_core::search::breadth_first;

type Mark = std::cell::Cell<u32>;

pub struct Walker<'a> {
    pub grid: &'a Grid,
    /// Each walk marks cells with a higher number than the last, so none has to clean up.
    /// Pillars have the highest mark of all.
    marks: Vec<Mark>,
    last_mark: u32,
}

impl<'a> Walker<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let blank = |cell| Mark::new(if grid.is_open(cell) { 0 } else { u32::MAX });
        Walker { grid, marks: grid.cells().map(blank).collect(), last_mark: 0 }
    }

    /// The cells that the hole can reach from `starts`, nearest first, with their distances.
    pub fn walk(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        car: Cell,
    ) -> impl Iterator<Item = (Cell, u32)> + '_ {
        self.last_mark += 1;
        let (grid, marks, mark) = (self.grid, &self.marks[..], self.last_mark);
        marks[car.index()].set(mark);
        let is_new = move |cell: Cell| raise(&marks[cell.index()], mark);
        breadth_first(starts, is_new, move |cell| grid.neighbours(cell))
    }

    /// The fewest moves between two neighbours of `car`, or `None` if no way leads round it.
    ///
    /// Two walks spread in step, one from each end. The ends have the same colour on a chessboard,
    /// so the distance is even, and both walks reach the middle cell in the same round. The walk
    /// from `to` has the higher mark, so it overwrites the other's there. The first queued cell
    /// that has lost its mark is therefore halfway.
    #[inline(never)] // The hottest loop keeps the registers to itself.
    pub fn distance(&mut self, from: Cell, to: Cell, car: Cell) -> Option<u32> {
        self.last_mark += 2;
        let (grid, marks, second) = (self.grid, &self.marks[..], self.last_mark);
        marks[car.index()].set(second);
        let is_new = |(cell, mark): (Cell, u32)| raise(&marks[cell.index()], mark);
        let moves = |(cell, mark)| grid.neighbours(cell).map(|next| (next, mark));
        breadth_first([(from, second - 1), (to, second)], is_new, moves)
            .find(|&((cell, mark), _)| marks[cell.index()].get() != mark)
            .map(|(_, halfway)| 2 * halfway)
    }
}

fn raise(mark: &Mark, to: u32) -> bool {
    let is_lower = mark.get() < to;
    if is_lower {
        mark.set(to);
    }
    is_lower
}
