//! Cells, their sides, and which of them are open: not pillars.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    East,
    South,
    West,
    North,
}

pub const SIDES: [Side; 4] = [Side::East, Side::South, Side::West, Side::North];

impl Side {
    fn turned(self, quarter_turns: usize) -> Side {
        SIDES[(self as usize + quarter_turns) % 4]
    }

    pub fn clockwise(self) -> Side {
        self.turned(1)
    }

    pub fn opposite(self) -> Side {
        self.turned(2)
    }

    pub fn anticlockwise(self) -> Side {
        self.turned(3)
    }

    /// The sides from this one clockwise, stopping short of `end`.
    pub fn until(self, end: Side) -> impl Iterator<Item = Side> + Clone {
        (0..(4 + end as usize - self as usize) % 4).map(move |turns| self.turned(turns))
    }
}

/// A place in a `Grid`, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A rectangle of cells, in a frame of pillars so that each has four neighbours.
#[derive(Clone, Debug)]
pub struct Grid {
    pub rows: u32,
    pub columns: u32,
    open: Vec<bool>,
    /// What a step to each of the `SIDES` adds to a cell, wrapping.
    steps: [u32; 4],
}

impl Grid {
    pub fn all_pillars(rows: u32, columns: u32) -> Grid {
        let width = columns + 2;
        Grid {
            rows,
            columns,
            open: vec![false; ((rows + 2) * width) as usize],
            steps: [1, width, u32::MAX, width.wrapping_neg()],
        }
    }

    /// Every cell, the frame included, in the order of `Cell::index`.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.open.len() as u32).map(Cell)
    }

    /// Rows and columns count from 1, as in the statement.
    pub fn cell(&self, row: u32, column: u32) -> Cell {
        Cell(row * (self.columns + 2) + column)
    }

    pub fn position(&self, Cell(at): Cell) -> [u32; 2] {
        [at / (self.columns + 2), at % (self.columns + 2)]
    }

    pub fn exit(&self) -> Cell {
        self.cell(1, 1)
    }

    pub fn open(&mut self, cell: Cell) {
        self.open[cell.index()] = true;
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[cell.index()]
    }

    /// In the order of `SIDES`, pillars included.
    pub fn neighbours(&self, Cell(at): Cell) -> [Cell; 4] {
        let width = self.columns + 2;
        [at + 1, at + width, at - 1, at - width].map(Cell)
    }

    pub fn step(&self, cell: Cell, side: Side) -> Cell {
        Cell(cell.0.wrapping_add(self.steps[side as usize]))
    }

    pub fn is_open_at(&self, cell: Cell, side: Side) -> bool {
        self.is_open(self.step(cell, side))
    }
}
