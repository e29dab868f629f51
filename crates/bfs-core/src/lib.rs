//! A breadth-first search, and the input and output that a judge expects.
//!
//! | Job | Modules |
//! |---|---|
//! | Searching | [`search`], and [`paths`] when the way matters too |
//! | Remembering states | [`dense`] for small indices, [`sparse`] for large keys |
//! | Reading input | [`scan`], and [`words`] for more than unsigned numbers |
//! | Being a program | [`judge`] for a judge, [`cli`] for a person, [`validator`] for `judge.sh` |
//!
//! A submission holds only the modules that its solver names. Those must build on Rust 1.63,
//! under every edition.
//!
//! # A grid, searched from several starts
//!
//! A fire starts in each cell marked `*`, and spreads by one cell a minute, but not into walls, `#`.
//! How many cells are burning after some minutes? The input gives the rows, the columns and the
//! minutes, and then the grid.
//!
//! ```
//! use bfs_core::{dense::DenseSet, scan::Scanner, search::breadth_first, words::Words};
//!
//! let mut scanner = Scanner::new("3 4 1\n*.#.\n..#.\n...*\n");
//! // `integer` returns an `i64` within the range, or an error that names the line.
//! let rows = scanner.integer("the rows", 1..=1000)?;
//! let columns = scanner.integer("the columns", 1..=1000)?;
//! let minutes = scanner.integer("the minutes", 0..=1_000_000)?;
//! let mut grid = Vec::new();
//! for _ in 0..rows {
//!     // `marks` returns one row, as a `Vec<char>` of exactly this length.
//!     grid.extend(scanner.marks("a row", ".#*", columns as usize)?);
//! }
//! scanner.finish()?;
//!
//! let index = |(row, column): (i64, i64)| (row * columns + column) as usize;
//! let mut seen = DenseSet::new(grid.len());
//! let is_new = |cell: (i64, i64)| {
//!     let is_inside = (0..rows).contains(&cell.0) && (0..columns).contains(&cell.1);
//!     is_inside && grid[index(cell)] != '#' && seen.insert(index(cell))
//! };
//! let beside = |(row, column)| {
//!     [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
//! };
//!
//! // Every start is at distance 0, so each cell gets its distance from the nearest one.
//! let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
//! let fires = cells.filter(|&cell| grid[index(cell)] == '*');
//! let search = breadth_first(fires, is_new, beside);
//! let burning = search.take_while(|&(_, distance)| i64::from(distance) <= minutes);
//! assert_eq!(burning.count(), 6);
//! # Ok::<(), bfs_core::scan::InputError>(())
//! ```

#[clippy::msrv = "1.70"]
pub mod cli;
mod decode;
pub mod dense;
pub mod judge;
pub mod paths;
pub mod scan;
mod screen;
pub mod search;
pub mod sparse;
#[clippy::msrv = "1.70"]
pub mod validator;
pub mod words;

pub use crate::decode::decode; // not submitted
