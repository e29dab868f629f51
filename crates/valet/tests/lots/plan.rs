//! A lot in the making. Rows and columns count from 0.

use std::collections::VecDeque;
use std::fmt;

pub type Place = (usize, usize);

pub struct Plan {
    pub open: Vec<Vec<bool>>,
    pub wanted: Place,
}

impl Plan {
    /// Asks `is_open` about each cell, row by row. The wanted car starts in the far corner.
    pub fn new(rows: usize, columns: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Plan {
        let row = |row| (0..columns).map(|column| is_open(row, column)).collect();
        Plan { open: (0..rows).map(row).collect(), wanted: (rows - 1, columns - 1) }
    }

    /// The open cells east, south, west and north of a place.
    pub fn neighbours(&self, (r, c): Place) -> impl Iterator<Item = Place> + '_ {
        let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
        let is_open = |&(r, c): &Place| self.open.get(r).and_then(|row| row.get(c)) == Some(&true);
        around.into_iter().filter(is_open)
    }

    pub fn transposed(&self) -> Plan {
        Plan {
            wanted: (self.wanted.1, self.wanted.0),
            ..Plan::new(self.open[0].len(), self.open.len(), |row, column| self.open[column][row])
        }
    }

    pub fn table<T: Clone>(&self, fill: T) -> Vec<Vec<T>> {
        vec![vec![fill; self.open[0].len()]; self.open.len()]
    }

    /// Moves the wanted car as far from the exit as it can be while the lot stays solvable. Where
    /// the exit has no cycles to speak of, any far cell will do.
    pub fn with_far_car(mut self) -> Plan {
        let mut unseen = self.on_cycles_through_exit();
        if unseen.iter().flatten().filter(|&&cell| cell).count() < 4 {
            unseen = self.open.clone();
        }
        unseen[0][0] = false;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some(place) = queue.pop_front() {
            self.wanted = place;
            queue
                .extend(self.neighbours(place).filter(|&(r, c)| std::mem::take(&mut unseen[r][c])));
        }
        self
    }

    /// Leaves out the exit itself.
    fn on_cycles_through_exit(&self) -> Vec<Vec<bool>> {
        let (mut depths, mut tree) = (self.table(usize::MAX), Vec::new());
        depths[0][0] = 0;
        let mut pending = vec![((0, 1), (0, 0))];
        while let Some(((r, c), parent)) = pending.pop() {
            if depths[r][c] == usize::MAX {
                depths[r][c] = depths[parent.0][parent.1] + 1;
                tree.push(((r, c), parent));
                pending.extend(self.neighbours((r, c)).map(|next| (next, (r, c))));
            }
        }
        let mut highest = depths.clone();
        for &((r, c), (up, left)) in tree.iter().rev() {
            let touched = self.neighbours((r, c)).map(|(r, c)| depths[r][c]);
            highest[r][c] = touched.fold(highest[r][c], usize::min);
            highest[up][left] = highest[up][left].min(highest[r][c]);
        }
        let mut on_cycle = self.table(false);
        on_cycle[0][1] = true;
        for &((r, c), (up, left)) in &tree[1..] {
            on_cycle[r][c] = on_cycle[up][left] && highest[r][c] < depths[up][left];
        }
        on_cycle
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.open.len(), self.open[0].len())?;
        for (row, cells) in self.open.iter().enumerate() {
            let mark = |(column, &open)| match (row, column) {
                (0, 0) => '.',
                place if place == self.wanted => 'X',
                _ if open => 'c',
                _ => '#',
            };
            writeln!(f, "{}", cells.iter().enumerate().map(mark).collect::<String>())?;
        }
        Ok(())
    }
}
