//! `--explain`: the maze after each turn of a shortest solution.

use crate::carts::{first_visits, Carts};
use crate::cells::{cell, Cells};
use crate::Maze;
use bfs_core::paths::shortest_path;
use std::io::{self, Write};

const WALL_KEY: &str = ", # wall";
const SCREEN_COLUMNS: usize = 80;
const MARGIN: &str = "  ";

/// The maze at one moment.
struct Picture {
    title: String,
    rows: Vec<String>,
}

/// Writes the answer line, then the maze at the start and after each turn, or else one line on
/// why there is no solution.
pub fn explain(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    for Picture { title, rows } in write_answer(maze, WALL_KEY, out)? {
        writeln!(out, "\n{title}")?;
        for row in rows {
            writeln!(out, "{MARGIN}{row}")?;
        }
    }
    Ok(())
}

/// As [`explain`], but with the turns side by side, so that any solution fits 80 by 24.
///
/// This is for a person to read, and its layout may change.
pub fn summarize(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let has_a_wall = maze.walls != 0;
    let pictures = write_answer(maze, if has_a_wall { WALL_KEY } else { "" }, out)?;
    let widest = pictures.iter().map(|it| it.title.len().max(it.rows[0].len())).max().unwrap_or(0);
    let width = widest + 2 * MARGIN.len();
    for (place, band) in pictures.chunks(SCREEN_COLUMNS / width).enumerate() {
        if place > 0 {
            writeln!(out)?;
        }
        let titles = band.iter().map(|picture| &picture.title);
        writeln!(out, "{}", side_by_side(titles, width))?;
        for row in 0..band[0].rows.len() {
            writeln!(
                out,
                "{}",
                side_by_side(band.iter().map(|picture| &picture.rows[row]), width)
            )?;
        }
    }
    Ok(())
}

fn side_by_side<'a>(texts: impl Iterator<Item = &'a String>, width: usize) -> String {
    let columns: Vec<String> = texts.map(|text| format!("{text:width$}")).collect();
    format!("{MARGIN}{}", columns.concat().trim_end())
}

/// Writes the answer line and the legend, and returns the pictures. If there is no solution, it
/// writes why, and there are none.
fn write_answer(maze: &Maze, wall_key: &str, out: &mut dyn Write) -> io::Result<Vec<Picture>> {
    let start = Carts::start(maze);
    let is_goal = |Carts { red, blue }| red.at == maze.red.goal && blue.at == maze.blue.goal;
    match shortest_path(start, first_visits(), |carts| carts.turns(maze), is_goal) {
        Some(path) => {
            writeln!(out, "{}", path.len() - 1)?;
            let marks = "R B carts, r b their trails, 3 4 their goals";
            writeln!(out, "{marks}{wall_key}; red's mark, then blue's")?;
            Ok(pictures(maze, path))
        }
        None => {
            writeln!(out, "0\n{}", obstacle(maze, start))?;
            Ok(Vec::new())
        }
    }
}

fn pictures(maze: &Maze, path: Vec<Carts>) -> Vec<Picture> {
    let mut pictures = Vec::new();
    let mut red_trail = 0;
    let mut blue_trail = 0;
    for (turn, Carts { red, blue }) in path.into_iter().enumerate() {
        let title = if turn == 0 { "start".to_string() } else { format!("turn {turn}") };
        let red_marks = [(red.at, 'R'), (red_trail, 'r'), (maze.red.goal, '3')];
        let blue_marks = [(blue.at, 'B'), (blue_trail, 'b'), (maze.blue.goal, '4')];
        pictures.push(Picture { title, rows: draw(maze, [red_marks, blue_marks]) });
        red_trail |= red.at;
        blue_trail |= blue.at;
    }
    pictures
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
fn draw(maze: &Maze, carts: [[(Cells, char); 3]; 2]) -> Vec<String> {
    let draw_cell = |here: Cells| {
        let blank = if maze.walls & here != 0 { '#' } else { '.' };
        let [red, blue] = carts.map(|marks| {
            let mark = marks.into_iter().find(|(cells, _)| cells & here != 0);
            mark.map_or(blank, |(_, mark)| mark)
        });
        format!("{red}{blue}")
    };
    let (rows, columns) = maze.size();
    let draw_row = |row| Vec::from_iter((0..columns).map(|column| draw_cell(cell(row, column))));
    (0..rows).map(|row| draw_row(row).join(" ")).collect()
}
