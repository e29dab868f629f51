use std::collections::BTreeSet;

fn main() {
    let input = std::io::stdin().lines().next().unwrap().unwrap();
    let capacity: Vec<u32> = input.split(' ').map(|word| word.parse().unwrap()).collect();
    let (mut pending, mut seen) = (vec![[0, 0, capacity[2]]], BTreeSet::new());
    while let Some(levels) = pending.pop() {
        if seen.insert(levels) {
            pending.extend((0..9).map(|pour| {
                let (from, to, mut next) = (pour / 3, pour % 3, levels);
                let litres = levels[from].min(capacity[to] - levels[to]);
                next[from] -= litres;
                next[to] += litres;
                next
            }));
        }
    }
    seen.iter().rev().filter(|levels| levels[0] == 0).for_each(|levels| print!("{} ", levels[2]));
}
