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

    fn edge_and_place(self, jugs: &Jugs) -> (usize, u32) {
        // Every pour leaves some jug empty or full, so one of the first two levels is at an extreme.
        match self.0 {
            [0, b, _] => (0, b),
            [a, b, _] if a == jugs.capacities[0] => (1, b),
            [a, 0, _] => (2, a),
            // The second jug is full or the third empty: either way, b is as high as a allows.
            [a, _, _] => (3, a),
        }
    }
}

/// A visited set, linear in the capacities, as a test that accepts each state once.
pub fn first_visits(jugs: &Jugs) -> impl FnMut(Levels) -> bool + '_ {
    let places = jugs.capacities[2] as usize + 1;
    let mut seen = DenseSet::new(4 * places);
    move |levels| {
        let (edge, place) = levels.edge_and_place(jugs);
        seen.insert(edge * places + place as usize)
    }
}
