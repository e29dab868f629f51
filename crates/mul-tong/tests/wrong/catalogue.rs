//! Wrong solutions, each the plain search with one fault.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::process::ExitCode;
use test_support::catalogue::{self, Solution};
use Fault::*;
use Jug::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Jug {
    A,
    B,
    C,
}

const JUGS: [Jug; 3] = [A, B, C];

/// The pours that a fault touches.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pours {
    All,
    From(Jug),
    Into(Jug),
    Only(Jug, Jug),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    #[cfg(test)]
    Faultless,
    // The rules.
    Forgets(Pours),
    Spills(Pours),
    Overfills(Pours),
    OnlyEmpties(Pours),
    OnlyFills(Pours),
    SkipsExactFit(Pours),
    UsesSourcesCapacity(Pours),
    IgnoresTargetsWater(Pours),
    /// The jug that is not poured gets its capacity for its level, as in a published solution.
    FillsBystander(Pours),
    WatchesB,
    SortsCapacities,
    // Keys.
    KeyJoinsDigits(Jug, Jug),
    KeyJoinsAllDigits,
    KeyHasBase(i32),
    KeyIsOnly(Jug),
    // Bounds and widths.
    TableEndsAt199(Jug),
    QueueHolds(usize),
    LevelsAreSignedBytes,
    // Backtracking.
    GivesUpAtDepth(u32),
    StopsWhenAIsEmpty,
    KeepsLastPour,
    // The output.
    SortsAsText,
    OmitsZero,
    OmitsStart,
    AlwaysAddsZero,
}

fn pour(fault: Fault, capacities: [i32; 3], mut levels: [i32; 3], from: Jug, to: Jug) -> [i32; 3] {
    let sides = [Pours::All, Pours::From(from), Pours::Into(to), Pours::Only(from, to)];
    let has = |rule: fn(Pours) -> Fault| sides.map(rule).contains(&fault);
    let (from, to) = (from as usize, to as usize);
    let (water, capacity) =
        (levels[from], capacities[if has(UsesSourcesCapacity) { from } else { to }]);
    let room = capacity - if has(IgnoresTargetsWater) { 0 } else { levels[to] };
    let litres = if has(Overfills) { water } else { water.min(room).max(0) };
    let is_skipped = has(Forgets)
        || has(FillsBystander) && water == 0
        || has(OnlyEmpties) && water > room
        || has(OnlyFills) && water < room
        || has(SkipsExactFit) && water == room;
    if !is_skipped {
        levels[from] -= if has(Spills) { water } else { litres };
        levels[to] += litres;
        if has(FillsBystander) {
            let bystander = 3 - from - to;
            levels[bystander] = capacities[bystander];
        }
    }
    levels
}

fn key(fault: Fault, levels: [i32; 3]) -> String {
    let [a, b, c] = levels;
    match fault {
        KeyJoinsDigits(one, other) => format!("{}{}", levels[one as usize], levels[other as usize]),
        KeyJoinsAllDigits => format!("{a}{b}{c}"),
        KeyHasBase(base) => (a * base + b).to_string(),
        KeyIsOnly(jug) => levels[jug as usize].to_string(),
        FillsBystander(_) => format!("{a} {b}"),
        _ => format!("{a} {b} {c}"),
    }
}

fn solve(fault: Fault, input: &str) -> String {
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut capacities: [i32; 3] = numbers.try_into().unwrap();
    match fault {
        SortsCapacities => capacities.sort_unstable(),
        LevelsAreSignedBytes => capacities = capacities.map(|litres| i32::from(litres as i8)),
        _ => {}
    }
    let (mut seen, mut amounts) = (HashSet::new(), BTreeSet::new());
    let mut queue = VecDeque::from([([0, 0, capacities[2]], 0)]);
    while let Some((mut levels, depth)) = queue.pop_front() {
        let is_lost = fault == QueueHolds(seen.len()) || fault == GivesUpAtDepth(depth);
        if is_lost || !seen.insert(key(fault, levels)) {
            continue;
        }
        assert!(JUGS.iter().all(|&jug| fault != TableEndsAt199(jug) || levels[jug as usize] < 200));
        if levels[usize::from(fault == WatchesB)] == 0 {
            amounts.insert(levels[2]);
        }
        if fault == StopsWhenAIsEmpty && levels[0] == 0 && depth > 0 {
            continue;
        }
        for (from, to) in pairs() {
            let after = pour(fault, capacities, levels, from, to);
            queue.push_back((after, depth + 1));
            if fault == KeepsLastPour {
                levels = after;
            }
        }
    }
    match fault {
        OmitsZero => amounts.remove(&0),
        OmitsStart => amounts.remove(&capacities[2]),
        AlwaysAddsZero => amounts.insert(0),
        _ => false,
    };
    let mut words: Vec<String> = amounts.iter().map(i32::to_string).collect();
    if fault == SortsAsText {
        words.sort();
    }
    words.join(" ")
}

fn pairs() -> [(Jug, Jug); 6] {
    [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)]
}

fn solution(fault: Fault) -> Solution {
    Solution::new(fault, move |input| solve(fault, input))
}

fn faults() -> Vec<Fault> {
    let mut sides = vec![Pours::All];
    sides.extend(JUGS.into_iter().flat_map(|jug| [Pours::From(jug), Pours::Into(jug)]));
    sides.extend(pairs().map(|(from, to)| Pours::Only(from, to)));
    let rules = [
        Forgets,
        Spills,
        Overfills,
        OnlyEmpties,
        OnlyFills,
        SkipsExactFit,
        UsesSourcesCapacity,
        IgnoresTargetsWater,
    ];
    let mut faults: Vec<Fault> =
        sides.into_iter().flat_map(|side| rules.map(|rule| rule(side))).collect();
    faults.extend(pairs().map(|(one, other)| KeyJoinsDigits(one, other)));
    faults.extend(JUGS.into_iter().flat_map(|jug| [KeyIsOnly(jug), TableEndsAt199(jug)]));
    faults.extend([1, 10, 100, 128, 200].map(KeyHasBase));
    faults.extend([QueueHolds(200), QueueHolds(400), GivesUpAtDepth(20), GivesUpAtDepth(200)]);
    faults.push(FillsBystander(Pours::Only(B, C)));
    faults.extend([WatchesB, SortsCapacities, KeyJoinsAllDigits, LevelsAreSignedBytes]);
    faults.extend([
        StopsWhenAIsEmpty,
        KeepsLastPour,
        SortsAsText,
        OmitsZero,
        OmitsStart,
        AlwaysAddsZero,
    ]);
    faults
}

/// Faults that change no answer, so that no case can catch them. The third jug has room for all
/// the water, and a state that one pour misses is reached by others.
fn is_harmless(fault: Fault) -> bool {
    let into_c = |pours| matches!(pours, Pours::Into(C) | Pours::Only(_, C));
    match fault {
        Spills(pours) | Overfills(pours) | IgnoresTargetsWater(pours) => into_c(pours),
        Forgets(Pours::Only(..)) | OnlyFills(Pours::Only(..)) => true,
        OnlyEmpties(Pours::Only(..) | Pours::From(A | B) | Pours::Into(C)) => true,
        SkipsExactFit(Pours::Only(..) | Pours::From(A | B) | Pours::Into(A | C)) => true,
        _ => false,
    }
}

fn wrong_solutions() -> Vec<Solution> {
    faults().into_iter().filter(|&fault| !is_harmless(fault)).map(solution).collect()
}

fn main() -> ExitCode {
    catalogue::main(env!("CARGO_PKG_NAME"), &wrong_solutions())
}

#[test]
fn the_stored_cases_fail_every_wrong_solution() {
    catalogue::assert_all_are_caught(
        env!("CARGO_PKG_NAME"),
        &[solution(Faultless)],
        &wrong_solutions(),
    );
}

#[test]
fn the_harmless_faults_change_no_answer_on_small_jugs() {
    for n in 0..12 * 12 * 12 {
        let input = format!("{} {} {}", n / 144 + 1, n / 12 % 12 + 1, n % 12 + 1);
        let answer = solve(Faultless, &input);
        for fault in faults().into_iter().filter(|&fault| is_harmless(fault)) {
            assert_eq!(solve(fault, &input), answer, "{fault:?} on {input}");
        }
    }
}

#[test]
fn the_published_slip_is_wrong_as_the_published_solution_is() {
    let slip = FillsBystander(Pours::Only(B, C));
    assert_eq!([solve(slip, "3 4 2"), solve(Faultless, "3 4 2")], ["0 1 2", "0 2"]);
}
