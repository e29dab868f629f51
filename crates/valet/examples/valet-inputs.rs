//! Makes up and shrinks lots for `scripts/judge.sh --stress`.

#[path = "../tests/lots/mod.rs"]
#[allow(dead_code)] // The rest is for the tests.
mod lots;

use bfs_core::validator::{self, Validate};
use lots::Plan;
use std::process::ExitCode;
use test_support::stress::{self, Input, Rng};
use valet::Lot;

const JUDGES_LIMIT: usize = Lot::LIMIT as usize;
const LARGEST_SIDE_DRAWN: usize = 10;

impl Input for Plan {
    fn read(text: &str) -> Option<Plan> {
        let exact = validator::legal::<Lot>(text)?.to_string();
        let rows = Vec::from_iter(exact.lines().skip(1).map(str::as_bytes));
        let columns = rows[0].len();
        let car = rows.concat().iter().position(|&cell| cell == b'X')?;
        let plan = Plan::new(rows.len(), columns, |row, column| rows[row][column] != b'#');
        Some(Plan { wanted: (car / columns, car % columns), ..plan })
    }

    fn generate(random: &mut Rng, place: u64) -> Plan {
        // One large lot can take a slow program as long as a hundred small ones, so they wait.
        match random.usize(..if place < 1000 { 200 } else { 20 }) {
            0 => lots::varied(random.u64(..), JUDGES_LIMIT),
            1 => {
                let widths = [1, 2, 3, random.usize(4..JUDGES_LIMIT), JUDGES_LIMIT];
                let mut sides = [widths[random.usize(..5)], JUDGES_LIMIT];
                random.shuffle(&mut sides);
                scattered(random, sides)
            }
            2..=4 => lots::varied(random.u64(..), 20),
            _ => small(random),
        }
    }

    fn simpler(&self) -> Vec<Plan> {
        let mut lots = with_lines_removed(self);
        // Cutting a large lot can get stuck, although a small one shows the same fault.
        if self.size()[0] > LARGEST_SIDE_DRAWN {
            let mut random = Rng::with_seed(0);
            let mut fresh = std::iter::repeat_with(|| small(&mut random));
            lots.splice(..0, fresh.by_ref().take(100));
            lots.extend(fresh.take(2000));
        }
        lots.extend(with_cells_changed(self));
        lots
    }

    fn size(&self) -> [usize; 3] {
        let (rows, columns) = (self.open.len(), self.open[0].len());
        let pillars = self.open.iter().flatten().filter(|&&is_open| !is_open).count();
        let clutter = pillars * 2 * JUDGES_LIMIT + self.wanted.0 + self.wanted.1;
        [rows.max(columns).max(LARGEST_SIDE_DRAWN), rows * columns, clutter]
    }
}

/// A lot that `--explain` draws.
fn small(random: &mut Rng) -> Plan {
    if random.usize(..10) == 0 {
        return lots::varied(random.u64(..), LARGEST_SIDE_DRAWN);
    }
    let largest = [4, 6, 6, 8, LARGEST_SIDE_DRAWN][random.usize(..5)];
    let smallest = if random.usize(..8) == 0 { 1 } else { 2 };
    let mut sides = [random.usize(smallest..=largest), random.usize(2..=largest)];
    random.shuffle(&mut sides);
    scattered(random, sides)
}

/// Pillars at random. Half of the time, the car is as far off as it can be with a way out.
fn scattered(random: &mut Rng, [rows, columns]: [usize; 2]) -> Plan {
    let (percent, car) =
        ([0, 10, 15, 20, 25, 35][random.usize(..6)], random.usize(1..rows * columns));
    let is_open = |cell| cell == 0 || cell == car || random.u8(..100) >= percent;
    let open: Vec<bool> = (0..rows * columns).map(is_open).collect();
    let mut plan = Plan::new(rows, columns, |row, column| open[row * columns + column]);
    plan.wanted = (car / columns, car % columns);
    if columns > 1 && plan.open[0][1] && random.bool() {
        return plan.with_far_car();
    }
    plan
}

/// Lots that lack a run of rows or of columns, longest run first.
fn with_lines_removed(plan: &Plan) -> Vec<Plan> {
    let (mut lots, transposed) = (Vec::new(), plan.transposed());
    for count in [32, 16, 8, 4, 3, 2, 1] {
        lots.extend(without_rows(plan, count));
        lots.extend(without_rows(&transposed, count).map(|lot| lot.transposed()));
    }
    lots
}

/// If the car's row goes, the car moves to the row above. The exit is always opened.
#[clippy::msrv = "1.75"] // It is no part of a submission.
fn without_rows(plan: &Plan, count: usize) -> impl Iterator<Item = Plan> + '_ {
    let rows = plan.open.len();
    let firsts = (0..(rows + 1).saturating_sub(count)).rev().step_by(count.div_ceil(2));
    firsts.filter(move |_| count < rows).filter_map(move |first| {
        let (mut open, (row, column)) = (plan.open.clone(), plan.wanted);
        open.drain(first..first + count);
        let row = if row >= first + count { row - count } else { row.min(first.saturating_sub(1)) };
        (open[0][0], open[row][column]) = (true, true);
        ((row, column) != (0, 0)).then_some(Plan { open, wanted: (row, column) })
    })
}

/// Lots with fewer pillars, or with the car a step nearer to the exit.
fn with_cells_changed(plan: &Plan) -> Vec<Plan> {
    let places = (0..plan.open.len()).flat_map(|r| (0..plan.open[0].len()).map(move |c| (r, c)));
    let pillars: Vec<_> = places.filter(|&(row, column)| !plan.open[row][column]).collect();
    let groups = [256, 64, 16, 4, 1].into_iter().flat_map(|count| pillars.chunks(count));
    let cleared = groups.map(|group| {
        let mut open = plan.open.clone();
        group.iter().for_each(|&(row, column)| open[row][column] = true);
        Plan { open, ..*plan }
    });
    let steps = plan.neighbours(plan.wanted).filter(|&place| place != (0, 0));
    cleared.chain(steps.map(|wanted| Plan { open: plan.open.clone(), wanted })).collect()
}

fn main() -> ExitCode {
    stress::main::<Plan>()
}
