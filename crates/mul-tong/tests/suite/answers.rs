use crate::{oracle, typed, SOLVER};
use proptest::prelude::*;
use test_support::seeded;
use test_support::sweep::{compare, sweep};

fn solve(capacities: [u32; 3]) -> Vec<u32> {
    mul_tong::solve(&typed(capacities).parse().unwrap())
}

fn check_against_oracle(capacities: [u32; 3]) -> Result<(), String> {
    let expected = oracle::amounts(capacities).into_keys().collect();
    compare("the amounts", || typed(capacities), || solve(capacities), expected)
}

fn line(amounts: &[u32]) -> String {
    amounts.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

#[test]
fn all_small_jugs_match_the_oracle() {
    let input = |n: u32| [n / 400 + 1, n / 20 % 20 + 1, n % 20 + 1];
    let inputs: Vec<_> = (0..8000).map(input).collect();
    sweep("mul-tong", &inputs, |&input| check_against_oracle(input));
}

#[test]
fn jugs_past_the_judges_limit_match_the_oracle() {
    for [a, b, c] in [[700, 1001, 1500], [999_900, 1_000_000, 1_000_000], [1_000_000; 3]] {
        let amounts: Vec<_> = oracle::amounts([a, b, c]).into_keys().collect();
        SOLVER.assert_accepted(typed([a, b, c]), &line(&amounts));
    }
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn random_jugs_match_the_oracle(capacities in [1..=1000u32, 1..=1000u32, 1..=1000u32]) {
        seeded::require(check_against_oracle(capacities))?;
    }
}
