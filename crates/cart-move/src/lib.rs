//! cart-move: the fewest turns that take two carts to their goals, when neither may cross its own
//! trail.
//!
//! ```
//! assert_eq!(cart_move::solution(&[[1, 4], [0, 0], [2, 3]]), Ok(3));
//!
//! let maze: cart_move::Maze = "[[4,1,2,3]]".parse()?;
//! assert_eq!(cart_move::solve(&maze), 0);
//! # Ok::<(), bfs_core::scan::InputError>(())
//! ```
//!
//! The crate's README gives the method, and why it is right.

mod carts;
mod cells;
mod explain; // not submitted
mod maze;
mod notation;
mod rows; // not submitted
mod validator; // not submitted

pub use crate::explain::{explain, summarize}; // not submitted
pub use crate::maze::{Maze, MazeError};

use crate::carts::Carts;
use bfs_core::judge::Judge;
use bfs_core::search::breadth_first;

/// The original judge calls a function, so the program uses stdin and stdout.
pub const JUDGE: Judge<Maze> = Judge::new("cart-move", |maze| solve(maze).to_string());

/// The judge's function: [`solve`] for a maze given as rows of cells, or why it is illegal.
pub fn solution<Row: AsRef<[i32]>>(maze: &[Row]) -> Result<u32, MazeError> {
    Maze::from_rows(maze).map(|maze| solve(&maze))
}

/// The fewest turns until both carts are on their goals, or 0 if that can't be done.
pub fn solve(maze: &Maze) -> u32 {
    let start = Carts::start(maze);
    // Stopping one turn early saves the last layer, which is often the largest.
    breadth_first([start], carts::first_visits(), |carts| carts.turns(maze))
        .find(|(carts, _)| carts.can_both_park(maze))
        .map_or(0, |(_, turns)| turns + 1)
}
