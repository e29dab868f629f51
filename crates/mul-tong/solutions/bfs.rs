//! mul-tong, by breadth-first search over the three jugs' levels.
//! From each state it tries all six pours, and notes the third level whenever the first is 0.
//! Cost: every pour leaves a jug empty or full, so there are O(C) states, and O(C log C) time.

use std::collections::{BTreeSet, VecDeque};

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let capacity: Vec<u32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();

    let start = [0, 0, capacity[2]];
    let (mut seen, mut pending) = (BTreeSet::from([start]), VecDeque::from([start]));
    let mut amounts = BTreeSet::new();
    while let Some(levels) = pending.pop_front() {
        if levels[0] == 0 {
            amounts.insert(levels[2]);
        }
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let litres = levels[from].min(capacity[to] - levels[to]);
            let mut next = levels;
            next[from] -= litres;
            next[to] += litres;
            if seen.insert(next) {
                pending.push_back(next);
            }
        }
    }
    println!("{}", amounts.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
}
