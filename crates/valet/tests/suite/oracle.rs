//! The plain search, over every pair of cells for the wanted car and the free cell.

use crate::lots::Plan;

pub fn fewest_moves(plan: &Plan) -> Option<u64> {
    let width = plan.open[0].len() + 1;
    // A closed column and two closed rows keep every step inside the table.
    let mut open = vec![false; width];
    for row in &plan.open {
        open.extend(row.iter().chain([&false]));
    }
    open.resize(open.len() + width, false);
    let exit = width;
    let start = (exit + plan.wanted.0 * width + plan.wanted.1, exit);
    let mut seen = vec![false; open.len() * open.len()];
    let (mut round, mut next_round) = (vec![start], Vec::new());
    let mut moves = 0;
    while !round.is_empty() {
        moves += 1;
        for (car, free) in round.drain(..) {
            for source in [free + 1, free - 1, free + width, free - width] {
                let car = if source == car { free } else { car };
                if car == exit {
                    return Some(moves);
                }
                if open[source] && !std::mem::replace(&mut seen[car * open.len() + source], true) {
                    next_round.push((car, source));
                }
            }
        }
        std::mem::swap(&mut round, &mut next_round);
    }
    None
}
