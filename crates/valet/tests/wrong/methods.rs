//! The two methods that people write, and the bugs that they put in them.

use crate::rules::Fault::*;
use crate::rules::{forms, Lot, HEADINGS};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

/// A search over every pair of cells for the wanted car and the free cell.
pub fn every_pair(lot: &Lot) -> Option<u64> {
    let jumps = HEADINGS.map(|heading| forms(heading).map(JumpsWanted).contains(&lot.fault));
    let mut seen = vec![
        false;
        if lot.fault == KeyJoinsDigits {
            50_000_000
        } else {
            (lot.rows.max(lot.columns)).pow(4)
        }
    ];
    let mut queue = VecDeque::from([(lot.wanted, 0, 0)]);
    while let Some((car, hole, moves)) = queue.pop_front() {
        if car == 0 || lot.fault == ExitIsOneAway && [1, lot.columns].contains(&car) {
            return Some(moves + u64::from(car != 0));
        }
        if std::mem::replace(&mut seen[key(lot, car, hole)], true) {
            continue;
        }
        for (heading, [by_wanted, by_other]) in lot.slides[hole].into_iter().enumerate() {
            let by_wanted = by_wanted.filter(|&(source, _)| source == car);
            let by_other = by_other.filter(|&(source, _)| source != car || jumps[heading]);
            for (car, slide) in [(hole, by_wanted), (car, by_other)] {
                match slide {
                    Some((hole, cost)) if cost == 0 || lot.fault == DepthFirst => {
                        queue.push_front((car, hole, moves + cost));
                    }
                    Some((hole, cost)) => queue.push_back((car, hole, moves + cost)),
                    None => {}
                }
            }
        }
    }
    None
}

fn key(lot: &Lot, car: usize, hole: usize) -> usize {
    let place = |cell| [cell / lot.columns, cell % lot.columns];
    let digits = || [car, hole].into_iter().flat_map(place);
    match lot.fault {
        KeyIsCar => car,
        KeyIsHole => hole,
        KeyJoinsDigits => digits().fold(0, |key, n| key * if n < 10 { 10 } else { 100 } + n),
        KeyStrideIsRows => digits().fold(0, |key, n| key * lot.rows + n),
        KeyHasBits(bits) => (car * lot.slides.len() + hole) % (1 << bits),
        _ => car * lot.slides.len() + hole,
    }
}

/// Dijkstra's search, in which the free cell is always beside the wanted car.
pub fn four_states(lot: &Lot) -> Option<u64> {
    let mut done = HashSet::new();
    let mut marks = vec![false; lot.slides.len()];
    let mut heap = BinaryHeap::from([Reverse((0, lot.wanted, 0))]);
    let key = |car, hole| (car, if lot.fault == KeyIsCell { 0 } else { hole });
    while let Some(Reverse((moves, car, hole))) = heap.pop() {
        if car == 0 {
            return Some(moves);
        }
        if lot.fault != SettlesOnPush && !done.insert(key(car, hole)) {
            continue;
        }
        if lot.fault != KeepsMarks {
            marks.fill(false);
        }
        for (side, trip) in trips(lot, car, hole, moves == 0, &mut marks) {
            if lot.fault != SettlesOnPush || done.insert(key(side, car)) {
                heap.push(Reverse((moves + trip + 1, side, car)));
            }
        }
    }
    None
}

/// The cells beside the car that the free cell can reach, and the moves that each takes.
fn trips(
    lot: &Lot,
    car: usize,
    hole: usize,
    is_first: bool,
    marks: &mut [bool],
) -> Vec<(usize, u64)> {
    let beside = |cell: usize| lot.slides[cell].into_iter().filter_map(|[slide, _]| Some(slide?.0));
    if lot.fault == DetoursAreOpenLots && !is_first {
        return beside(car)
            .map(|side| (side, if side + hole == 2 * car { 4 } else { 2 }))
            .collect();
    }
    let wanted = if is_first && lot.fault == TakesNearestSide { 1 } else { beside(car).count() };
    let may_cross = is_first && lot.fault == FirstTripCrossesCar;
    let (mut queue, mut found) = (VecDeque::from([(hole, 0)]), Vec::new());
    let sides = lot.slides[car].map(|[slide, _]| Some(slide?.0));
    marks[hole] = true;
    while let Some((cell, moves)) = queue.pop_front().filter(|_| found.len() < wanted) {
        if sides.contains(&Some(cell)) {
            found.push((cell, moves));
        }
        if is_first || lot.fault != DetoursEndAt(moves) {
            for next in beside(cell).filter(|&next| next != car || may_cross) {
                if !std::mem::replace(&mut marks[next], true) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    found
}
