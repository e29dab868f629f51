//! A wrong detour may not change a lot's answer, so each is checked on its own.

#[path = "../../tests/lots/mod.rs"]
mod lots;

use super::Detours;
use crate::block::exit_block;
use crate::flood::Flood;
use crate::grid::{Cell, Side, SIDES};
use crate::hole::Walker;
use crate::route::{Router, State};
use crate::Lot;
use lots::Plan;
use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicUsize, Ordering};
use test_support::sweep::{compare, sweep};

const LENGTH: &str = "the length of a detour";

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

/// The car's cell, and the two sides of it that a detour joins.
type Detour = (Cell, Side, Side);

/// The excess of each of the `asked` detours that came from a ring measured earlier. They are asked
/// again with every ring at a length that no detour has, which shows in just those.
fn reused_excesses(detours: &Detours, asked: &[Detour]) -> Vec<u32> {
    const TELLTALE: u32 = 1 << 30;
    let block = detours.block;
    let rings = detours.rings.keys().map(|&ring| (ring, TELLTALE)).collect();
    let mut again = Detours { rings, ..Detours::new(Walker::new(block)) };
    let unsearched = asked.iter().filter(|&&(car, from, to)| {
        let [start, end] = [from, to].map(|side| block.step(car, side));
        !detours.searched.contains_key(&[car, start.min(end), start.max(end)])
    });
    unsearched
        .filter_map(|&(car, from, to)| again.length(car, from, to).checked_sub(TELLTALE))
        .collect()
}

fn reuses_with_excess(detours: &Detours, asked: &[Detour]) -> usize {
    reused_excesses(detours, asked).into_iter().filter(|&excess| excess > 0).count()
}

/// The detours that gave a state its cost.
fn taken_by(router: &Router) -> Vec<Detour> {
    let block = router.detours.block;
    let mut detours = Detours::new(Walker::new(block));
    let mut taken = Vec::new();
    for (car, from) in block.cells().flat_map(|car| SIDES.map(|from| (car, from))) {
        let before = router.fewest(State { car, hole: from });
        for to in SIDES.into_iter().filter(|&to| to != from && before < u64::MAX) {
            let after = router.fewest(State { car: block.step(car, to), hole: to.opposite() });
            if after < u64::MAX && after == before + u64::from(detours.length(car, from, to)) + 1 {
                taken.push((car, from, to));
            }
        }
    }
    taken
}

/// Adds the rings measured to `rings`. Returns how many detours reused one with an excess above zero.
fn check_every_detour(plan: &Plan, rings: &AtomicUsize) -> Result<usize, String> {
    let lot: Lot = plan.to_string().parse().unwrap();
    let block = exit_block(&lot.grid, lot.grid.exit()).unwrap();
    let place = |cell| {
        let [row, column] = block.position(cell);
        (row as usize - 1, column as usize - 1)
    };
    let mut detours = Detours::new(Walker::new(&block));
    let mut unflooded = Detours { flood: None, ..Detours::new(Walker::new(&block)) };
    let mut asked = Vec::new();
    for car in block.cells().filter(|&cell| block.is_open(cell)) {
        let sides = SIDES.into_iter().filter(|&side| block.is_open_at(car, side));
        for from in sides.clone() {
            let distances = plain_distances(plan, place(block.step(car, from)), place(car));
            for to in sides.clone().filter(|&to| to != from) {
                let [start, end] = [from, to].map(|side| block.step(car, side));
                let (row, column) = place(end);
                let expected = distances[row][column];
                let name = || format!("{plan}from {from:?} to {to:?} of {:?}", block.position(car));
                compare(
                    LENGTH,
                    name,
                    AssertUnwindSafe(|| detours.length(car, from, to)),
                    expected,
                )?;
                compare(
                    LENGTH,
                    name,
                    AssertUnwindSafe(|| unflooded.length(car, from, to)),
                    expected,
                )?;
                asked.push((car, from, to));
                // Most detours are settled without a search, but the flood must know them all.
                if let Some(flood) = &detours.flood {
                    compare(LENGTH, name, || flood.distance(start, end, car), Some(expected))?;
                }
            }
        }
    }
    rings.fetch_add(detours.rings.len(), Ordering::Relaxed);
    Ok(reuses_with_excess(&detours, &asked))
}

/// Returns how many detours reused a ring with an excess above zero, in solving the lot.
fn solve(plan: &Plan) -> Result<usize, String> {
    let lot: Lot = plan.to_string().parse().unwrap();
    let block = exit_block(&lot.grid, lot.wanted).filter(|_| !lot.is_beside_exit());
    Ok(block.map_or(0, |block| {
        let mut router = Router::new(&block, lot.wanted);
        router.reach_exit();
        reuses_with_excess(&router.detours, &taken_by(&router))
    }))
}

/// Runs `check` on varied lots. A ring must be reused with an excess once for every ten lots.
fn check_lots(
    (count, largest_side): (u64, usize),
    check: impl Fn(&Plan) -> Result<usize, String> + Sync,
) {
    let (seeds, reuses): (Vec<_>, _) = ((0..count).collect(), AtomicUsize::new(0));
    sweep("valet, detours", &seeds, |&seed| {
        reuses.fetch_add(check(&lots::varied(seed, largest_side))?, Ordering::Relaxed);
        Ok(())
    });
    let reuses = reuses.into_inner();
    assert!(reuses * 10 >= seeds.len(), "a ring was reused with an excess only {reuses} times");
}

fn check_detours_of_lots(count: u64, largest_side: usize) {
    let rings = AtomicUsize::new(0);
    check_lots((count, largest_side), |plan| check_every_detour(plan, &rings));
    let rings = rings.into_inner();
    assert!(rings > count as usize, "only {rings} rings were reached");
}

#[test]
fn the_lots_whose_answers_are_checked_reuse_rings_with_an_excess() {
    check_lots(lots::QUICK_CHECK, solve);
}

#[test]
#[ignore = "exhaustive"]
fn the_large_lots_whose_answers_are_checked_reuse_rings_with_an_excess() {
    check_lots(lots::LONG_CHECK, solve);
}

#[test]
fn every_detour_of_corridor_lots_matches_a_plain_search() {
    check_detours_of_lots(2000, 18);
}

#[test]
#[ignore = "exhaustive"]
fn every_detour_of_large_corridor_lots_matches_a_plain_search() {
    check_detours_of_lots(3000, 50);
}

#[test]
fn every_detour_matches_on_both_sides_of_the_floods_largest_size() {
    let mut plans = Vec::new();
    for (long, short) in [(63, 9), (64, 9), (65, 9)] {
        for name in ["open", "ring", "beads", "mazefew", "rand25"] {
            let plan = lots::family(name, long, short, 1).unwrap();
            plans.extend([plan.transposed(), plan]);
        }
    }
    for (rows, columns) in [(64, 64), (64, 65), (65, 64)] {
        plans.push(lots::family("ring", rows, columns, 1).unwrap());
    }
    sweep("valet, detours at the flood's limit", &plans, |plan| {
        let lot: Lot = plan.to_string().parse().unwrap();
        let fits = lot.grid.rows <= 64 && lot.grid.columns <= 64;
        assert_eq!(Flood::new(&lot.grid).is_some(), fits, "whether this is flooded:\n{plan}");
        check_every_detour(plan, &AtomicUsize::new(0))?;
        Ok(())
    });
}

#[test]
fn a_ring_of_beads_is_searched_only_once() {
    let lot: Lot = lots::family("beads", 50, 50, 1).unwrap().to_string().parse().unwrap();
    let block = exit_block(&lot.grid, lot.wanted).unwrap();
    let mut router = Router::new(&block, lot.wanted);
    assert_eq!(router.reach_exit().unwrap().0, 357_017);
    assert_eq!(router.detours.searched.len(), 1);
}

#[test]
fn the_lot_in_the_readme_searches_its_ring_once_and_reuses_it() {
    let text = "5 10\n.cccc#ccc#\nc###ccc#c#\nc#######cc\nc##cc###c#\nccccXcccc#";
    let lot: Lot = text.parse().unwrap();
    let block = exit_block(&lot.grid, lot.wanted).unwrap();
    let mut router = Router::new(&block, lot.wanted);
    assert_eq!(router.reach_exit().unwrap().0, 183);
    assert_eq!(Vec::from_iter(router.detours.searched.values()), [&24]);
    let car = block.cell(5, 4);
    assert_eq!(router.detours.length(car, Side::North, Side::West), 26);
    let asked = [(car, Side::North, Side::West), (block.cell(5, 3), Side::East, Side::West)];
    assert_eq!(reused_excesses(&router.detours, &asked), [2, 0]);
}
