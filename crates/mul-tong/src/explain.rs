//! `--explain`: the pours behind each amount.

use crate::levels::{first_visits, Levels};
use crate::{answer_line, solve, Jugs};
use bfs_core::paths::PathTree;
use std::io::{self, Write};

/// Writes the answer line, then for each amount the fewest pours that reach it.
pub fn explain(jugs: &Jugs, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", answer_line(&solve(jugs)))?;
    let start = Levels::start(jugs);
    let tree = PathTree::grow(start, first_visits(jugs), |levels| levels.pours(jugs));
    let mut ends: Vec<(u32, usize)> = (tree.states().enumerate())
        .filter_map(|(position, levels)| Some((levels.amount()?, position)))
        .collect();
    ends.sort_unstable();
    for (amount, position) in ends {
        let path = tree.path_to(position).expect("the position is one of the tree's own");
        let pours = path.len() - 1;
        let plural = if pours == 1 { "" } else { "s" };
        writeln!(out, "\n{amount} in C after {pours} pour{plural}:")?;
        write_step(out, "start", start)?;
        for pair in path.windows(2) {
            write_step(out, &pour_name(pair[0], pair[1]), pair[1])?;
        }
    }
    Ok(())
}

pub(crate) fn pour_name(Levels(before): Levels, Levels(after): Levels) -> String {
    let mut name = [' ', '-', '>', ' '];
    for (jug, letter) in ['A', 'B', 'C'].into_iter().enumerate() {
        match after[jug].cmp(&before[jug]) {
            std::cmp::Ordering::Less => name[0] = letter,
            std::cmp::Ordering::Greater => name[3] = letter,
            std::cmp::Ordering::Equal => {}
        }
    }
    name.iter().collect()
}

fn write_step(out: &mut dyn Write, step: &str, Levels([a, b, c]): Levels) -> io::Result<()> {
    writeln!(out, "  {step:5}  {a} {b} {c}")
}
