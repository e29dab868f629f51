//! mul-tong: the amounts that the third of three jugs can hold while the first is empty.
//!
//! ```
//! let jugs: mul_tong::Jugs = "8 9 10".parse()?;
//! assert_eq!(mul_tong::solve(&jugs), [1, 2, 8, 9, 10]);
//! # Ok::<(), bfs_core::scan::InputError>(())
//! ```
//!
//! The crate's README gives the method, and why it is right.

mod explain; // not submitted
mod jugs;
mod levels;
mod summary; // not submitted
mod validator; // not submitted

pub use crate::explain::explain; // not submitted
pub use crate::jugs::Jugs;
pub use crate::summary::summarize; // not submitted

use crate::levels::Levels;
use bfs_core::judge::Judge;
use bfs_core::search::breadth_first;
use std::fmt::Write;

/// The judge uses stdin and stdout.
pub const JUDGE: Judge<Jugs> = Judge::new("mul-tong", |jugs| answer_line(&solve(jugs)));

/// Every amount that the third jug can hold while the first is empty, in ascending order.
pub fn solve(jugs: &Jugs) -> Vec<u32> {
    let (start, is_new) = (Levels::start(jugs), levels::first_visits(jugs));
    let total = jugs.capacities[2];
    let mut is_possible = vec![false; total as usize + 1];
    breadth_first([start], is_new, |levels| levels.pours(jugs))
        .filter_map(|(levels, _)| levels.amount())
        .for_each(|amount| is_possible[amount as usize] = true);
    (0..=total).filter(|&amount| is_possible[amount as usize]).collect()
}

fn answer_line(amounts: &[u32]) -> String {
    let mut line = String::new();
    for amount in amounts {
        // Writing to a `String` can't fail.
        let _ = write!(line, "{amount} ");
    }
    line.pop();
    line
}
