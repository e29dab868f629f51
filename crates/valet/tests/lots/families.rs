//! The families of lots whose answers are recorded in `testdata/valet-families.tsv`.

use super::{Plan, Random};

pub const FAMILIES: [&str; 24] = [
    "open",
    "openside",
    "rand5",
    "rand15",
    "rand25",
    "rand35",
    "lattice",
    "ring",
    "nested",
    "snake2",
    "ladder",
    "maze",
    "mazefew",
    "mazemany",
    "comb",
    "walled",
    "pocket",
    "adjacent",
    "snakering",
    "beads",
    "diagring",
    "bumpy",
    "harp",
    "zigzag",
];

/// A lot of `n` rows and `m` columns, each at least 8, or `None` if there is no such family.
pub fn family(name: &str, n: usize, m: usize, seed: u64) -> Option<Plan> {
    let mut random = Random(seed);
    let lot = |is_open: &mut dyn FnMut(usize, usize) -> bool| Plan::new(n, m, is_open);
    let open_with_car = |wanted| Plan { wanted, ..lot(&mut |_, _| true) };
    let border = |r, c| r == 0 || c == 0 || r == n - 1 || c == m - 1;
    let field = |r| r < n / 4 || r >= n - n / 4;
    let plan = match name {
        "openside" => return Some(open_with_car((0, m - 1))),
        "adjacent" => return Some(open_with_car((0, 1))),
        "walled" => return Some(lot(&mut |r, c| r + c != n + m - 3)),
        "pocket" => return Some(lot(&mut |r, c| r > 1 || c != 1)),
        "open" => lot(&mut |_, _| true),
        "rand5" | "rand15" | "rand25" | "rand35" => {
            let percent = name[4..].parse().ok()?;
            lot(&mut |r, c| random.below(100) >= percent || r.min(c) < 2 && r.max(c) < 12)
        }
        "lattice" => lot(&mut |r, c| r % 2 == 0 || c % 2 == 0),
        "comb" => lot(&mut |r, c| r == 0 || c % 2 == 0),
        "ring" => lot(&mut |r, c| border(r, c)),
        "ladder" => lot(&mut |r, c| border(r, c) || r % 2 == 0 || random.below(m) == 0),
        "snake2" => lot(&mut |r, c| r % 3 < 2 || if r % 6 == 2 { c >= m - 2 } else { c < 2 }),
        "nested" => nested(n, m),
        "maze" => maze(n, m, 0, &mut random),
        "mazefew" => maze(n, m, (n + m) / 4, &mut random),
        "mazemany" => maze(n, m, n * m / 50, &mut random),
        "diagring" => staircases(n, m, seed),
        "snakering" => lot(&mut |r, c| on_serpentine(n, m, 2, r, c)),
        // Beads, bumps and notches keep faces from being convex, and corridors from being plain.
        "beads" => lot(&mut |r, c| {
            let bead = r % 3 == 1 && r < n - 3 && c % 3 != 0 && (4..m - 2).contains(&c);
            bead || on_serpentine(n - 1, m, 3, r, c)
        }),
        "bumpy" => lot(&mut |r, c| {
            let bump = c % 3 == 1 && r % 3 != 1 && (2..n - 2).contains(&r);
            bump || r == 0 || r == n - 1 || c % 3 == 0
        }),
        // Strings between two open fields, which every search round a string floods.
        "harp" => {
            lot(&mut |r, c| field(r) || c % 3 == 0 || c % 3 == 1 && (r == n / 2 || r == n / 2 + 1))
        }
        "zigzag" => lot(&mut |r, c| {
            field(r) || c < m / 4 * 4 && if r % 2 == 1 { c % 4 < 3 } else { c % 4 == r % 4 }
        }),
        _ => return None,
    };
    Some(plan.with_far_car())
}

/// Square corridors, one inside another, with two doors between each and the next.
fn nested(n: usize, m: usize) -> Plan {
    Plan::new(n, m, |r, c| {
        let (from_end, from_side) = (r.min(n - 1 - r), c.min(m - 1 - c));
        let depth = from_end.min(from_side);
        let door = match depth % 4 {
            1 => c == m / 2 && depth == from_end,
            _ => r == n / 2 && depth == from_side,
        };
        depth % 2 == 0 || door && depth < n.min(m) / 2 - 1
    })
}

/// One cycle: to and fro along every `pitch`th row, then home up the first column.
fn on_serpentine(n: usize, m: usize, pitch: usize, r: usize, c: usize) -> bool {
    let last = (((n - 1) / pitch + 1) / 2 * 2 - 1) * pitch;
    let bend = [m - 1, 2][r / pitch % 2];
    r <= last && (c == 0 || r == 0 || r == last || if r % pitch == 0 { c >= 2 } else { c == bend })
}

/// One cycle of diagonal staircases through two thirds of the lot, for the largest answers.
fn staircases(n: usize, m: usize, seed: u64) -> Plan {
    let on_stairs = |r, c| r < n - 2 && c > 1 && (r + c) % 3 != 1;
    let mut plan = Plan::new(n, m, |r, c| c == 0 || r == n - 1 || on_stairs(r, c));
    for (diagonal, turn) in (4..n + m - 3).step_by(3).zip(seed % 2..) {
        let ends = [diagonal.saturating_sub(m - 1), (diagonal - 2).min(n - 3)];
        let row = ends[turn as usize % 2];
        plan.open[row][diagonal - row] = true;
    }
    plan.open[0][1] = true;
    plan.open[n - 2][m - 1] = true;
    plan
}

/// A maze without cycles, then `doors` more openings and, if there are any, a cycle at the exit.
fn maze(n: usize, m: usize, doors: usize, random: &mut Random) -> Plan {
    let rooms = Plan::new((n + 1) / 2, (m + 1) / 2, |_, _| true);
    let mut plan = Plan::new(n, m, |r, c| r + c == 0);
    let mut path = vec![(0, 0)];
    while let Some(&room) = path.last() {
        let unvisited = rooms.neighbours(room).filter(|&(r, c)| !plan.open[2 * r][2 * c]);
        let choices: Vec<_> = unvisited.collect();
        if choices.is_empty() {
            path.pop();
            continue;
        }
        let (r, c) = choices[random.below(choices.len())];
        plan.open[room.0 + r][room.1 + c] = true;
        plan.open[2 * r][2 * c] = true;
        path.push((r, c));
    }
    for _ in 0..doors {
        let row = 2 * random.below((n + 1) / 2);
        plan.open[row][2 * random.below((m - 1) / 2) + 1] = true;
    }
    if doors > 0 {
        plan.open[0][1] = true;
        plan.open[1][..2].fill(true);
    }
    plan
}
