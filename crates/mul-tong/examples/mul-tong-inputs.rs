//! Makes up and shrinks inputs for `scripts/judge.sh --stress`.

use bfs_core::validator::{self, Validate};
use mul_tong::Jugs;
use std::fmt;
use std::process::ExitCode;
use test_support::stress::{self, Input, Rng};

const JUDGES_LIMIT: usize = Jugs::LIMIT as usize;

struct Capacities([usize; 3]);

#[clippy::msrv = "1.75"] // It is no part of a submission.
impl Input for Capacities {
    fn read(text: &str) -> Option<Self> {
        let jugs: Jugs = validator::legal(text)?;
        Some(Capacities(jugs.capacities().map(|litres| litres as usize)))
    }

    fn generate(random: &mut Rng, place: u64) -> Self {
        // A slow program gets through few inputs, so the early ones are mostly small.
        let early = [5, 10, 20, 20, 20, 20, 20, 50, 100, JUDGES_LIMIT];
        let sizes = if place < 1500 { &early[..] } else { &early[6..] };
        let largest = sizes[random.usize(..sizes.len())];
        let mut jugs = [(); 3].map(|()| random.usize(1..=largest));
        let jug = random.usize(..3);
        let (one, other) = (jugs[(jug + 1) % 3], jugs[(jug + 2) % 3]);
        match random.usize(..8) {
            // A tiny jug beside two that are nearly the largest makes the longest searches.
            0 => {
                jugs = jugs.map(|_| largest - random.usize(..3));
                jugs[jug] = random.usize(1..=5);
            }
            1 => jugs[jug] = largest - random.usize(..2),
            // These are about where a pour just fits.
            2 => {
                let edge = [one, one + other, one.abs_diff(other)][random.usize(..3)];
                jugs[jug] = (edge + random.usize(..3)).saturating_sub(1).clamp(1, largest);
            }
            3 => jugs.sort_unstable(),
            4 => jugs[jug] = random.usize(1..=3),
            _ => {}
        }
        Capacities(jugs)
    }

    fn simpler(&self) -> Vec<Self> {
        let mut simpler = Vec::new();
        simpler.extend([8, 4, 3, 2].map(|share| self.0.map(|litres| litres.div_ceil(share))));
        // Jugs that shrink together keep their differences, on which a fault often depends.
        for step in [128, 64, 32, 16, 8, 4, 3, 2, 1] {
            for chosen in (1..8).rev() {
                let cut = |jug: usize| self.0[jug].saturating_sub(step * (chosen >> jug & 1));
                simpler.push([0, 1, 2].map(cut));
            }
        }
        simpler.retain(|jugs| !jugs.contains(&0));
        simpler.into_iter().map(Capacities).collect()
    }

    fn size(&self) -> [usize; 3] {
        [self.0.iter().sum(), 0, 0]
    }
}

impl fmt::Display for Capacities {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        writeln!(f, "{a} {b} {c}")
    }
}

fn main() -> ExitCode {
    stress::main::<Capacities>()
}
