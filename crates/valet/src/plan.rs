//! The wanted car's slides in a shortest solution, which both forms of `--explain` start from.

use crate::block::exit_block;
use crate::grid::{Cell, Grid, SIDES};
use crate::hole::Walker;
use crate::route::{Router, State};
use crate::{answer_line, Lot};
use std::io::{self, Write};
use std::iter::successors;

pub struct Slide {
    pub to: Cell,
    /// The moves so far, this one included.
    pub moves: u64,
}

/// Writes the answer line, and returns the slides. If there are none, it adds a line on why.
pub fn write_answer(lot: &Lot, out: &mut dyn Write) -> io::Result<Vec<Slide>> {
    let slides = slides(lot).unwrap_or_default();
    writeln!(out, "{}", answer_line(slides.last().map(|slide| slide.moves)))?;
    if slides.is_empty() {
        writeln!(out, "{}", obstacle(lot))?;
    }
    Ok(slides)
}

fn slides(lot: &Lot) -> Option<Vec<Slide>> {
    if lot.is_beside_exit() {
        return Some(vec![Slide { to: lot.grid.exit(), moves: 1 }]);
    }
    let block = exit_block(&lot.grid, lot.wanted)?;
    let mut router = Router::new(&block, lot.wanted);
    let (_, last) = router.reach_exit()?;
    let back: Vec<State> =
        successors(Some(last), |&state| previous(&block, &mut router, state)).collect();
    let slide = |state: State| Slide { to: state.car, moves: router.fewest(state) };
    Some(back.into_iter().rev().map(slide).collect())
}

/// The state before this one on a cheapest route. Working it out here spares the solver from
/// recording it. The first state has none, since no state has the car on its start.
fn previous(block: &Grid, router: &mut Router, state: State) -> Option<State> {
    let car = block.step(state.car, state.hole);
    let ahead = state.hole.opposite();
    let moves = router.fewest(state);
    let mut candidates = SIDES.into_iter().map(|hole| State { car, hole });
    candidates.find(|&before| {
        let so_far = router.fewest(before);
        before.hole != ahead
            && so_far < moves
            && so_far + u64::from(router.detours.length(car, before.hole, ahead)) + 1 == moves
    })
}

fn obstacle(lot: &Lot) -> &'static str {
    let beside_car = lot.grid.neighbours(lot.wanted);
    let mut walker = Walker::new(&lot.grid);
    let mut reached = walker.walk([lot.grid.exit()], lot.wanted);
    if reached.any(|(cell, _)| beside_car.contains(&cell)) {
        "X shares no cycle with the exit, so the free cell can't keep getting in front of it."
    } else {
        "Pillars cut X off from the exit."
    }
}
