use crate::oracle::{any_maze, fewest_turns, find, get_along, ways, Place};
use proptest::prelude::*;
use test_support::seeded::{self, require};
use test_support::sweep::compare;

/// Reads one cart's way from the pictures, and checks its trail, its goal and the walls in each.
fn way_drawn(maze: &[Vec<i32>], pictures: &[&str], cart: usize) -> Vec<Place> {
    let [on, trail, goal] = [*b"Rr3", *b"Bb4"][cart];
    let mut way = Vec::new();
    for picture in pictures {
        let layer = |row: &str| row.split_whitespace().map(|c| c.as_bytes()[cart].into()).collect();
        let drawn: Vec<Vec<i32>> = picture.lines().skip(1).map(layer).collect();
        let at = find(&drawn, on.into());
        let mark = |place: Place| match maze[place.0][place.1] {
            _ if place == at => on,
            _ if way.contains(&place) => trail,
            5 => b'#',
            cell if cell == cart as i32 + 3 => goal,
            _ => b'.',
        };
        let row = |row| (0..maze[0].len()).map(|column| mark((row, column)).into()).collect();
        assert_eq!(drawn, (0..maze.len()).map(row).collect::<Vec<Vec<i32>>>());
        way.push(at);
    }
    way
}

/// Cuts a summary into its pictures, and puts them one below another, as `explain` does.
fn unfolded_summary(maze: &cart_move::Maze) -> String {
    let mut text = Vec::new();
    cart_move::summarize(maze, &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    // A screen also has the command and the prompt.
    assert!(text.lines().count() <= 21 && text.lines().all(|line| line.len() <= 80), "{text}");
    let lines = Vec::from_iter(text.lines());
    let has_a_wall = lines[2..].iter().any(|line| line.contains('#'));
    assert_eq!(lines[1].contains("# wall"), has_a_wall, "{text}");
    let mut unfolded = lines[..2].join("\n").replace("goals;", "goals, # wall;") + "\n";
    for band in lines[2..].split(|line| line.is_empty()).filter(|band| !band.is_empty()) {
        let starts = band[0].match_indices("start").chain(band[0].match_indices("turn"));
        for (start, _) in starts {
            let cut = |line: &str| line[start..].split("   ").next().unwrap().to_string();
            unfolded +=
                &format!("\n{}\n", Vec::from_iter(band.iter().map(|it| cut(it))).join("\n  "));
        }
    }
    unfolded
}

#[test]
fn the_summary_of_every_stored_case_fits_a_screen_and_has_the_same_pictures() {
    let cases = test_support::project::stored_cases("cart-move");
    assert!(cases.iter().any(|case| case.answer == "12"));
    for case in cases {
        let (maze, mut text) = (case.input.parse().unwrap(), Vec::new());
        cart_move::explain(&maze, &mut text).unwrap();
        assert_eq!(unfolded_summary(&maze), String::from_utf8(text).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn the_pictures_replay_as_a_shortest_solution(maze in any_maze()) {
        let mut text = Vec::new();
        cart_move::explain(&format!("{maze:?}").parse().unwrap(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        // So the summary replays too.
        prop_assert_eq!(&unfolded_summary(&format!("{maze:?}").parse().unwrap()), &text);
        let (answer, rest) = text.split_once('\n').unwrap();
        let turns = fewest_turns(&maze);
        let input = || format!("{maze:?}");
        require(compare("the fewest turns", input, || answer.to_string(), turns.to_string()))?;

        let legal_ways = [ways(&maze, 1), ways(&maze, 2)];
        if turns == 0 {
            let reason = match [0, 1].map(|cart| legal_ways[cart].is_empty()) {
                [true, true] => "cut off both",
                [true, false] => "cut off the red",
                [false, true] => "cut off the blue",
                [false, false] => "obstruct each other",
            };
            prop_assert!(
                rest.contains(reason) && rest.lines().count() == 1,
                "the brute force's reason is '{reason}', and the solver's is\n{rest}"
            );
            return Ok(());
        }
        let pictures: Vec<_> = rest.split("\n\n").skip(1).collect();
        require(compare("the count of pictures", input, || pictures.len(), turns as usize + 1))?;
        let drawn = [0, 1].map(|cart| way_drawn(&maze, &pictures, cart));
        for (way, legal_ways) in drawn.iter().zip(legal_ways) {
            let arrival = way.iter().position(|at| way.last() == Some(at)).unwrap();
            prop_assert!(legal_ways.contains(&way[..=arrival].to_vec()), "the brute force has no such way:\n{text}");
            prop_assert!(way[arrival..].iter().all(|&at| at == way[arrival]), "{text}");
        }
        prop_assert!(get_along(&drawn[0], &drawn[1]), "the brute force has these carts collide:\n{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_summary_that_fits_in_place_of_a_long_explanation() {
    use test_support::summaries::*;
    assert_only_a_long_explanation_becomes_a_summary(
        &crate::SOLVER,
        ["[[1,4],[0,0],[2,3]]", "[[2,0,0,1],[0,5,4,0],[0,0,5,5],[0,0,0,3]]"],
        false,
    );
    let cut = assert_stored_cases_fit(&crate::SOLVER, |_| false);
    assert_eq!(cut, 0);
}
