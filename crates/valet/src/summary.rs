//! `--summary`: the car's route, and its slides with the detours between them.

use crate::block::exit_block;
use crate::grid::Side;
use crate::picture::{draw, marks, MARGIN};
use crate::plan::{write_answer, Slide};
use crate::stretches::{patterns, side_towards, Pattern, Stretch};
use crate::Lot;
use std::io::{self, Write};

const BRACKET_COLUMNS: usize = 9;

/// Writes the answer line, the lot with the wanted car's route, and a table of its slides. If there is
/// no route, the lot shows the cells from which a car could get out.
///
/// This is for a person to read, and its layout may change. [`explain`](crate::explain()) gives every
/// move, in a form that stays.
pub fn summarize(lot: &Lot, out: &mut dyn Write) -> io::Result<()> {
    let slides = write_answer(lot, out)?;
    if slides.is_empty() {
        writeln!(out, "\n{}", draw_ways_out(lot))?;
        return writeln!(out, "A car could get out from each cell marked *, and from no other.");
    }
    let picture = draw_route(lot, &slides);
    if slides.len() > 1 {
        let has_a_crossing = picture.contains('+');
        let key = if has_a_crossing { " A + is a cell that it passes twice." } else { "" };
        writeln!(out, "The arrows lead from X to the exit.{key}")?;
    }
    writeln!(out, "\n{picture}")?;
    if slides.len() == 1 {
        return writeln!(out, "X slides straight to the exit.");
    }
    let walk = slides[0].moves - 1;
    let plural = if walk == 1 { "" } else { "s" };
    writeln!(
        out,
        "The hole first walks {walk} move{plural} to X. Each later slide needs a detour round X."
    )?;
    write_table(lot, &patterns(lot, &slides), out)
}

fn write_table(lot: &Lot, patterns: &[Pattern], out: &mut dyn Write) -> io::Result<()> {
    let has_brackets = patterns.iter().any(|pattern| pattern.times > 1);
    if has_brackets {
        writeln!(out, "The rows in a bracket repeat in turn.")?;
    }
    let width = if has_brackets { BRACKET_COLUMNS } else { 0 };
    writeln!(out, "\n  Detour  Slide        {:width$}X is at    Moves so far", "")?;
    for pattern in patterns {
        let (last, others) = pattern.stretches.split_last().expect("a pattern has a stretch");
        for (place, stretch) in others.iter().enumerate() {
            writeln!(out, "{}{}", cells(stretch), if place == 0 { '\\' } else { '|' })?;
        }
        let bracket =
            if others.is_empty() { String::new() } else { format!("/ x {}", pattern.times) };
        let [row, column] = lot.grid.position(pattern.end);
        let at = format!("({row},{column})");
        writeln!(out, "{}{bracket:width$}{at:9}  {:>12}", cells(last), pattern.moves)?;
    }
    Ok(())
}

/// The first two columns of a row.
fn cells(stretch: &Stretch) -> String {
    let detour = stretch.detour.map_or("-".to_string(), |moves| moves.to_string());
    let slide = match stretch.slides {
        1 => heading(stretch.side).to_string(),
        count => format!("{} x {count}", heading(stretch.side)),
    };
    format!("  {detour:>6}  {slide:11}  ")
}

fn draw_route(lot: &Lot, slides: &[Slide]) -> String {
    let grid = &lot.grid;
    let mut marks = marks(grid, lot.wanted, grid.exit());
    for pair in slides.windows(2) {
        let mark = &mut marks[pair[0].to.index()];
        *mark = if *mark == 'c' { arrow(side_towards(grid, pair[0].to, pair[1].to)) } else { '+' };
    }
    draw(grid, &marks, MARGIN)
}

/// A car gets out from the exit's block, and from beside the exit, which may be outside that block.
fn draw_ways_out(lot: &Lot) -> String {
    let grid = &lot.grid;
    let block = exit_block(grid, grid.exit()).expect("the exit is in its own block");
    let in_block = grid.cells().filter(|&cell| block.is_open(cell));
    let mut marks = marks(grid, lot.wanted, grid.exit());
    for cell in in_block.chain(grid.neighbours(grid.exit())) {
        if marks[cell.index()] == 'c' {
            marks[cell.index()] = '*';
        }
    }
    draw(grid, &marks, MARGIN)
}

fn heading(side: Side) -> &'static str {
    match side {
        Side::East => "east",
        Side::South => "south",
        Side::West => "west",
        Side::North => "north",
    }
}

fn arrow(side: Side) -> char {
    match side {
        Side::East => '>',
        Side::South => 'v',
        Side::West => '<',
        Side::North => '^',
    }
}
