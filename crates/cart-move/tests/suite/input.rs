use crate::oracle::any_maze;
use crate::SOLVER;
use cart_move::{solution, solve, Maze};
use proptest::prelude::*;
use test_support::seeded;

#[test]
fn every_notation_gives_the_same_answer() {
    for input in [
        "[ [ 1 , 4 ] ,\n\t[0,\n0]\n,[2, 3\n]\n]",
        "[[1,4,],[0,0,],[2,3,],],",
        "{{1,4},{0,0},{2,3}};",
        "{\n  {1, 4},\n  {0, 0},\n  {2, 3},\n}\n",
        "1 4\n0 0\n2 3\n",
        "3 2\r\n\r\n1 4\r\n0 0\r\n2 3",
    ] {
        SOLVER.assert_accepted(input, "3\n");
    }
}

#[test]
fn a_first_line_that_looks_like_a_size_may_be_a_row() {
    SOLVER.assert_accepted("3 2\n1 4\n0 0\n0 0\n", "1\n");
}

#[test]
fn bad_mazes_are_refused() {
    for (input, line, expected, found) in [
        ("[[1,4],\n[0],\n[2,3]]", 2, "a row of 2, like the first", "a row of 1"),
        ("[[1,4],[0,0,\n0],\n[2,3]]", 2, "a row of 2, like the first", "a row of 3"),
        ("[[1,4],\n[],\n[2,3]]", 2, "1 to 4 cells in a row", "none"),
        ("[[1,2,3,4,0]]", 1, "the end of the row after 4 cells", "'0'"),
        ("[[1],[2],[3],[4],[0]]", 1, "the end of the maze after 4 rows", "'['"),
        ("[[1,4],[0,\n1\n],[2,3]]", 2, "one red start (1)", "a second"),
        ("[[1,4],[\n4,\n0],[2,3]]", 2, "one blue goal (4)", "a second"),
        ("[[1,4],\n[0,3]]", 2, "a blue start (2) by now", "none"),
        ("\n[]", 2, "a red start (1) by now", "none"),
        ("[[1,4],[0,6],[2,3]]", 1, "a cell from 0 to 5", "'6'"),
        ("[[1,4],[0,O],[2,3]]", 1, "a cell from 0 to 5", "'O'"),
        ("[[1,4],[0,,0],[2,3]]", 1, "a cell from 0 to 5", "','"),
        ("[[1 4],[2 3]]", 1, "',' or ']'", "'4'"),
        ("[[1,4][2,3]]", 1, "',' or ']'", "'['"),
        ("[[1,4],[2,3]", 1, "',' or ']'", "the end of the input"),
        ("[[1,4],{2,3}]", 1, "'['", "'{'"),
        ("[1,4,2,3]", 1, "'['", "'1'"),
        ("[[1,4],[2,3]]]", 1, "the end of the input", "']'"),
        ("[[1,4],[2,3]];", 1, "the end of the input", "';'"),
        ("{{1,4},{2,3}},;", 1, "the end of the input", "';'"),
        ("maze = [[1,4],[2,3]]", 1, "'[', '{' or a row of numbers", "'maze'"),
        ("1 0 4\n2 3\n", 2, "a row of 3, like the first", "a row of 2"),
        ("1 4\n0 0\n0\n2 3\n", 3, "a row of 2, like the first", "a row of 1"),
        ("1 4\n2 3\n0 0\n0 0\n0 0", 5, "the end of the maze after 4 rows", "'0'"),
        ("2 3\n1 0 4\n2 3\n", 3, "a row of 3", "the end of the line"),
        ("2 3\n1 0 4 0\n2 3 0\n", 2, "the end of a row of 3", "'0'"),
        ("3 3\n1 0 4\n2 3 0\n", 4, "row 3 of 3", "the end of the input"),
        ("3 2\n1 4\n2 3\n", 4, "row 3 of 3", "the end of the input"),
        ("2 3\n1 0 4\n2 3 0\n0 0 0", 4, "the end of the input", "'0'"),
        ("5 1\n1\n2\n3\n4\n0", 1, "a number of rows from 1 to 4", "'5'"),
        ("1 5\n1 2 3 4 0", 1, "a number of columns from 1 to 4", "'5'"),
    ] {
        SOLVER.assert_refused(input, &format!("line {line}: expected {expected}, found {found}"));
    }
}

#[test]
fn text_after_the_size_is_not_a_row() {
    SOLVER.assert_refused("1 4 x\n1 2 3 4", "line 1: expected a cell from 0 to 5, found 'x'");
}

#[test]
fn solution_names_the_row_at_fault() {
    let mazes: [(&[&[i32]], &str); 7] = [
        (&[], "row 1: expected a red start (1) by now, found none"),
        (&[&[1, 2], &[4, 0]], "row 2: expected a red goal (3) by now, found none"),
        (&[&[1, 2], &[3, 4], &[0, -1]], "row 3: expected a cell from 0 to 5, found -1"),
        (&[&[1, 2], &[3, 4, 0]], "row 2: expected a row of 2, like the first, found a row of 3"),
        (&[&[1, 2, 3, 4, 0]], "row 1: expected 1 to 4 cells in a row, found more"),
        (&[&[1], &[2], &[3], &[4], &[0]], "row 5: expected at most 4 rows, found a fifth"),
        (&[&[1, 2], &[3, 3]], "row 2: expected one red goal (3), found a second"),
    ];
    for (maze, message) in mazes {
        assert_eq!(solution(maze).unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded::cases(1000))]

    #[test]
    fn any_maze_reads_the_same_in_each_notation(maze in any_maze()) {
        let nested = format!("{maze:?}");
        let plain = nested.replace("],", "\n").replace(['[', ']', ','], "");
        let sized = format!("{} {}\n{plain}", maze.len(), maze[0].len());
        for text in [nested, plain, sized] {
            let turns = text.parse::<Maze>().map(|maze| solve(&maze));
            prop_assert_eq!(turns, Ok(solution(&maze).unwrap()), "{}", text);
        }
    }
}
