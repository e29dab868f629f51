use crate::oracle::{any_maze, fewest_turns};
use cart_move::solution;
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::sync::Mutex;
use test_support::project::table;
use test_support::seeded;
use test_support::sweep::{compare, sweep};

/// The number of mazes for each count of rows, count of columns and answer.
type Census = BTreeMap<[usize; 3], usize>;

/// A shape, and the cells of the four marks, counted row by row.
type Layout = (usize, usize, [usize; 4]);

fn layouts(most_cells: usize) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for (rows, columns) in (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns))) {
        let cells: usize = rows * columns;
        for number in 0..cells.pow(4) {
            let marks = [0, 1, 2, 3].map(|digit| number / cells.pow(digit) % cells);
            if cells <= most_cells && (1..4).all(|k| !marks[..k].contains(&marks[k])) {
                layouts.push((rows, columns, marks));
            }
        }
    }
    layouts
}

/// Returns the answer.
fn check_against_oracle(maze: &[Vec<i32>]) -> Result<u32, String> {
    let turns = fewest_turns(maze);
    compare("the fewest turns", || format!("{maze:?}"), || solution(maze).unwrap(), turns)?;
    Ok(turns)
}

/// Checks the layout with every choice of walls, and returns the answers.
fn check_layout(&(rows, columns, marks): &Layout) -> Result<Vec<u32>, String> {
    let mut maze = vec![vec![0; columns]; rows];
    for (cell, mark) in marks.into_iter().zip(1..) {
        maze[cell / columns][cell % columns] = mark;
    }
    let check_walls = |mut walls: i32| {
        for cell in maze.iter_mut().flatten().filter(|cell| matches!(cell, 0 | 5)) {
            *cell = walls % 2 * 5;
            walls /= 2;
        }
        check_against_oracle(&maze)
    };
    (0..1 << (rows * columns - 4)).map(check_walls).collect()
}

/// Returns the number of mazes checked.
fn check_every_maze(most_cells: usize) -> usize {
    let totals = Mutex::new(Census::new());
    sweep("cart-move, every maze", &layouts(most_cells), |layout| {
        let answers = check_layout(layout)?;
        let mut totals = totals.lock().unwrap();
        for turns in answers {
            *totals.entry([layout.0, layout.1, turns as usize]).or_default() += 1;
        }
        Ok(())
    });
    let mut census = Census::new();
    for row in table("cart-move-census.tsv") {
        let [rows, columns, turns, mazes] = [0, 1, 2, 3].map(|k| row[k].parse().unwrap());
        if rows * columns <= most_cells {
            census.insert([rows, columns, turns], mazes);
        }
    }
    let totals = totals.into_inner().unwrap();
    assert!(
        totals == census,
        "a difference in the mazes for each [rows, columns, answer]\n  \
         the census has {census:?}\n  the solver and the brute force have {totals:?}"
    );
    census.values().sum()
}

#[test]
#[ignore = "exhaustive"]
fn every_maze_matches_the_oracle_and_the_census() {
    assert_eq!(check_every_maze(16), 185_149_320);
}

#[test]
fn mazes_of_up_to_nine_cells_match_the_oracle_and_the_census() {
    assert_eq!(check_every_maze(9), 153_480);
}

proptest! {
    #![proptest_config(seeded::cases(5000))]

    #[test]
    fn random_mazes_match_the_oracle(maze in any_maze()) {
        seeded::require(check_against_oracle(&maze).map(drop))?;
    }
}
