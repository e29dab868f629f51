//! The census sums up the outputs for all the judge's inputs, in one row for each A.

use crate::{oracle, typed};
use std::panic::catch_unwind;
use std::sync::Mutex;
use test_support::cargo::target_dir;
use test_support::project::{table, testdata};
use test_support::sweep::{compare, sweep};

const CENSUS: &str = "mul-tong-census.tsv";

fn shipped_line(capacities: [u32; 3]) -> String {
    mul_tong::JUDGE.output(&typed(capacities).parse().unwrap())
}

fn oracle_line(capacities: [u32; 3]) -> String {
    oracle::amounts(capacities).keys().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

fn inputs(a: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=200).flat_map(move |b| (1..=200).map(move |c| [a, b, c]))
}

/// A, the count of numbers printed, and the FNV-1a hash of all the lines.
fn row(a: u32, line_for: fn([u32; 3]) -> String) -> String {
    let (mut count, mut fnv1a) = (0, 0xcbf2_9ce4_8422_2325_u64);
    for line in inputs(a).map(line_for) {
        count += line.split(' ').count();
        for byte in line.bytes() {
            fnv1a = (fnv1a ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    format!("{a}\t{count}\t{fnv1a:016x}")
}

fn check_rows(all_a: &[u32]) {
    let census = table(CENSUS);
    sweep("mul-tong, the census", all_a, |&a| {
        if catch_unwind(|| row(a, shipped_line)).ok() == Some(census[a as usize - 1].join("\t")) {
            return Ok(());
        }
        // A hash can't tell which input is wrong, but the oracle can.
        inputs(a).try_for_each(|input| {
            compare("the output", || typed(input), || shipped_line(input), oracle_line(input))
        })?;
        Err(format!("the brute force and the solver both differ from the census at A = {a}"))
    });
}

#[test]
fn one_row_of_the_census_matches() {
    check_rows(&[120]);
}

#[test]
#[ignore = "exhaustive"]
fn every_judge_input_matches_the_census() {
    check_rows(&Vec::from_iter(1..=200));
}

/// Leaves the rebuilt file in the target directory.
#[test]
#[ignore = "exhaustive"]
fn the_oracle_rebuilds_the_census() {
    let rows = Mutex::new(vec![String::new(); 200]);
    sweep("mul-tong, rebuilding the census", &Vec::from_iter(1..=200), |&a| {
        let row = row(a, oracle_line);
        rows.lock().unwrap()[a as usize - 1] = row;
        Ok(())
    });
    let rebuilt = format!("a\tamounts\tfnv1a64\n{}\n", rows.into_inner().unwrap().join("\n"));
    let path = target_dir().join(CENSUS);
    std::fs::write(&path, &rebuilt).unwrap();
    assert!(rebuilt == testdata(CENSUS), "{path:?} differs from testdata/{CENSUS}");
}
