use crate::lots::{family, varied, Plan, FAMILIES, LONG_CHECK, QUICK_CHECK};
use crate::oracle::fewest_moves;
use crate::SOLVER;
use proptest::collection::vec;
use proptest::prelude::*;
use test_support::project::{table, testdata};
use test_support::seeded;
use test_support::sweep::{compare, compare_with, sweep};

fn solve(plan: &Plan) -> Option<u64> {
    valet::solve(&plan.to_string().parse().unwrap())
}

fn check_against_oracle(plan: &Plan) -> Result<(), String> {
    compare("the fewest moves", || plan.to_string(), || solve(plan), fewest_moves(plan))
}

/// Returns the number of lots checked.
fn check_every_lot(most_cells: usize) -> usize {
    let mut layouts = Vec::new();
    for rows in 1..=most_cells {
        for columns in 1..=most_cells / rows {
            layouts.extend((1..rows * columns).map(|car| (rows, columns, car)));
        }
    }
    let choices = |rows: usize, columns: usize| 0..1usize << (rows * columns - 2);
    sweep("valet, every small lot", &layouts, |&(rows, columns, car)| {
        let mut plan = Plan::new(rows, columns, |_, _| true);
        plan.wanted = (car / columns, car % columns);
        choices(rows, columns).try_for_each(|pillars| {
            let cells = plan.open.iter_mut().flatten().enumerate();
            let others = cells.filter(|&(cell, _)| cell != 0 && cell != car);
            for (bit, (_, open)) in others.enumerate() {
                *open = pillars >> bit & 1 == 0;
            }
            check_against_oracle(&plan)
        })
    });
    layouts.iter().map(|&(rows, columns, _)| choices(rows, columns).len()).sum()
}

fn check_varied_lots((count, largest_side): (u64, usize)) {
    let seeds: Vec<_> = (0..count).collect();
    sweep("valet, seeded lots", &seeds, |&seed| check_against_oracle(&varied(seed, largest_side)));
}

#[test]
#[ignore = "exhaustive"]
fn every_lot_of_up_to_20_cells_and_many_large_ones_match_the_oracle() {
    assert_eq!(check_every_lot(20), 44_378_670);
    check_varied_lots(LONG_CHECK);
}

#[test]
fn every_lot_of_up_to_12_cells_matches_the_oracle() {
    assert_eq!(check_every_lot(12), 92_718);
}

#[test]
fn varied_lots_match_the_oracle() {
    check_varied_lots(QUICK_CHECK);
}

#[test]
fn lots_on_both_sides_of_the_floods_largest_size_match_the_oracle() {
    let mut plans = Vec::new();
    for name in FAMILIES {
        for long in 63..=65 {
            let plan = family(name, long, 12, 1).unwrap();
            plans.extend([plan.transposed(), plan]);
        }
    }
    sweep("valet, lots at the flood's limit", &plans, check_against_oracle);
}

#[test]
fn every_family_has_its_recorded_answers() {
    let rows = table("valet-families.tsv");
    let listed = rows.iter().map(|row| (&row[0][..], &row[1][..]));
    assert!(listed.eq(FAMILIES.into_iter().flat_map(|name| [(name, "50"), (name, "158")])));
    sweep("valet, families", &rows, |row| {
        let side = row[1].parse().unwrap();
        let plan = family(&row[0], side, side, row[2].parse().unwrap()).unwrap();
        let name = || format!("{} at {side} by {side}", row[0]);
        compare_with("the table", "the fewest moves", name, || solve(&plan), row[3].parse().ok())
    });
}

#[test]
fn the_families_are_those_in_testdata() {
    for name in FAMILIES {
        let stored = testdata(&format!("valet/family-{name}.in"));
        assert_eq!(family(name, 50, 50, 1).unwrap().to_string(), stored, "{name}");
    }
}

#[test]
fn the_largest_lot_overflows_no_stack() {
    // Corner to corner, an open n by n lot takes 8n - 11 moves, as the sliding puzzle does.
    SOLVER.assert_accepted(family("open", 500, 500, 1).unwrap().to_string(), "3989\n");
}

#[test]
fn an_answer_may_pass_32_bits() {
    // The answer comes from the textbook method, with 64-bit counts.
    SOLVER.assert_accepted(family("diagring", 400, 400, 1).unwrap().to_string(), "5604546065\n");
}

proptest! {
    #![proptest_config(seeded::cases(1000))]

    #[test]
    fn random_lots_match_the_oracle(
        (rows, columns) in (2..=9usize, 2..=9usize),
        open in vec(prop::bool::weighted(0.8), 81),
        car: prop::sample::Index,
    ) {
        let car = 1 + car.index(rows * columns - 1);
        let is_open = |cell| cell == 0 || cell == car || open[cell];
        let mut plan = Plan::new(rows, columns, |row, column| is_open(row * columns + column));
        plan.wanted = (car / columns, car % columns);
        seeded::require(check_against_oracle(&plan))?;
    }
}
