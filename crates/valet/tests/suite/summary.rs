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
    assert_eq!(parts[0].contains('+'), parts[1].contains('+'), "the key for +");
    if answer == 1 {
        assert_eq!((parts[0], parts[2]), ("1", "X slides straight to the exit.\n"));
        return Some(1);
    }
    assert_eq!(parts[2].contains("bracket"), parts[3].contains('/'), "the key for brackets");
    let first_walk = parts[2].split(' ').nth(4).unwrap();
    let mut previous = None;
    let mut pattern = Vec::new();
    for line in parts[3].lines().skip(1) {
        let (stretch, rest) = line.split_at("  Detour  Slide        ".len());
        let words = Vec::from_iter(stretch.split_whitespace());
        let (detour, heading, count) = match words[..] {
            ["-", heading] if moves == 0 => (first_walk, heading, "1"),
            [detour, heading] => (detour, heading, "1"),
            [detour, heading, "x", count] => (detour, heading, count),
            _ => panic!("{line}"),
        };
        assert_ne!(previous.replace((words[0], heading)), Some((words[0], heading)), "not folded");
        pattern.extend(vec![(detour, heading); count.parse().unwrap()]);
        let (times, at, so_far) = match Vec::from_iter(rest.split_whitespace())[..] {
            ["\\" | "|"] => continue,
            ["/", "x", times, at, so_far] => (times.parse().unwrap(), at, so_far),
            [at, so_far] => (1, at, so_far),
            _ => panic!("{line}"),
        };
        for (detour, heading) in std::mem::take(&mut pattern).repeat(times) {
            let (ahead, arrow) = match heading {
                "east" => ((car.0, car.1 + 1), b'>'),
                "south" => ((car.0 + 1, car.1), b'v'),
                "west" => ((car.0, car.1 - 1), b'<'),
                "north" => ((car.0 - 1, car.1), b'^'),
                _ => panic!("{line}"),
            };
            let length = walk(&plan, hole, ahead, car);
            assert!(
                detour.parse() == Ok(length),
                "the brute force's detour is {length}, and the solver's row is\n{line}"
            );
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
        compare(
            "the moves of a shortest solution",
            || lot.clone(),
            || replay(&lot),
            fewest_moves(plan),
        )
    });
}

#[test]
fn the_summary_of_every_stored_case_replays() {
    for case in stored_cases("valet") {
        assert_eq!(replay(&case.input), case.answer.parse().ok(), "{}", case.name);
    }
}

/// The lot, with a `*` wherever the brute force gets a car out.
fn ways_out(plan: &Plan) -> String {
    let mut picture = String::new();
    for (row, line) in plan.to_string().lines().skip(1).enumerate() {
        let gets_out = |column| {
            fewest_moves(&Plan { open: plan.open.clone(), wanted: (row, column) }).is_some()
        };
        let mark = |(column, mark)| if mark == 'c' && gets_out(column) { '*' } else { mark };
        picture += &format!("  {}\n", String::from_iter(line.char_indices().map(mark)));
    }
    picture.trim_end().into()
}

#[test]
fn an_impossible_lot_marks_each_cell_from_which_a_car_could_get_out() {
    let mut plans = Vec::new();
    for (rows, columns) in [(1, 4), (4, 1), (2, 5), (5, 2), (3, 4), (4, 3)] {
        let cells = rows * columns;
        for pillars in (0..1 << cells).step_by(2) {
            let is_open = |cell: usize| pillars >> cell & 1 == 0;
            for car in (1..cells).filter(|&cell| is_open(cell)) {
                let plan = Plan::new(rows, columns, |row, column| is_open(row * columns + column));
                plans.push(Plan { wanted: (car / columns, car % columns), ..plan });
            }
        }
    }
    plans.retain(|plan| fewest_moves(plan).is_none());
    assert!(plans.len() > 10_000, "{}", plans.len());
    sweep("valet, impossible lots", &plans, |plan| {
        let lot = plan.to_string();
        let picture = || summary(&lot).split("\n\n").nth(1).unwrap().to_string();
        compare("the cells from which a car gets out", || lot.clone(), picture, ways_out(plan))
    });
}

#[test]
fn thousands_of_lines_become_a_page() {
    assert!(summary(&testdata("valet/car-goes-away-from-the-exit.in")).lines().count() < 60);
}

#[test]
fn an_open_lots_staircase_is_one_bracket_of_two_rows() {
    let mut lot =
        format!("50 50\n{}", format!("{}\n", "c".repeat(50)).repeat(50)).replacen('c', ".", 1);
    lot.replace_range(lot.len() - 2.., "X\n");
    let text = summary(&lot);
    let table = text.split("\n\n").last().unwrap();
    assert!(table.lines().count() == 5 && table.contains("/ x 48 "), "{table}");
    assert!(include_str!("../../README.md").contains(table), "{table}");
}

#[test]
fn the_readme_shows_the_summaries_of_its_worked_lots() {
    for ending in ["c#######cc\nc##cc###c#\nccccXcccc#", "c#######cX\nc##cc###c#\nccccccccc#"] {
        let text = summary(&format!("5 10\n.cccc#ccc#\nc###ccc#c#\n{ending}"));
        assert!(include_str!("../../README.md").contains(&text), "{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_summary_that_fits_in_place_of_a_long_explanation() {
    use test_support::summaries::*;
    assert_only_a_long_explanation_becomes_a_summary(
        &crate::SOLVER,
        ["2 3\n.cX\nccc", "3 3\n.cc\nccc\nccX"],
        true,
    );
    let tall = format!("40 1\n.\n{}X", "c\n".repeat(38));
    assert_eq!(on_terminal(&crate::SOLVER, "--summary", &tall), summary(&tall));
    assert_eq!(on_terminal(&crate::SOLVER, "--explain", &tall).lines().count(), 2);
    let cut = assert_stored_cases_fit(&crate::SOLVER, |line| {
        line.starts_with("  ") && line[2..].chars().all(|it| ".c#X<>^v+".contains(it))
    });
    assert!(cut > 0);
}
