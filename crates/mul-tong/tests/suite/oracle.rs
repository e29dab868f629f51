//! The statement, followed to the letter.

use std::collections::{BTreeMap, HashSet};

pub fn pour(capacities: [u32; 3], mut levels: [u32; 3], from: usize, to: usize) -> [u32; 3] {
    let both = levels[from] + levels[to];
    levels[to] = both.min(capacities[to]);
    levels[from] = both - levels[to];
    levels
}

/// Each amount, with the fewest pours that reach it.
pub fn amounts(capacities: [u32; 3]) -> BTreeMap<u32, usize> {
    let (mut amounts, mut seen) = (BTreeMap::new(), HashSet::new());
    let (mut round, mut pours) = (vec![[0, 0, capacities[2]]], 0);
    while !round.is_empty() {
        for levels in std::mem::take(&mut round) {
            if !seen.insert(levels) {
                continue;
            }
            if levels[0] == 0 {
                amounts.insert(levels[2], pours);
            }
            for from in 0..3 {
                round.extend([1, 2].map(|k| pour(capacities, levels, from, (from + k) % 3)));
            }
        }
        pours += 1;
    }
    amounts
}
