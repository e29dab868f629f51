//! A maze as text: `[[1,4],[0,0],[2,3]]`, the same in braces, or plain rows of numbers.

use crate::cells::MAX_SIDE;
use crate::maze::Maze;
use bfs_core::scan::{InputError, Scanner};
use std::str::FromStr;

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Maze, InputError> {
        let mut scanner = Scanner::new(text);
        if !scanner.skip_line_ends() {
            return Err(scanner.expected("a maze"));
        }
        match scanner.peek() {
            Some('[') => nested(scanner, ['[', ']']),
            Some('{') => nested(scanner, ['{', '}']),
            Some('0'..='9') => plain(scanner),
            _ => Err(scanner.expected("'[', '{' or a row of numbers")),
        }
    }
}

fn nested(mut scanner: Scanner, brackets: [char; 2]) -> Result<Maze, InputError> {
    let mut rows = Rows::default();
    list(&mut scanner, brackets, |scanner| {
        rows.start_row(scanner)?;
        list(scanner, brackets, |scanner| rows.read_cell(scanner))
    })?;
    let maze = rows.to_maze(scanner.line())?;
    scanner.skip_line_ends();
    if !scanner.eat(',') && brackets[0] == '{' {
        scanner.eat(';');
    }
    scanner.finish().map(|()| maze)
}

fn list(
    scanner: &mut Scanner,
    [open, close]: [char; 2],
    mut item: impl FnMut(&mut Scanner) -> Result<(), InputError>,
) -> Result<(), InputError> {
    if !scanner.eat(open) {
        return Err(scanner.expected(&format!("'{open}'")));
    }
    loop {
        scanner.skip_line_ends();
        if scanner.eat(close) {
            return Ok(());
        }
        item(scanner)?;
        scanner.skip_line_ends();
        if !scanner.eat(',') && scanner.peek() != Some(close) {
            return Err(scanner.expected(&format!("',' or '{close}'")));
        }
    }
}

/// A first line of two numbers is either the size or a row. A size repeats two of the marks, so
/// at most one reading is legal.
fn plain(scanner: Scanner) -> Result<Maze, InputError> {
    let mut ahead = scanner.clone();
    match [(); 2].map(|()| count_numbers(&mut ahead)) {
        // If both readings fail, the one that got further is likelier to be the one meant.
        [2, 2] => sized(scanner.clone()).or_else(|as_sized| {
            bare(scanner)
                .map_err(|as_bare| std::cmp::max_by_key(as_sized, as_bare, InputError::line))
        }),
        [2, _] => sized(scanner),
        _ => bare(scanner),
    }
}

/// Passes over a line, and counts its numbers.
fn count_numbers(scanner: &mut Scanner) -> usize {
    scanner.skip_line_ends();
    let mut count = 0;
    while scanner.peek().is_some() && scanner.number("a number", 0..=u32::MAX).is_ok() {
        count += 1;
    }
    count
}

fn sized(mut scanner: Scanner) -> Result<Maze, InputError> {
    let height = scanner.number("a number of rows", 1..=MAX_SIDE as u32)?;
    let width = scanner.number("a number of columns", 1..=MAX_SIDE as u32)?;
    let mut rows = Rows::default();
    for row in 1..=height {
        if !scanner.skip_line_ends() {
            return Err(scanner.expected(&format!("row {row} of {height}")));
        }
        rows.start_row(&scanner)?;
        for _ in 0..width {
            if scanner.peek().is_none() {
                return Err(scanner.expected(&format!("a row of {width}")));
            }
            rows.read_cell(&mut scanner)?;
        }
        if scanner.peek().is_some() {
            return Err(scanner.expected(&format!("the end of a row of {width}")));
        }
    }
    let maze = rows.to_maze(scanner.line())?;
    scanner.finish().map(|()| maze)
}

fn bare(mut scanner: Scanner) -> Result<Maze, InputError> {
    let mut rows = Rows::default();
    while scanner.skip_line_ends() {
        rows.start_row(&scanner)?;
        while scanner.peek().is_some() {
            rows.read_cell(&mut scanner)?;
        }
    }
    rows.to_maze(scanner.line())
}

/// The cells read so far, with the lines that an error may have to name.
#[derive(Default)]
struct Rows {
    cells: Vec<Vec<i32>>,
    /// For each row, the line on which it starts, then that of each cell.
    lines: Vec<Vec<usize>>,
}

impl Rows {
    fn start_row(&mut self, scanner: &Scanner) -> Result<(), InputError> {
        if self.cells.len() == MAX_SIDE {
            return Err(scanner.expected("the end of the maze after 4 rows"));
        }
        self.cells.push(Vec::new());
        self.lines.push(vec![scanner.line()]);
        Ok(())
    }

    fn read_cell(&mut self, scanner: &mut Scanner) -> Result<(), InputError> {
        let row = self.cells.len() - 1;
        if self.cells[row].len() == MAX_SIDE {
            return Err(scanner.expected("the end of the row after 4 cells"));
        }
        self.cells[row].push(scanner.number("a cell", 0..=5)? as i32);
        self.lines[row].push(scanner.line());
        Ok(())
    }

    fn to_maze(&self, current_line: usize) -> Result<Maze, InputError> {
        Maze::from_rows(&self.cells).map_err(|error| {
            let lines = self.lines.get(error.row);
            let line = lines.and_then(|lines| lines.get(error.column + 1).or(lines.last()));
            InputError::new(*line.unwrap_or(&current_line), &error.expected, &error.found)
        })
    }
}
