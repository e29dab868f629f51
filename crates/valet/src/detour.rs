//! The length of a detour, which takes the hole from one side of the car to another.
//!
//! With the car's cell a detour makes a cycle. Its two ends part the faces at the car into two fans,
//! and the cycle has one fan inside it and the other outside.
//!
//! ```text
//! o-o-o-o-o     From w to e, round the car X, one fan is A and B, and the other is the outside.
//! |   |   |     A fan's rim is the detour that walks round its faces. The outside's is 12 - 2 = 10.
//! o A o B o     No cycle round either fan is shorter than their bounding box, which is also 12,
//! |   |   |     so that rim is a shortest detour.
//! o-w-X-e-o
//! ```
//!
//! A length comes from the first of these that applies: an open corner, a rim as short as its box
//! allows, a ring measured before, or a search.

use crate::faces::{Faces, Outline};
use crate::flood::Flood;
use crate::grid::{Cell, Grid, Side};
use crate::hole::Walker;
use crate::rings::Ring;
use std::collections::BTreeMap;

/// Measures the detours of one block.
pub struct Detours<'a> {
    block: &'a Grid,
    faces: Faces,
    walker: Walker<'a>,
    flood: Option<Flood<'a>>,
    /// The shortest detour round each ring measured so far.
    rings: BTreeMap<Ring, u32>,
    /// By the car's cell and both ends, since a detour is as long backwards.
    searched: BTreeMap<[Cell; 3], u32>,
}

/// The faces at the car, from one of its sides clockwise to another.
struct Fan {
    /// The length of the detour that follows their outer edge.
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
            flood: Flood::new(walker.grid),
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
        // A rim that is no longer than a bounding box allows can't be beaten.
        if rim == left.bound.min(right.bound) {
            return rim;
        }
        let ring = Ring::between(&self.faces, car, [left.longest, right.longest]);
        match self.excess(ring, car, [from, to], [left.longest, right.longest]) {
            Some(excess) => self.round_ring(ring, excess, car, [start, end]),
            None => self.search(car, [start, end]),
        }
    }

    /// How much longer a detour is than its ring's shortest. `None` if it ends in a long bead.
    fn excess(&mut self, ring: Ring, car: Cell, ends: [Side; 2], faces: [Side; 2]) -> Option<u32> {
        // The ring's two faces part the car's sides into those of two beads.
        let [one, other] = faces.map(Side::clockwise);
        let behind = ring.excess(&self.faces, &mut self.walker, car, ends[0], other.until(one))?;
        let ahead = ring.excess(&self.faces, &mut self.walker, car, ends[1], one.until(other))?;
        Some(behind + ahead)
    }

    /// The first detour round a ring is searched, and gives the length of the ring's shortest.
    fn round_ring(&mut self, ring: Ring, excess: u32, car: Cell, ends: [Cell; 2]) -> u32 {
        if let Some(shortest) = self.rings.get(&ring) {
            return shortest + excess;
        }
        let length = self.search(car, ends);
        self.rings.insert(ring, length - excess);
        length
    }

    fn search(&mut self, car: Cell, [start, end]: [Cell; 2]) -> u32 {
        let key = [car, start.min(end), start.max(end)];
        if let Some(&length) = self.searched.get(&key) {
            return length;
        }
        let length = match &self.flood {
            Some(flood) => flood.distance(start, end, car),
            None => self.walker.distance(start, end, car),
        };
        let length = length.expect("no one cell cuts a block in two");
        self.searched.insert(key, length);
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
