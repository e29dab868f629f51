//! `--explain`: every move of a shortest solution.

use crate::block::exit_block;
use crate::grid::{Cell, Grid, SIDES};
use crate::hole::Walker;
use crate::route::{Router, State};
use crate::{answer_line, Lot};
use bfs_core::dense::DenseSet;
use bfs_core::paths::shortest_path;
use std::io::{self, Write};
use std::iter::successors;

const LARGEST_SIDE_DRAWN: u32 = 10;

/// Writes the answer line, then each move, or else one line on why there is no solution.
///
/// A lot of at most 10 by 10 is drawn after each move. Memory does not grow with the moves.
pub fn explain(lot: &Lot, out: &mut dyn Write) -> io::Result<()> {
    let plan = plan(lot);
    writeln!(out, "{}", answer_line(plan.as_ref().map(|&(moves, _)| moves)))?;
    let stops = match plan {
        Some((_, stops)) => stops,
        None => return writeln!(out, "{}", obstacle(lot)),
    };
    let grid = &lot.grid;
    let (mut car, mut hole) = (lot.wanted, grid.exit());
    for stop in stops {
        for source in hole_path(grid, hole, stop, car).into_iter().skip(1).chain([car]) {
            let ([from_row, from_column], [row, column]) =
                (grid.position(source), grid.position(hole));
            writeln!(out, "({from_row},{from_column})->({row},{column})")?;
            if source == car {
                car = hole;
            }
            hole = source;
            if grid.rows.max(grid.columns) <= LARGEST_SIDE_DRAWN {
                draw(grid, car, hole, out)?;
            }
        }
    }
    Ok(())
}

/// The answer, and the cells that the wanted car slides into, in order.
fn plan(lot: &Lot) -> Option<(u64, Vec<Cell>)> {
    if lot.is_beside_exit() {
        return Some((1, vec![lot.grid.exit()]));
    }
    let block = exit_block(&lot.grid, lot.wanted)?;
    let mut router = Router::new(&block, lot.wanted);
    let (moves, last) = router.reach_exit()?;
    let back = successors(Some(last), |&state| previous(&block, &mut router, state));
    let mut stops: Vec<Cell> = back.map(|state| state.car).collect();
    stops.reverse();
    Some((moves, stops))
}

/// The state before this one on a cheapest route. Working it out here spares the solver from
/// recording it. The first state has none, since no state has the car on its start.
fn previous(block: &Grid, router: &mut Router, state: State) -> Option<State> {
    let (car, ahead) = (block.step(state.car, state.hole), state.hole.opposite());
    let moves = router.fewest(state);
    let mut candidates = SIDES.into_iter().map(|hole| State { car, hole });
    candidates.find(|&before| {
        let so_far = router.fewest(before);
        before.hole != ahead
            && so_far < moves
            && so_far + u64::from(router.detours.length(car, before.hole, ahead)) + 1 == moves
    })
}

fn hole_path(grid: &Grid, from: Cell, to: Cell, car: Cell) -> Vec<Cell> {
    let mut seen = DenseSet::new(grid.cells().len());
    let is_new = |cell| cell != car && grid.is_open(cell) && seen.insert(cell.index());
    shortest_path(from, is_new, |cell| grid.neighbours(cell), |cell| cell == to)
        .expect("no one cell cuts a block in two")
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

fn draw(grid: &Grid, car: Cell, hole: Cell, out: &mut dyn Write) -> io::Result<()> {
    for row in 1..=grid.rows {
        let mark = |column| match grid.cell(row, column) {
            cell if cell == car => 'X',
            cell if cell == hole => '.',
            cell if grid.is_open(cell) => 'c',
            _ => '#',
        };
        writeln!(out, "  {}", (1..=grid.columns).map(mark).collect::<String>())?;
    }
    Ok(())
}
