//! A detour takes the hole from one side of the car to another. With the car's cell it makes a
//! cycle, which has the faces to one hand of the car inside it and the rest outside.

use crate::faces::{Faces, Outline};
use crate::grid::{Cell, Grid, Side};
use crate::hole::Walker;
use crate::rings::Ring;
use std::collections::BTreeMap;

/// Measures the detours of one block.
pub struct Detours<'a> {
    block: &'a Grid,
    faces: Faces,
    walker: Walker<'a>,
    /// The shortest detour round each ring measured so far.
    rings: BTreeMap<Ring, u32>,
    /// By the car's cell and both ends, since a detour is as long backwards.
    searched: BTreeMap<[Cell; 3], u32>,
}

/// The faces at the car, from one of its sides clockwise to another.
struct Fan {
    /// The length of the detour that follows their rim.
    rim: u32,
    /// No detour round them is shorter.
    bound: u32,
    /// The side that has the longest of them on its right.
    longest: Side,
}

impl<'a> Detours<'a> {
    pub fn new(walker: Walker<'a>) -> Self {
        Detours {
            block: walker.grid,
            faces: Faces::new(walker.grid),
            walker,
            rings: BTreeMap::new(),
            searched: BTreeMap::new(),
        }
    }

    /// The fewest moves between two different open sides of `car`.
    pub fn length(&mut self, car: Cell, from: Side, to: Side) -> u32 {
        let (start, end) = (self.block.step(car, from), self.block.step(car, to));
        if to != from.opposite() && self.block.is_open_at(start, to) {
            return 2;
        }
        let (left, right) = (self.fan(car, from, to), self.fan(car, to, from));
        let rim = left.rim.min(right.rim);
        // Round convex faces, the rim is as short as a detour can be.
        if rim == left.bound.min(right.bound) {
            return rim;
        }
        let (faces, walker) = (&self.faces, &mut self.walker);
        let ring = Ring::between(faces, car, [left.longest, right.longest]);
        // The ring's two faces part the car's sides into those of two beads.
        let mut excess_at = |side, last: Side, other_last: Side| {
            let bead = other_last.clockwise().until(last.clockwise());
            ring.excess(faces, walker, car, side, bead)
        };
        let excess = excess_at(from, left.longest, right.longest)
            .and_then(|behind| Some(behind + excess_at(to, right.longest, left.longest)?));
        if let (Some(excess), Some(shortest)) = (excess, self.rings.get(&ring)) {
            return shortest + excess;
        }
        let length = *(self.searched.entry([car, start.min(end), start.max(end)]))
            .or_insert_with(|| walker.distance(start, end, car).unwrap_or(rim));
        if let Some(excess) = excess {
            self.rings.insert(ring, length - excess);
        }
        length
    }

    fn fan(&self, car: Cell, from: Side, to: Side) -> Fan {
        let (mut all, mut edges_at_car, mut longest) = (Outline::EMPTY, 0, (0, from));
        for side in from.until(to).filter(|&side| self.block.is_open_at(car, side)) {
            let outline = self.faces.outline(self.faces.on_right(car, side));
            all = all.join(outline);
            edges_at_car += 2;
            longest = longest.max((outline.perimeter, side));
        }
        Fan {
            rim: all.perimeter - edges_at_car,
            bound: all.box_perimeter() - 2,
            longest: longest.1,
        }
    }
}

#[cfg(test)]
mod tests;
