//! Sets of cells, small enough to shift and mask whole.

/// One bit for each cell of a 4 by 4 board, row by row. A single cell is a set of one.
pub type Cells = u16;

pub const MAX_SIDE: usize = 4;

const LEFT_COLUMN: Cells = 0x1111;
const RIGHT_COLUMN: Cells = 0x8888;

/// Rows and columns count from 0.
pub fn cell(row: usize, column: usize) -> Cells {
    1 << (row * MAX_SIDE + column)
}

/// The cells one step from any of `cells`.
pub fn beside(cells: Cells) -> Cells {
    (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1 | cells << 4 | cells >> 4
}

/// The cells of `within` that are joined to `seed` without leaving it.
pub fn region(seed: Cells, within: Cells) -> Cells {
    let mut reached = seed & within;
    loop {
        let grown = (reached | beside(reached)) & within;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

/// Each cell of the set, on its own.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}
