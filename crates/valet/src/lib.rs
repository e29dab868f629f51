//! valet: the fewest moves that bring the wanted car to the exit of a full car park.
//!
//! ```
//! let lot: valet::Lot = "2 3\n.cX\nccc\n".parse()?;
//! assert_eq!(valet::solve(&lot), Some(7));
//! # Ok::<(), bfs_core::scan::InputError>(())
//! ```
//!
//! The crate's README gives the method, and why it is right.

mod block;
mod detour;
mod explain; // not submitted
mod faces;
mod flood;
mod grid;
mod hole;
mod lot;
mod picture; // not submitted
mod plan; // not submitted
mod rings;
mod route;
mod stretches; // not submitted
mod summary; // not submitted
mod validator; // not submitted

pub use crate::explain::explain; // not submitted
pub use crate::lot::Lot;
pub use crate::summary::summarize; // not submitted

use crate::route::Router;
use bfs_core::judge::Judge;

/// The judge reads `valet.in` and writes `valet.out`.
pub const JUDGE: Judge<Lot> = Judge::new("valet", |lot| answer_line(solve(lot))).with_files();

/// The fewest moves that bring the wanted car to the exit, or `None` if it can't get there.
pub fn solve(lot: &Lot) -> Option<u64> {
    if lot.is_beside_exit() {
        return Some(1);
    }
    let block = block::exit_block(&lot.grid, lot.wanted)?;
    let (moves, _) = Router::new(&block, lot.wanted).reach_exit()?;
    Some(moves)
}

fn answer_line(moves: Option<u64>) -> String {
    moves.map_or("imposibil".to_string(), |moves| moves.to_string())
}
