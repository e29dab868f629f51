use crate::lots::{family, varied, Plan};
use crate::oracle::fewest_moves;
use crate::SOLVER;
use std::io;
use test_support::project::testdata;
use test_support::solver::success;
use test_support::sweep::{compare, sweep};

/// Plays an explanation under the statement's rules, and returns its number of moves.
fn replay(lot: &str) -> Option<u64> {
    let mut text = Vec::new();
    valet::explain(&lot.parse().unwrap(), &mut text).unwrap();
    let mut lines = std::str::from_utf8(&text).unwrap().lines();
    let answer = lines.next().unwrap();
    if answer == "imposibil" {
        assert_eq!(lines.count(), 1);
        return None;
    }
    let mut board: Vec<Vec<u8>> = lot.lines().skip(1).map(Vec::from).collect();
    let mut moves = 0;
    while let Some(line) = lines.next() {
        let place = |text: &str| {
            let (row, column) = text.split_once(',').unwrap();
            [row, column].map(|number| number.parse::<usize>().unwrap() - 1)
        };
        let inner = line.strip_prefix('(').unwrap().strip_suffix(')').unwrap();
        let (from, to) = inner.split_once(")->(").unwrap();
        let ([row, column], [to_row, to_column]) = (place(from), place(to));
        assert_eq!(row.abs_diff(to_row) + column.abs_diff(to_column), 1, "{line}");
        assert!(board[to_row][to_column] == b'.' && board[row][column] != b'#', "{line}");
        board[to_row][to_column] = std::mem::replace(&mut board[row][column], b'.');
        if board.len() <= 10 && board[0].len() <= 10 {
            for row in &board {
                assert_eq!(lines.next().unwrap().trim().as_bytes(), row, "after {line}");
            }
        }
        moves += 1;
    }
    assert_eq!((board[0][0], answer.parse()), (b'X', Ok(moves)));
    Some(moves)
}

fn check(plan: &Plan) -> Result<(), String> {
    let lot = plan.to_string();
    compare("the moves of a shortest solution", || lot.clone(), || replay(&lot), fewest_moves(plan))
}

#[test]
fn explanations_replay_as_shortest_solutions() {
    let mut plans: Vec<_> = (0..300).map(|seed| varied(seed, 16)).collect();
    for (rows, columns) in [(1, 2), (2, 1), (2, 2), (10, 10), (10, 11), (11, 2)] {
        plans.push(Plan::new(rows, columns, |_, _| true));
    }
    sweep("valet --explain", &plans, check);
}

#[test]
fn the_longest_known_solution_replays() {
    let lot = testdata("valet/largest-answer.in");
    assert_eq!(replay(&lot), Some(1_291_225));
}

/// The moves come to 2 GB of text, so a program that held them could not print the first in 64 MB.
#[test]
#[cfg(target_os = "linux")]
fn a_hundred_million_moves_are_streamed() {
    let directory = tempfile::tempdir().unwrap();
    let lot = family("diagring", 158, 158, 1).unwrap().to_string();
    std::fs::write(directory.path().join("lot"), lot).unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -v 65536 && "$0" --explain lot | head -n 2"#])
        .arg((SOLVER.executable)())
        .current_dir(&directory)
        .output();
    assert!(success(output.unwrap()).starts_with("133416113\n("));
}

#[test]
fn a_failed_write_ends_the_explanation() {
    let lot = family("open", 50, 50, 1).unwrap().to_string();
    let outcome = valet::explain(&lot.parse().unwrap(), &mut &mut [0; 100][..]);
    assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn imposibil_comes_with_its_reason() {
    for (lot, reason) in [("1 3\n.#X", "cut X off"), ("1 3\n.cX", "no cycle")] {
        let text = success(SOLVER.run(&["--explain"], lot));
        assert!(text.starts_with("imposibil\n") && text.contains(reason), "{text}");
    }
}
