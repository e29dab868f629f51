//! The exit's block, which is all of a lot that matters.
//!
//! Two slides of the car in a row lie on a common cycle. So the car can't leave its biconnected
//! block, and all cells outside the exit's block may as well be pillars.
//!
//! A block is a largest set of open cells that no one cell cuts in two. Here `b` marks the exit's.
//! A car among the `c`s can't pass the corridor, as the hole can't get round it there.
//!
//! ```text
//! b b b # c c
//! b # b c c c
//! b b b # # #
//! ```

use crate::grid::{Cell, Grid, Side, SIDES};

/// A cell on the path of the depth-first search.
struct Visit {
    cell: Cell,
    sides_tried: u8,
    /// The lowest rank next to any cell of this one's subtree.
    lowest: u32,
}

/// The block of the edge east from the exit, if it holds `wanted`. The exit is a corner, so every
/// cycle through it takes that edge. This is Tarjan's search, without recursion.
///
/// A cell's rank is the length of `kept` once it has joined, and 0 until then.
pub fn exit_block(grid: &Grid, wanted: Cell) -> Option<Grid> {
    let mut kept = vec![grid.exit()];
    let mut rank = vec![0; grid.cells().len()];
    rank[grid.exit().index()] = 1;
    let mut path: Vec<Visit> = Vec::new();
    let mut next = grid.step(grid.exit(), Side::East);
    loop {
        if grid.is_open(next) && rank[next.index()] == 0 {
            kept.push(next);
            rank[next.index()] = kept.len() as u32;
            path.push(Visit { cell: next, sides_tried: 0, lowest: kept.len() as u32 });
        }
        let visit = match path.last_mut() {
            Some(visit) => visit,
            None => break,
        };
        if visit.sides_tried < 4 {
            next = grid.step(visit.cell, SIDES[usize::from(visit.sides_tried)]);
            visit.sides_tried += 1;
            if rank[next.index()] != 0 {
                visit.lowest = visit.lowest.min(rank[next.index()]);
            }
        } else if let (Some(child), Some(parent)) = (path.pop(), path.last_mut()) {
            if child.lowest >= rank[parent.cell.index()] {
                // The subtree hangs by its parent alone, so it belongs to other blocks.
                kept.truncate(rank[child.cell.index()] as usize - 1);
            }
            parent.lowest = parent.lowest.min(child.lowest);
        }
    }
    let mut block = Grid::all_pillars(grid.rows, grid.columns);
    kept.into_iter().for_each(|cell| block.open(cell));
    block.is_open(wanted).then_some(block)
}
