//! Rings: the detours between the same two faces, of which only the first needs a search.
//!
//! A cycle that separates two faces passes every cell that touches both. Those cells, the joints,
//! cut the block into a ring of beads, and all detours round the ring differ only in how they
//! cross the two beads beside the car.
//!
//! ```text
//! J-J-J-J-J-J     J, w, X and e touch both the middle and the outside, so they are joints.
//! |         |     The square is one bead, and each other edge is one too.
//! J         J
//! |         |
//! J   n-s   J
//! |   | |   |     The ring's shortest detour round the car X is from e to w. From n it is
//! J-w-X-e-J-J     2 further to the joint e, so that side has an excess of 2.
//! ```

use crate::faces::{Face, Faces};
use crate::grid::{Cell, Side};
use crate::hole::Walker;

/// A bead is long if crossing it takes a sixteenth of the ring's shorter face, or more. The walk
/// gives up there, and the detour is searched directly. The README here bounds how often that happens.
const LONG_BEAD_SHARE: u32 = 16;
/// A square takes fewer moves than this to cross, so it is never long.
const LEAST_LONG_BEAD: u32 = 3;

/// Known by the two faces that it lies between.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ring([Face; 2]);

impl Ring {
    /// The ring between the faces on the right of two sides of `joint`.
    pub fn between(faces: &Faces, joint: Cell, sides: [Side; 2]) -> Ring {
        let [one, other] = sides.map(|side| faces.on_right(joint, side));
        Ring([one.min(other), one.max(other)])
    }

    /// How much further the next joint is by `side` of `car` than by the best of `bead`, the sides
    /// that lead into the same bead. `None` if the bead is long.
    pub fn excess(
        self,
        faces: &Faces,
        walker: &mut Walker,
        car: Cell,
        side: Side,
        bead: impl Iterator<Item = Side> + Clone,
    ) -> Option<u32> {
        let grid = walker.grid;
        let entrances = bead.map(|side| grid.step(car, side));
        if entrances.clone().filter(|&cell| grid.is_open(cell)).count() == 1 {
            return Some(0);
        }
        let [one, other] = self.0.map(|face| faces.outline(face).perimeter);
        let long = LEAST_LONG_BEAD.max(one.min(other) / LONG_BEAD_SHARE);
        let is_short = |&(_, distance): &(Cell, u32)| distance < long;
        let is_joint = |&(cell, _): &(Cell, u32)| self.0.iter().all(|&f| faces.touches(cell, f));
        let start = [grid.step(car, side)];
        let (_, by_side) = walker.walk(start, car).take_while(is_short).find(is_joint)?;
        let (_, by_best) = walker.walk(entrances, car).find(is_joint)?;
        Some(by_side - by_best)
    }
}
