//! Folding the wanted car's slides: first those that repeat in a row, then those that repeat in turn.

use crate::grid::{Cell, Grid, Side, SIDES};
use crate::plan::Slide;
use crate::Lot;

/// A longer pattern is harder to read than its rows are.
const LONGEST_PATTERN: usize = 12;

/// Slides in a row that go the same way, each after a detour of the same length.
#[derive(Clone, Copy, PartialEq)]
pub struct Stretch {
    /// `None` for the first slide, as a walk and no detour comes before it.
    pub detour: Option<u64>,
    pub side: Side,
    pub slides: usize,
}

/// Stretches that are made in turn, a number of times.
pub struct Pattern {
    pub stretches: Vec<Stretch>,
    pub times: usize,
    /// Where the car ends, and the moves so far.
    pub end: Cell,
    pub moves: u64,
}

pub fn patterns(lot: &Lot, slides: &[Slide]) -> Vec<Pattern> {
    let all = stretches(lot, slides);
    let mut patterns = Vec::new();
    let mut rest = &all[..];
    let mut slides_made = 0;
    while !rest.is_empty() {
        let (length, times) = best_repeat(rest);
        let (folded, after) = rest.split_at(length * times);
        slides_made += folded.iter().map(|stretch| stretch.slides).sum::<usize>();
        let Slide { to: end, moves } = slides[slides_made - 1];
        patterns.push(Pattern { stretches: folded[..length].to_vec(), times, end, moves });
        rest = after;
    }
    patterns
}

pub fn side_towards(grid: &Grid, from: Cell, to: Cell) -> Side {
    SIDES.into_iter().find(|&side| grid.step(from, side) == to).expect("a slide is one step")
}

fn stretches(lot: &Lot, slides: &[Slide]) -> Vec<Stretch> {
    let side = side_towards(&lot.grid, lot.wanted, slides[0].to);
    let mut stretches = vec![Stretch { detour: None, side, slides: 1 }];
    for pair in slides.windows(2) {
        let side = side_towards(&lot.grid, pair[0].to, pair[1].to);
        let detour = Some(pair[1].moves - pair[0].moves - 1);
        match stretches.last_mut() {
            Some(last) if last.side == side && last.detour == detour => last.slides += 1,
            _ => stretches.push(Stretch { detour, side, slides: 1 }),
        }
    }
    stretches
}

/// The length and the number of times of the opening pattern that saves the most rows.
fn best_repeat(stretches: &[Stretch]) -> (usize, usize) {
    let mut best = (1, 1);
    let mut most_saved = 0;
    for length in 2..=LONGEST_PATTERN.min(stretches.len() / 2) {
        let pattern = &stretches[..length];
        let times = stretches.chunks(length).take_while(|&chunk| chunk == pattern).count();
        let saved = length * (times - 1);
        if saved > most_saved {
            best = (length, times);
            most_saved = saved;
        }
    }
    best
}
