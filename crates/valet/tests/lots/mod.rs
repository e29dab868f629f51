//! Generated lots, for the tests, the benchmark and `--stress`. It shares no code with the solver.

mod families;
mod plan;

pub use families::{family, FAMILIES};
pub use plan::Plan;

/// The families with long cycles, which are what reaches the solver's ring code.
const CORRIDORS: [&str; 11] = [
    "ring",
    "nested",
    "ladder",
    "mazefew",
    "mazemany",
    "snakering",
    "beads",
    "diagring",
    "bumpy",
    "harp",
    "zigzag",
];

/// How many [`varied`] lots are checked against the oracle, and their largest side.
pub const QUICK_CHECK: (u64, usize) = (600, 22);
/// How many lots the exhaustive tests check, and their largest side.
pub const LONG_CHECK: (u64, usize) = (40_000, 50);

/// A lot of 8 to `largest_side` rows and columns, nine times in ten from a corridor family. A few
/// cells are flipped, and half of the lots are transposed.
pub fn varied(seed: u64, largest_side: usize) -> Plan {
    let mut random = Random(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let names = if random.below(10) > 0 { &CORRIDORS[..] } else { &FAMILIES };
    let name = names[random.below(names.len())];
    let [rows, columns] = [(); 2].map(|()| 8 + random.below(largest_side - 7));
    let mut plan = family(name, rows, columns, seed).unwrap();
    // A new pillar often breaks the only cycle, so most flips open a cell.
    for _ in 0..random.below(16) {
        let (row, column) = (random.below(rows), random.below(columns));
        plan.open[row][column] = !plan.open[row][column] || random.below(8) > 0;
    }
    plan.open[0][0] = true;
    plan.wanted = match (random.below(rows), random.below(columns)) {
        (0, 0) => plan.wanted,
        (row, column) if plan.open[row][column] => (row, column),
        _ => plan.wanted,
    };
    plan.open[plan.wanted.0][plan.wanted.1] = true;
    if random.below(2) == 0 {
        return plan;
    }
    plan.transposed()
}

/// Knuth's MMIX generator. The recorded answers depend on its exact sequence.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}
