//! The cheapest route for the wanted car. Each step of it is a detour of the hole, then a slide.

use crate::detour::Detours;
use crate::grid::{Cell, Grid, Side, SIDES};
use crate::hole::Walker;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A detour takes two moves or more, and the slide one.
const CHEAPEST_STEP: u64 = 3;

/// The moment after a slide: the car's cell, and the side on which it left the hole.
#[derive(Clone, Copy)]
pub struct State {
    pub car: Cell,
    pub hole: Side,
}

/// The least total of any route through a state, then that state, in one quickly compared word.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u64);

const STATE_BITS: u32 = 24;

impl Candidate {
    fn pack(total: u64, state: State) -> Candidate {
        Candidate(total << STATE_BITS | u64::from(state.car.0) << 2 | state.hole as u64)
    }

    fn unpack(self) -> (u64, State) {
        let car = Cell((self.0 % (1 << STATE_BITS) / 4) as u32);
        let hole = SIDES[(self.0 % 4) as usize];
        (self.0 >> STATE_BITS, State { car, hole })
    }
}

/// An A* search over the states of the exit's block, which must hold the start.
pub struct Router<'a> {
    block: &'a Grid,
    start: Cell,
    pub detours: Detours<'a>,
    /// Each cell's distance from the exit, round the car's start.
    to_exit: Vec<u32>,
    /// The fewest moves known to reach each state.
    fewest: Vec<[u64; 4]>,
    queue: BinaryHeap<Reverse<Candidate>>,
}

impl<'a> Router<'a> {
    pub fn new(block: &'a Grid, start: Cell) -> Self {
        let mut to_exit = vec![0; block.cells().len()];
        let mut walker = Walker::new(block);
        for (cell, distance) in walker.walk([block.exit()], start) {
            to_exit[cell.index()] = distance;
        }
        Router {
            block,
            start,
            detours: Detours::new(walker),
            to_exit,
            fewest: vec![[u64::MAX; 4]; block.cells().len()],
            queue: BinaryHeap::new(),
        }
    }

    /// The fewest moves that bring the car to the exit, and the state in which they end.
    pub fn reach_exit(&mut self) -> Option<(u64, State)> {
        for side in SIDES {
            if let Some(first) = self.slide(self.start, side) {
                self.offer(first, u64::from(self.to_exit[first.car.index()]) + 1);
            }
        }
        while let Some(Reverse(candidate)) = self.queue.pop() {
            let (total, state) = candidate.unpack();
            let moves = total - self.least_to_go(state);
            if state.car == self.block.exit() {
                return Some((moves, state));
            }
            if moves == self.fewest(state) && !self.is_outdone(state, moves) {
                self.step_from(state, moves);
            }
        }
        None
    }

    pub fn fewest(&self, state: State) -> u64 {
        self.fewest[state.car.index()][state.hole as usize]
    }

    /// A cheaper state at this cell is cheaper by two or more, which pays for a corner.
    fn is_outdone(&self, State { car, hole }: State, moves: u64) -> bool {
        [hole.clockwise(), hole.anticlockwise()].iter().any(|&side| {
            self.fewest(State { car, hole: side }) < moves
                && self.block.is_open_at(self.block.step(car, hole), side)
        })
    }

    fn step_from(&mut self, State { car, hole }: State, moves: u64) {
        for side in [hole.clockwise(), hole.opposite(), hole.anticlockwise()] {
            match self.slide(car, side) {
                Some(next) if moves + CHEAPEST_STEP < self.fewest(next) => {
                    let detour = self.detours.length(car, hole, side);
                    self.offer(next, moves + u64::from(detour) + 1);
                }
                _ => {}
            }
        }
    }

    /// The state after a slide, unless it hits a pillar or returns to the start, which never helps.
    fn slide(&self, car: Cell, side: Side) -> Option<State> {
        let (car, hole) = (self.block.step(car, side), side.opposite());
        (self.block.is_open(car) && car != self.start).then_some(State { car, hole })
    }

    fn offer(&mut self, state: State, moves: u64) {
        if moves < self.fewest(state) {
            self.fewest[state.car.index()][state.hole as usize] = moves;
            let total = moves + self.least_to_go(state);
            self.queue.push(Reverse(Candidate::pack(total, state)));
        }
    }

    fn least_to_go(&self, state: State) -> u64 {
        CHEAPEST_STEP * u64::from(self.to_exit[state.car.index()])
    }
}

#[test]
fn a_candidate_has_room_for_both_its_parts_on_the_largest_lot() {
    // A route passes each state at most once, and no step, nor the estimate for a cell, costs more
    // than the number of states.
    let states = 4 * (u64::from(crate::lot::MAX_SIDE) + 2).pow(2);
    assert!(states <= 1 << STATE_BITS && states * (states + 1) < 1 << (64 - STATE_BITS));
}
