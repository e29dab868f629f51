//! Puts a maze in any notation into the form that the drivers read: a digit for each cell, and a
//! space between rows. `[[1,4],[0,0],[2,3]]` becomes `14 00 23`.

use bfs_core::judge::Judge;
use cart_move::Maze;

fn digits(maze: &Maze) -> String {
    let word = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<String>();
    maze.rows().iter().map(word).collect::<Vec<_>>().join(" ")
}

fn main() -> std::process::ExitCode {
    Judge::new("cart-move", digits).run()
}
