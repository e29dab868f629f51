use crate::oracle;
use crate::support::program::{assert_accepted, table};
use crate::support::seeded;
use crate::support::sweep::{compare, sweep};
use proptest::prelude::*;

fn solve([a, b, c]: [u32; 3]) -> Vec<u32> {
    mul_tong::solve(&format!("{a} {b} {c}").parse().unwrap())
}

fn check_against_oracle(capacities: [u32; 3]) -> Result<(), String> {
    let expected = oracle::amounts(capacities).into_keys().collect();
    compare(|| format!("{capacities:?}"), || solve(capacities), expected)
}

fn line(amounts: &[u32]) -> String {
    amounts.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// A row of the census sums up the outputs for one A and every B and C.
fn check_census_row(row: &[String]) -> Result<(), String> {
    let a = row[0].parse().unwrap();
    let mut inputs = (1..=200).flat_map(|b| (1..=200).map(move |c| [a, b, c]));
    let (mut count, mut fnv1a) = (0, 0xcbf2_9ce4_8422_2325_u64);
    for input in inputs.clone() {
        let Ok(amounts) = std::panic::catch_unwind(|| solve(input)) else {
            return Err(format!("a panic on {input:?}"));
        };
        count += amounts.len();
        for byte in line(&amounts).bytes() {
            fnv1a = (fnv1a ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    if [count.to_string(), format!("{fnv1a:016x}")] == row[1..] {
        return Ok(());
    }
    // A hash can't tell which input is wrong, but the oracle can.
    inputs.try_for_each(check_against_oracle)?;
    Err(format!("the oracle and the solver both differ from the census at A = {a}"))
}

#[test]
#[ignore = "exhaustive"]
fn every_judge_input_matches_the_census() {
    let census = table("census.tsv");
    assert!(census.iter().map(|row| row[0].parse()).eq((1..=200).map(Ok)));
    sweep("mul-tong, 8,000,000 inputs", &census, |row| check_census_row(row));
}

#[test]
fn one_row_of_the_census_matches() {
    sweep("mul-tong", &table("census.tsv")[119..120], |row| check_census_row(row));
}

#[test]
fn all_small_jugs_match_the_oracle() {
    let input = |n: u32| [n / 400 + 1, n / 20 % 20 + 1, n % 20 + 1];
    let inputs: Vec<_> = (0..8000).map(input).collect();
    sweep("mul-tong", &inputs, |&input| check_against_oracle(input));
}

#[test]
fn the_largest_jugs_match_the_oracle() {
    for [a, b, c] in [[999_900, 1_000_000, 1_000_000], [1_000_000; 3]] {
        let amounts: Vec<_> = oracle::amounts([a, b, c]).into_keys().collect();
        assert_accepted(format!("{a} {b} {c}"), &line(&amounts));
    }
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn random_jugs_match_the_oracle(capacities in [1..=1000u32, 1..=1000u32, 1..=1000u32]) {
        prop_assert_eq!(check_against_oracle(capacities), Ok(()));
    }
}
