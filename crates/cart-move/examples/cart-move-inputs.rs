//! Makes up and shrinks mazes for `scripts/judge.sh --stress`.

use bfs_core::validator;
use cart_move::Maze;
use std::fmt;
use std::process::ExitCode;
use test_support::stress::{self, Input, Rng};

const EMPTY: i32 = 0;
const WALL: i32 = 5;

#[derive(Clone)]
struct Rows(Vec<Vec<i32>>);

impl Rows {
    fn count(&self, mark: i32) -> usize {
        self.0.iter().flatten().filter(|&&cell| cell == mark).count()
    }

    fn is_legal(&self) -> bool {
        validator::legal::<Maze>(&self.to_string()).is_some()
    }

    fn transposed(&self) -> Rows {
        let column = |column| self.0.iter().map(|row| row[column]).collect();
        Rows((0..self.0[0].len()).map(column).collect())
    }

    /// The mazes that lack one row. Its marks move to the nearest room in a row beside it.
    fn without_a_row(&self) -> Vec<Rows> {
        let is_mark = |cell: i32| cell != EMPTY && cell != WALL;
        let mut mazes = Vec::new();
        for row in 0..self.0.len() {
            for heir in [row, row.wrapping_sub(1)].into_iter().filter(|&r| r < self.0.len() - 1) {
                let mut rows = self.0.clone();
                let removed = rows.remove(row).into_iter().enumerate();
                for (column, mark) in removed.filter(|&(_, cell)| is_mark(cell)) {
                    let room =
                        rows[heir].iter_mut().enumerate().filter(|(_, cell)| !is_mark(**cell));
                    if let Some((_, cell)) = room.min_by_key(|(at, _)| at.abs_diff(column)) {
                        *cell = mark;
                    }
                }
                mazes.push(Rows(rows));
            }
        }
        mazes
    }
}

impl Input for Rows {
    fn read(text: &str) -> Option<Self> {
        Some(Rows(validator::legal::<Maze>(text)?.rows()))
    }

    fn generate(random: &mut Rng, _place: u64) -> Self {
        let shapes = [[1, 4], [2, 2], [2, 3], [2, 4], [3, 3], [3, 4], [4, 4]];
        let mut shape =
            shapes[[0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6][random.usize(..18)]];
        random.shuffle(&mut shape);
        // Few walls make the largest searches, and more make the carts get in each other's way.
        let percent = [5, 20, 30, 40][random.usize(..4)];
        let mut cells = vec![1, 2, 3, 4];
        cells.resize_with(shape[0] * shape[1], || {
            if random.u8(..100) < percent {
                WALL
            } else {
                EMPTY
            }
        });
        random.shuffle(&mut cells);
        Rows(cells.chunks(shape[1]).map(<[i32]>::to_vec).collect())
    }

    fn simpler(&self) -> Vec<Self> {
        let mut mazes = self.without_a_row();
        mazes.extend(self.transposed().without_a_row().iter().map(Rows::transposed));
        // A wall is simpler than an empty cell, as it leaves fewer ways to trace.
        for (row, cells) in self.0.iter().enumerate() {
            for column in (0..cells.len()).filter(|&column| cells[column] == EMPTY) {
                let mut walled = self.clone();
                walled.0[row][column] = WALL;
                mazes.push(walled);
            }
        }
        mazes.retain(Rows::is_legal);
        mazes
    }

    fn size(&self) -> [usize; 3] {
        [self.0.len() * self.0[0].len(), self.count(EMPTY), 0]
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", format!("{:?}", self.0).replace(' ', ""))
    }
}

fn main() -> ExitCode {
    stress::main::<Rows>()
}
