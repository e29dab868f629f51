//! `--explain` on a terminal: the car's route, and its slides with the detours between them.

use crate::grid::{Cell, Grid, Side, SIDES};
use crate::plan::{write_answer, Slide};
use crate::Lot;
use std::io::{self, Write};

/// Slides in a row that go the same way, each after a detour of the same length.
struct Stretch {
    detour: u64,
    side: Side,
    slides: usize,
    /// Where the car ends, and the moves so far.
    end: Cell,
    moves: u64,
}

/// Writes the answer line, the lot with the wanted car's route, and a table of its slides.
///
/// This is for a person to read, and its layout may change. [`explain`](crate::explain()) gives every
/// move, in a form that stays.
pub fn summarize(lot: &Lot, out: &mut dyn Write) -> io::Result<()> {
    let slides = write_answer(lot, out)?;
    if slides.is_empty() {
        return Ok(());
    }
    writeln!(out, "The arrows lead from X to the exit. A + is a cell that it passes twice.\n")?;
    draw(lot, &slides, out)?;

    let walk = slides[0].moves - 1;
    let plural = if walk == 1 { "" } else { "s" };
    writeln!(
        out,
        "\nThe hole first walks {walk} move{plural} to X. Each later slide needs a detour round X.\n"
    )?;
    writeln!(out, "  Detour  Slide        X is at    Moves so far")?;
    for (place, stretch) in stretches(lot, &slides).iter().enumerate() {
        let detour = if place == 0 { "-".to_string() } else { stretch.detour.to_string() };
        let slide = match stretch.slides {
            1 => heading(stretch.side).to_string(),
            count => format!("{} x {count}", heading(stretch.side)),
        };
        let [row, column] = lot.grid.position(stretch.end);
        let at = format!("({row},{column})");
        writeln!(out, "  {detour:>6}  {slide:11}  {at:9}  {:>12}", stretch.moves)?;
    }
    Ok(())
}

/// The first slide stands alone, as a walk and no detour comes before it.
fn stretches(lot: &Lot, slides: &[Slide]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut car = lot.wanted;
    let mut moves = 0;
    for slide in slides {
        let side = side_towards(&lot.grid, car, slide.to);
        let detour = slide.moves - moves - 1;
        car = slide.to;
        moves = slide.moves;
        match &mut stretches[..] {
            [_, .., last] if last.side == side && last.detour == detour => {
                last.slides += 1;
                last.end = car;
                last.moves = moves;
            }
            _ => stretches.push(Stretch { detour, side, slides: 1, end: car, moves }),
        }
    }
    stretches
}

fn draw(lot: &Lot, slides: &[Slide], out: &mut dyn Write) -> io::Result<()> {
    let grid = &lot.grid;
    let mut marks: Vec<char> =
        grid.cells().map(|it| if grid.is_open(it) { 'c' } else { '#' }).collect();
    marks[grid.exit().index()] = '.';
    marks[lot.wanted.index()] = 'X';
    for pair in slides.windows(2) {
        let mark = &mut marks[pair[0].to.index()];
        *mark = if *mark == 'c' { arrow(side_towards(grid, pair[0].to, pair[1].to)) } else { '+' };
    }
    for row in 1..=grid.rows {
        let cells = (1..=grid.columns).map(|column| marks[grid.cell(row, column).index()]);
        writeln!(out, "  {}", cells.collect::<String>())?;
    }
    Ok(())
}

fn side_towards(grid: &Grid, from: Cell, to: Cell) -> Side {
    SIDES.into_iter().find(|&side| grid.step(from, side) == to).expect("a slide is one step")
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
