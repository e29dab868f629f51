//! The two searches that people write, and the bugs that they put in them.

use crate::rules::Fault::*;
use crate::rules::{Maze, State};
use std::collections::{HashSet, VecDeque};

pub fn breadth_first(maze: &Maze) -> i32 {
    let (mut queue, mut seen) = (VecDeque::from([(maze.start(), 0)]), HashSet::new());
    while let Some((state, turns)) = queue.pop_front() {
        let parked = [0, 1].map(|cart| state.at[cart] == maze.goals[cart]);
        if parked == [true; 2]
            || (0..2).any(|cart| parked[cart] && maze.slips(EndsWhenParked, cart))
        {
            return turns;
        }
        for mut next in maze.turns(state, parked) {
            for cart in (0..2).filter(|&cart| maze.slips(KeyHasOnlyStart, cart)) {
                next.trails[cart] = maze.start().trails[cart];
            }
            if maze.fault != GivesUpAfter(turns) && seen.insert(key(maze, next, turns)) {
                queue.push_back((next, turns + 1));
            }
        }
    }
    -i32::from(maze.fault == AnswersMinusOne)
}

fn key(maze: &Maze, State { at, trails }: State, turns: i32) -> State {
    let trails = match maze.fault {
        KeyIsPlacesAndTurn => [turns as u32, 0],
        KeyMergesTrails => [trails[0] | trails[1], 0],
        _ => [0, 1].map(|cart| if maze.slips(KeyLacksTrail, cart) { 0 } else { trails[cart] }),
    };
    State { at, trails }
}

/// A depth-first search that changes one state, and undoes each change on the way back.
pub fn backtracking(maze: &Maze) -> i32 {
    let mut search = Backtracking { maze, state: maze.start(), arrived: [false; 2], best: None };
    search.explore(0);
    search.best.unwrap_or(0)
}

struct Backtracking<'a> {
    maze: &'a Maze,
    state: State,
    arrived: [bool; 2],
    best: Option<i32>,
}

impl Backtracking<'_> {
    fn explore(&mut self, turns: i32) {
        let maze = self.maze;
        let margin = i32::from(maze.fault == PrunesOneTooEarly) * 2;
        if turns > 16
            || self.best.is_some_and(|best| turns + margin >= best || maze.fault == TakesFirstWay)
        {
            return;
        }
        if self.arrived == [true; 2] {
            self.best = Some(turns);
            return;
        }
        let (before, had_arrived) = (self.state, self.arrived);
        for next in maze.turns(before, had_arrived) {
            // An earlier branch may have left the state changed.
            if !maze.turns(self.state, self.arrived).iter().any(|still| still.at == next.at) {
                continue;
            }
            self.state.at = next.at;
            for cart in 0..2 {
                self.state.trails[cart] |= next.trails[cart];
                self.arrived[cart] |= next.at[cart] == maze.goals[cart];
            }
            self.explore(turns + 1);
            self.state.at = before.at;
            for (cart, had_arrived) in had_arrived.into_iter().enumerate() {
                if !maze.slips(KeepsTrail, cart) {
                    self.state.trails[cart] = before.trails[cart];
                }
                if !maze.slips(KeepsArrival, cart) {
                    self.arrived[cart] = had_arrived && maze.fault != ClearsBothArrivals;
                }
            }
        }
    }
}
