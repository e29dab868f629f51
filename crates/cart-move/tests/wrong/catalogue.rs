//! Wrong solutions, each a plain search with one fault.

mod rules;
#[clippy::msrv = "1.75"] // It is no part of a submission.
mod searches;

use rules::Fault::{self, *};
use rules::{Cart, Heading, Maze, Moves, HEADINGS};
use std::process::ExitCode;
use test_support::catalogue::{self, Solution};

fn one_sided_forms() -> Vec<Moves> {
    let headings = HEADINGS.into_iter().chain([Heading::Across, Heading::Upright, Heading::Any]);
    headings
        .flat_map(|heading| [Cart::Both, Cart::Red, Cart::Blue].map(|cart| Moves(cart, heading)))
        .collect()
}

fn solution(fault: Fault, search: fn(&Maze) -> i32) -> Solution {
    Solution::new(fault, move |input| search(&Maze::read(input, fault)).to_string())
}

fn wrong_solutions() -> Vec<Solution> {
    let rules = [
        NeverMoves,
        CrossesWalls,
        WrapsRound,
        ShunsTheEdge,
        Revisits,
        ReturnsToStart,
        LeavesGoal,
        SharesCell,
        EntersParkedCart,
        Swaps,
        NeverFollows,
        ShunsOthersTrail,
        ShunsOthersStart,
        ShunsOthersGoal,
    ];
    let mut faults: Vec<Fault> =
        one_sided_forms().into_iter().flat_map(|form| rules.map(|rule| rule(form))).collect();
    for cart in [Cart::Both, Cart::Red, Cart::Blue] {
        faults.extend(
            [Waits, KeyLacksTrail, TrailHasEightBits, TrailStrideIsRows, KeyHasOnlyStart]
                .map(|slip| slip(cart)),
        );
    }
    faults.extend([
        EndsWhenParked(Cart::Red),
        EndsWhenParked(Cart::Blue),
        SwapsGoals,
        AssumesSquare,
        AnswersMinusOne,
    ]);
    faults.extend([KeyIsPlacesAndTurn, KeyMergesTrails, GivesUpAfter(8), GivesUpAfter(11)]);
    let mut slips = vec![TakesFirstWay, ClearsBothArrivals, PrunesOneTooEarly];
    slips.extend(
        [Cart::Both, Cart::Red, Cart::Blue]
            .into_iter()
            .flat_map(|cart| [KeepsTrail(cart), KeepsArrival(cart)]),
    );

    let broad = faults.into_iter().map(|fault| solution(fault, searches::breadth_first));
    broad.chain(slips.into_iter().map(|slip| solution(slip, searches::backtracking))).collect()
}

fn main() -> ExitCode {
    catalogue::main("cart-move", &wrong_solutions())
}

#[test]
fn the_stored_cases_fail_every_wrong_solution() {
    let right =
        [searches::breadth_first, searches::backtracking].map(|search| solution(Faultless, search));
    catalogue::assert_all_are_caught("cart-move", &right, &wrong_solutions());
}
