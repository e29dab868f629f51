//! Wrong solutions, each one of the two published methods with one fault.

mod methods;
mod rules;

use rules::Fault::{self, *};
use rules::{Car, Heading, Lot, Moves, HEADINGS};
use std::process::ExitCode;
use test_support::catalogue::{self, Solution};

fn solution(fault: Fault, method: fn(&Lot) -> Option<u64>) -> Solution {
    Solution::new(fault, move |input| match (method(&Lot::read(input, fault)), fault) {
        (None, SpellsImpossible) => "imposibile".to_string(),
        (None, _) => "imposibil".to_string(),
        (Some(moves), InfinityIs(limit)) if moves >= limit => "imposibil".to_string(),
        (Some(moves), CountHasBits(bits)) => (moves % (1 << bits)).to_string(),
        (Some(moves), _) => moves.to_string(),
    })
}

fn wrong_solutions() -> Vec<Solution> {
    let mut faults =
        vec![ExitIsOneAway, SwapsSides, SpellsImpossible, KeyIsCar, KeyIsHole, KeyJoinsDigits];
    faults.extend([
        KeyStrideIsRows,
        KeyHasBits(16),
        KeyHasBits(22),
        TableEndsAtRow49,
        TableEndsAtColumn49,
        DepthFirst,
    ]);
    for heading in HEADINGS.into_iter().chain([Heading::Across, Heading::Upright, Heading::Any]) {
        for car in [Car::Every, Car::Wanted, Car::Others] {
            faults.extend(
                [NeverMoves, MovesFree, WrapsRound, ShunsTheEdge]
                    .map(|rule| rule(Moves(car, heading))),
            );
        }
        faults.extend([SlidesPillars(heading), JumpsWanted(heading)]);
    }
    let mut slips =
        vec![CountHasBits(8), CountHasBits(16), InfinityIs(10_000), InfinityIs(1_000_000)];
    slips.extend([
        DetoursEndAt(4),
        DetoursEndAt(100),
        DetoursEndAt(1000),
        DetoursAreOpenLots,
        KeepsMarks,
    ]);
    slips.extend([KeyIsCell, FirstTripCrossesCar, SettlesOnPush, TakesNearestSide]);

    let plain = faults.into_iter().map(|fault| solution(fault, methods::every_pair));
    plain.chain(slips.into_iter().map(|slip| solution(slip, methods::four_states))).collect()
}

fn main() -> ExitCode {
    catalogue::main("valet", &wrong_solutions())
}

#[test]
fn the_stored_cases_fail_every_wrong_solution() {
    let right =
        [methods::every_pair, methods::four_states].map(|method| solution(Faultless, method));
    catalogue::assert_all_are_caught("valet", &right, &wrong_solutions());
}
