//! A maze as the judge gives it.

use crate::cells::{cell, MAX_SIDE};
use crate::Maze;

impl Maze {
    /// The rows of cells that [`solution`](crate::solution) takes.
    ///
    /// ```
    /// let maze: cart_move::Maze = "2 3\n1 0 4\n2 5 3".parse()?;
    /// assert_eq!(maze.rows(), [[1, 0, 4], [2, 5, 3]]);
    /// # Ok::<(), bfs_core::scan::InputError>(())
    /// ```
    pub fn rows(&self) -> Vec<Vec<i32>> {
        let places = [self.red.start, self.blue.start, self.red.goal, self.blue.goal, self.walls];
        let value = |here| (1..).zip(places).find(|(_, cells)| cells & here != 0);
        let (rows, columns) = self.size();
        let row = |row| (0..columns).map(move |at| value(cell(row, at)).map_or(0, |(n, _)| n));
        (0..rows).map(|at| row(at).collect()).collect()
    }

    /// The numbers of rows and of columns.
    pub(crate) fn size(&self) -> (usize, usize) {
        let rows = (0..MAX_SIDE).filter(|&row| self.cells & cell(row, 0) != 0).count();
        let columns = (0..MAX_SIDE).filter(|&column| self.cells & cell(0, column) != 0).count();
        (rows, columns)
    }
}
