use crate::lots::{varied, Plan};
use crate::oracle::fewest_moves;
use std::collections::VecDeque;
use test_support::project::{stored_cases, testdata};
use test_support::sweep::{compare, sweep};

type Place = (usize, usize);

fn summary(lot: &str) -> String {
    let mut text = Vec::new();
    valet::summarize(&lot.parse().unwrap(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The hole's fewest moves round the car.
fn walk(plan: &Plan, from: Place, to: Place, car: Place) -> u64 {
    let mut is_seen = plan.table(false);
    let mut queue = VecDeque::from([(from, 0)]);
    loop {
        let (place, moves) = queue.pop_front().expect("the hole can't get there");
        if place == to {
            return moves;
        }
        if place != car && !std::mem::replace(&mut is_seen[place.0][place.1], true) {
            queue.extend(plan.neighbours(place).map(|next| (next, moves + 1)));
        }
    }
}

/// Plays a summary's table, checks its picture against that, and returns the moves.
fn replay(lot: &str) -> Option<u64> {
    let text = summary(lot);
    let parts = Vec::from_iter(text.split("\n\n"));
    let answer: u64 = text.lines().next().unwrap().parse().ok()?;
    let mut picture: Vec<Vec<u8>> = lot.lines().skip(1).map(Vec::from).collect();
    let columns = picture[0].len();
    let plan = Plan::new(picture.len(), columns, |row, column| picture[row][column] != b'#');
    let start = picture.concat().iter().position(|&mark| mark == b'X').unwrap();
    let (mut car, mut hole, mut moves) = ((start / columns, start % columns), (0, 0), 0);
    let first_walk = parts[2].split(' ').nth(4).unwrap();
    let mut previous = None;
    for line in parts[3].lines().skip(1) {
        let words = Vec::from_iter(line.split_whitespace());
        let (detour, heading, count, at, so_far) = match words[..] {
            ["-", heading, at, so_far] if moves == 0 => (first_walk, heading, "1", at, so_far),
            [detour, heading, at, so_far] => (detour, heading, "1", at, so_far),
            [detour, heading, "x", count, at, so_far] => (detour, heading, count, at, so_far),
            _ => panic!("{line}"),
        };
        assert_ne!(previous.replace((words[0], heading)), Some((words[0], heading)), "not folded");
        for _ in 0..count.parse().unwrap() {
            let (ahead, arrow) = match heading {
                "east" => ((car.0, car.1 + 1), b'>'),
                "south" => ((car.0 + 1, car.1), b'v'),
                "west" => ((car.0, car.1 - 1), b'<'),
                "north" => ((car.0 - 1, car.1), b'^'),
                _ => panic!("{line}"),
            };
            let length = walk(&plan, hole, ahead, car);
            assert_eq!(detour.parse(), Ok(length), "{line}");
            let mark = &mut picture[car.0][car.1];
            *mark = match *mark {
                b'X' => b'X',
                b'c' => arrow,
                _ => b'+',
            };
            (car, hole, moves) = (ahead, car, moves + length + 1);
        }
        assert_eq!(
            (at, so_far.parse()),
            (&format!("({},{})", car.0 + 1, car.1 + 1)[..], Ok(moves))
        );
    }
    assert_eq!(Vec::from_iter(parts[1].lines().map(|row| row.trim().as_bytes())), picture);
    assert_eq!((car, moves), ((0, 0), answer));
    Some(moves)
}

#[test]
fn summaries_replay_as_shortest_solutions() {
    let mut plans: Vec<_> = (0..300).map(|seed| varied(seed, 16)).collect();
    plans.push(Plan::new(1, 2, |_, _| true));
    sweep("valet, summaries", &plans, |plan| {
        let lot = plan.to_string();
        compare(|| lot.clone(), || replay(&lot), fewest_moves(plan))
    });
}

#[test]
fn the_summary_of_every_stored_case_replays() {
    for case in stored_cases("valet") {
        assert_eq!(replay(&case.input), case.answer.parse().ok(), "{}", case.name);
    }
}

#[test]
fn thousands_of_lines_become_a_page() {
    assert!(summary(&testdata("valet/car-goes-away-from-the-exit.in")).lines().count() < 60);
}

#[test]
fn the_readme_shows_the_summary_of_its_worked_lot() {
    let text = summary("5 10\n.cccc#ccc#\nc###ccc#c#\nc#######cc\nc##cc###c#\nccccXcccc#\n");
    assert!(include_str!("../../README.md").contains(&text), "{text}");
}
