//! The states of the search, and the pours between them.

use crate::jugs::Jugs;
use bfs_core::dense::DenseSet;

/// The litres in each jug.
#[derive(Clone, Copy)]
pub struct Levels(pub [u32; 3]);

impl Levels {
    pub fn start(jugs: &Jugs) -> Levels {
        Levels([0, 0, jugs.capacities[2]])
    }

    /// What the third jug holds, if the first is empty.
    pub fn amount(self) -> Option<u32> {
        (self.0[0] == 0).then_some(self.0[2])
    }

    pub fn pours(self, jugs: &Jugs) -> [Levels; 6] {
        [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].map(|(from, to)| {
            let mut after = self.0;
            let litres = after[from].min(jugs.capacities[to] - after[to]);
            after[from] -= litres;
            after[to] += litres;
            Levels(after)
        })
    }

    /// Every pour leaves some jug empty or full, so the states lie on five lines, which cross the
    /// plane of the first two levels. Returns the first line through this state, and the place on it.
    fn line_and_place(self, jugs: &Jugs) -> (usize, u32) {
        let Levels([a, b, _]) = self;
        if a == 0 {
            (0, b)
        } else if a == jugs.capacities[0] {
            (1, b)
        } else if b == 0 {
            (2, a)
        } else if b == jugs.capacities[1] {
            (3, a)
        } else {
            // The third jug is empty: if it were full, `a` would be 0.
            (4, a)
        }
    }
}

/// A visited set, linear in the capacities, as a test that accepts each state once.
pub fn first_visits(jugs: &Jugs) -> impl FnMut(Levels) -> bool + '_ {
    let places = jugs.capacities[2] as usize + 1;
    let mut seen = DenseSet::new(5 * places);
    move |levels| {
        let (line, place) = levels.line_and_place(jugs);
        seen.insert(line * places + place as usize)
    }
}
