//! The faces of a block: the regions that its edges cut the plane into.
//!
//! An edge joins two neighbouring cells. This block has three faces, and its edges have one on each
//! hand. From `c`, the step east has `B` on its right, south has `A`, and west has the outside.
//!
//! ```text
//! o-o-c-o-o
//! |   |   |     A has a perimeter of 8, and so has its bounding box.
//! o A o B o     The outside has 12.
//! |   |   |
//! o-o-o-o-o
//! ```

use crate::grid::{Cell, Grid, Side, SIDES};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u32);

/// Stands at each side that leads to a pillar.
const NO_FACE: Face = Face(0);

/// The size of a face, or of several together.
#[derive(Clone, Copy)]
pub struct Outline {
    pub perimeter: u32,
    /// How far it extends towards each of the `SIDES`.
    reach: [i32; 4],
}

impl Outline {
    pub const EMPTY: Outline = Outline { perimeter: 0, reach: [i32::MIN; 4] };

    pub fn join(self, other: Outline) -> Outline {
        Outline {
            perimeter: self.perimeter + other.perimeter,
            reach: [0, 1, 2, 3].map(|side| self.reach[side].max(other.reach[side])),
        }
    }

    /// The perimeter of its bounding box. No cycle round it is shorter.
    pub fn box_perimeter(self) -> u32 {
        2 * self.reach.iter().sum::<i32>() as u32
    }
}

pub struct Faces {
    /// For each cell and side, the face on the right of a step out through that side.
    on_right: Vec<[Face; 4]>,
    outlines: Vec<Outline>,
}

impl Faces {
    pub fn new(block: &Grid) -> Faces {
        let mut faces = Faces {
            on_right: vec![[NO_FACE; 4]; block.cells().len()],
            outlines: vec![Outline::EMPTY],
        };
        for cell in block.cells().filter(|&cell| block.is_open(cell)) {
            for side in SIDES {
                if faces.on_right(cell, side) == NO_FACE && block.is_open_at(cell, side) {
                    faces.trace(block, cell, side);
                }
            }
        }
        faces
    }

    /// Walks once round a new face, always turning as far right as it can.
    fn trace(&mut self, block: &Grid, mut cell: Cell, mut side: Side) {
        let face = Face(self.outlines.len() as u32);
        let mut outline = Outline::EMPTY;
        while self.on_right(cell, side) != face {
            self.on_right[cell.index()][side as usize] = face;
            let [row, column] = block.position(cell).map(|number| number as i32);
            outline = outline.join(Outline { perimeter: 1, reach: [column, row, -column, -row] });
            cell = block.step(cell, side);
            side = side.clockwise();
            while !block.is_open_at(cell, side) {
                side = side.anticlockwise();
            }
        }
        self.outlines.push(outline);
    }

    pub fn on_right(&self, cell: Cell, side: Side) -> Face {
        self.on_right[cell.index()][side as usize]
    }

    pub fn touches(&self, cell: Cell, face: Face) -> bool {
        self.on_right[cell.index()].contains(&face)
    }

    pub fn outline(&self, face: Face) -> Outline {
        self.outlines[face.0 as usize]
    }
}
