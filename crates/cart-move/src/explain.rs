//! `--explain`: the maze after each turn of a shortest solution.

use crate::carts::{first_visits, Carts};
use crate::cells::{cell, Cells};
use crate::Maze;
use bfs_core::paths::shortest_path;
use std::io::{self, Write};

const LEGEND: &str =
    "R B carts, r b their trails, 3 4 their goals, # wall; red's mark, then blue's";

/// Writes the answer line, then the maze at the start and after each turn, or else one line on
/// why there is no solution.
pub fn explain(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let start = Carts::start(maze);
    let is_goal = |Carts { red, blue }| red.at == maze.red.goal && blue.at == maze.blue.goal;
    let path = match shortest_path(start, first_visits(), |carts| carts.turns(maze), is_goal) {
        Some(path) => path,
        None => return writeln!(out, "0\n{}", obstacle(maze, start)),
    };
    writeln!(out, "{}\n{LEGEND}", path.len() - 1)?;
    let (mut red_trail, mut blue_trail) = (0, 0);
    for (turn, Carts { red, blue }) in path.into_iter().enumerate() {
        match turn {
            0 => writeln!(out, "\nstart")?,
            _ => writeln!(out, "\nturn {turn}")?,
        }
        let red_marks = [(red.at, 'R'), (red_trail, 'r'), (maze.red.goal, '3')];
        let blue_marks = [(blue.at, 'B'), (blue_trail, 'b'), (maze.blue.goal, '4')];
        draw(maze, [red_marks, blue_marks], out)?;
        red_trail |= red.at;
        blue_trail |= blue.at;
    }
    Ok(())
}

fn obstacle(maze: &Maze, Carts { red, blue }: Carts) -> &'static str {
    match (red.options(maze.red.goal), blue.options(maze.blue.goal)) {
        (0, 0) => "Walls cut off both carts from their goals.",
        (0, _) => "Walls cut off the red cart from its goal.",
        (_, 0) => "Walls cut off the blue cart from its goal.",
        _ => "Each cart could reach its goal alone, but they obstruct each other.",
    }
}

/// Gives each cell one character for each cart: the first of that cart's marks that applies.
fn draw(maze: &Maze, carts: [[(Cells, char); 3]; 2], out: &mut dyn Write) -> io::Result<()> {
    let (rows, columns) = maze.size;
    for row in 0..rows {
        write!(out, " ")?;
        for here in (0..columns).map(|column| cell(row, column)) {
            let blank = if maze.open & here == 0 { '#' } else { '.' };
            let [red, blue] = carts.map(|marks| {
                let mark = marks.into_iter().find(|(cells, _)| cells & here != 0);
                mark.map_or(blank, |(_, mark)| mark)
            });
            write!(out, " {red}{blue}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
