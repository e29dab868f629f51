//! The input.

use crate::grid::{Cell, Grid};
use bfs_core::scan::{InputError, Scanner};
use std::str::FromStr;

pub const MAX_SIDE: u32 = 500;

/// A valid car park, made by parsing the judge's input.
///
/// It has 1 to 500 rows and columns, one wanted car, and its one free cell at the exit.
#[derive(Clone, Debug)]
pub struct Lot {
    pub(crate) grid: Grid,
    pub(crate) wanted: Cell,
}

impl Lot {
    pub(crate) fn is_beside_exit(&self) -> bool {
        self.grid.neighbours(self.wanted).contains(&self.grid.exit())
    }
}

impl FromStr for Lot {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Lot, InputError> {
        let mut scanner = Scanner::new(text);
        let rows = scanner.number("a number of rows", 1..=MAX_SIDE)?;
        let columns = scanner.number("a number of columns", 1..=MAX_SIDE)?;
        if scanner.peek().is_some() {
            return Err(scanner.expected("the end of the line after the size"));
        }
        let mut grid = Grid::all_pillars(rows, columns);
        let mut wanted = None;
        for row in 1..=rows {
            if !scanner.skip_line_ends() {
                return Err(scanner.expected(&format!("row {row} of {rows}")));
            }
            for column in 1..=columns {
                let cell = grid.cell(row, column);
                let mark = read_mark(&mut scanner, cell == grid.exit(), wanted.is_some())
                    .map_err(|due| scanner.expected(&format!("{due} at ({row},{column})")))?;
                if mark != '#' {
                    grid.open(cell);
                }
                if mark == 'X' || mark == 'x' {
                    wanted = Some(cell);
                }
            }
            if scanner.peek().is_some() {
                let due = format!("the end of the row after column {columns}");
                return Err(scanner.expected(&due));
            }
        }
        let last_row = scanner.line();
        scanner.finish()?;
        let wanted = wanted.ok_or_else(|| InputError::new(last_row, "an 'X' by now", "none"))?;
        Ok(Lot { grid, wanted })
    }
}

/// Reads one cell. The error says what was due.
fn read_mark(scanner: &mut Scanner, is_exit: bool, has_wanted: bool) -> Result<char, &'static str> {
    let mark = scanner.peek().unwrap_or('\n');
    match mark {
        '.' if is_exit => {}
        _ if is_exit => return Err("the free cell '.'"),
        '.' => return Err("no second '.'"),
        'X' | 'x' if has_wanted => return Err("no second 'X'"),
        'c' | 'C' | '#' | 'X' | 'x' => {}
        _ => return Err("'c', '#' or 'X'"),
    }
    scanner.eat(mark);
    Ok(mark)
}
