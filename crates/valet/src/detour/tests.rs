//! A wrong detour may not change a lot's answer, so each is checked on its own.

#[path = "../../tests/lots/mod.rs"]
mod lots;
#[path = "../../../bfs-core/tests/solver_support/sweep.rs"]
mod sweep;

use super::Detours;
use crate::block::exit_block;
use crate::grid::SIDES;
use crate::hole::Walker;
use crate::Lot;
use lots::Plan;
use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicUsize, Ordering};
use sweep::{compare, sweep};

/// The oracle: distances from `start` in the whole lot, with the car's cell closed.
fn plain_distances(plan: &Plan, start: (usize, usize), car: (usize, usize)) -> Vec<Vec<u32>> {
    let mut distances = plan.table(u32::MAX);
    distances[start.0][start.1] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in plan.neighbours((row, column)) {
            if (r, c) != car && distances[r][c] == u32::MAX {
                distances[r][c] = distances[row][column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    distances
}

/// Returns the number of rings that were measured.
fn check_every_detour(plan: &Plan) -> Result<usize, String> {
    let lot: Lot = plan.to_string().parse().unwrap();
    let block = exit_block(&lot.grid, lot.grid.exit()).unwrap();
    let place = |cell| {
        let [row, column] = block.position(cell);
        (row as usize - 1, column as usize - 1)
    };
    let mut detours = Detours::new(Walker::new(&block));
    for car in block.cells().filter(|&cell| block.is_open(cell)) {
        let sides = SIDES.into_iter().filter(|&side| block.is_open_at(car, side));
        for from in sides.clone() {
            let distances = plain_distances(plan, place(block.step(car, from)), place(car));
            for to in sides.clone().filter(|&to| to != from) {
                let (row, column) = place(block.step(car, to));
                compare(
                    || format!("{plan}from {from:?} to {to:?} of {:?}", block.position(car)),
                    AssertUnwindSafe(|| detours.length(car, from, to)),
                    distances[row][column],
                )?;
            }
        }
    }
    Ok(detours.rings.len())
}

fn check_lots(count: u64, largest_side: usize) {
    let (seeds, rings): (Vec<_>, _) = ((0..count).collect(), AtomicUsize::new(0));
    sweep("valet, every detour", &seeds, |&seed| {
        let measured = check_every_detour(&lots::varied(seed, largest_side))?;
        rings.fetch_add(measured, Ordering::Relaxed);
        Ok(())
    });
    let rings = rings.into_inner();
    assert!(rings > count as usize, "only {rings} rings were reached");
}

#[test]
fn every_detour_of_corridor_lots_matches_a_plain_search() {
    check_lots(2000, 18);
}

#[test]
#[ignore = "exhaustive"]
fn every_detour_of_large_corridor_lots_matches_a_plain_search() {
    check_lots(3000, 50);
}

#[test]
fn a_ring_of_beads_is_searched_only_once() {
    let lot: Lot = lots::family("beads", 50, 50, 1).unwrap().to_string().parse().unwrap();
    let block = exit_block(&lot.grid, lot.wanted).unwrap();
    let mut router = crate::route::Router::new(&block, lot.wanted);
    assert_eq!(router.reach_exit().unwrap().0, 357_017);
    assert_eq!(router.detours.searched.len(), 1);
}
