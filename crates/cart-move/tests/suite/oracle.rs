//! A brute force: list each cart's ways to its goal on its own, then try every pair of them.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

pub type Place = (usize, usize);

pub fn find(maze: &[Vec<i32>], mark: i32) -> Place {
    let in_row =
        |(row, cells): (usize, &Vec<i32>)| Some((row, cells.iter().position(|&c| c == mark)?));
    maze.iter().enumerate().find_map(in_row).unwrap()
}

/// Every way from `start` to `start + 2`, its goal, that neither meets a wall nor crosses itself.
pub fn ways(maze: &[Vec<i32>], start: i32) -> Vec<Vec<Place>> {
    fn extend(maze: &[Vec<i32>], goal: i32, way: &mut Vec<Place>, ways: &mut Vec<Vec<Place>>) {
        let (r, c) = way[way.len() - 1];
        if maze[r][c] == goal {
            return ways.push(way.clone());
        }
        for next in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            let cell = maze.get(next.0).and_then(|row| row.get(next.1));
            if matches!(cell, Some(0..=4)) && !way.contains(&next) {
                way.push(next);
                extend(maze, goal, way, ways);
                way.pop();
            }
        }
    }
    let (mut way, mut ways) = (Vec::with_capacity(16), Vec::new());
    way.push(find(maze, start));
    extend(maze, start + 2, &mut way, &mut ways);
    ways
}

/// Whether carts that take these ways, and then wait at their ends, never meet or swap.
pub fn get_along(red: &[Place], blue: &[Place]) -> bool {
    let at = |turn: usize| [red, blue].map(|way| way[turn.min(way.len() - 1)]);
    (1..red.len().max(blue.len())).all(|turn| {
        let [red, blue] = at(turn);
        red != blue && at(turn - 1) != [blue, red]
    })
}

pub fn fewest_turns(maze: &[Vec<i32>]) -> u32 {
    let (reds, blues) = (ways(maze, 1), ways(maze, 2));
    let mut best = None;
    for red in &reds {
        for blue in &blues {
            let turns = red.len().max(blue.len()) - 1;
            if best.map_or(true, |best| turns < best) && get_along(red, blue) {
                best = Some(turns);
            }
        }
    }
    best.unwrap_or(0) as u32
}

pub fn any_maze() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let shapes =
        vec![(1, 4), (4, 1), (2, 3), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4), (4, 4), (4, 4)];
    select(shapes).prop_flat_map(|(rows, columns)| {
        let fillers = [vec![0; 12], vec![5; 5]].concat();
        subsequence(fillers, rows * columns - 4)
            .prop_map(|fillers| [fillers, vec![1, 2, 3, 4]].concat())
            .prop_shuffle()
            .prop_map(move |cells| cells.chunks(columns).map(<[i32]>::to_vec).collect())
    })
}
