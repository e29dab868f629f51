//! `--summary`: the ways to all amounts as one tree, with each pour once.

use crate::explain::pour_name;
use crate::levels::{first_visits, Levels};
use crate::{answer_line, solve, Jugs};
use bfs_core::paths::PathTree;
use std::io::{self, Write};

/// A state that is still to be written.
struct Pending {
    position: usize,
    parent: usize,
    /// The number that its parent was written under.
    parent_step: usize,
}

/// Writes the answer line, then a numbered list of pours that leads to every amount by a shortest way.
///
/// This is for a person to read, and its layout may change. [`explain`](crate::explain()) gives each
/// way in full, in a form that stays.
pub fn summarize(jugs: &Jugs, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", answer_line(&solve(jugs)))?;
    let tree = PathTree::grow(Levels::start(jugs), first_visits(jugs), |levels| levels.pours(jugs));
    let states: Vec<Levels> = tree.states().collect();
    let children = children_on_the_way_to_amounts(&tree, &states);
    let has_branches = children.iter().any(|children| children.len() > 1);
    let exception = if has_branches { ", unless it names another" } else { "" };
    writeln!(out, "Each pour follows the step above it{exception}.\n")?;

    let step_width = states.len().to_string().len().max("Step".len());
    let width = jugs.capacities[2].to_string().len();
    writeln!(
        out,
        "  {:>step_width$}  Pour   {:>width$} {:>width$} {:>width$}",
        "Step", 'A', 'B', 'C'
    )?;
    // Depth first, so that a way goes on unbroken for as long as it can.
    let mut pending = vec![Pending { position: 0, parent: 0, parent_step: 0 }];
    let mut step = 0;
    while let Some(Pending { position, parent, parent_step }) = pending.pop() {
        if step > parent_step + 1 {
            writeln!(out, "  After step {parent_step}:")?;
        }
        let levels = states[position];
        let pour = if step == 0 { "start".into() } else { pour_name(states[parent], levels) };
        let [a, b, c] = levels.0;
        write!(out, "  {step:>step_width$}  {pour:5}  {a:width$} {b:width$} {c:width$}")?;
        match levels.amount() {
            Some(amount) => writeln!(out, "  gives {amount}")?,
            None => writeln!(out)?,
        }
        for &child in &children[position] {
            pending.push(Pending { position: child, parent: position, parent_step: step });
        }
        step += 1;
    }
    Ok(())
}

/// For each state, those of its children that are an amount or lead to one.
fn children_on_the_way_to_amounts(tree: &PathTree<Levels>, states: &[Levels]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); states.len()];
    for position in (0..states.len()).rev() {
        let is_needed = states[position].amount().is_some() || !children[position].is_empty();
        match tree.parent_of(position) {
            Some(parent) if is_needed => children[parent].push(position),
            _ => {}
        }
    }
    children
}
