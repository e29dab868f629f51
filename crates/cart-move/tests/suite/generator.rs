use bfs_core::validator::is_exact;
use cart_move::Maze;
use std::collections::BTreeSet;
use test_support::generator::Generator;

#[test]
fn mazes_are_legal_and_exact_have_every_shape_and_are_shrunk_from_any_notation() {
    let generator = Generator::of("cart-move");
    let mazes = generator.generate(1, 5000);
    generator.assert_inputs_are_exact(&mazes, is_exact::<Maze>);

    let rows = mazes[..500].iter().map(|maze| maze.parse::<Maze>().unwrap().rows());
    assert_eq!(BTreeSet::from_iter(rows.map(|rows| (rows.len(), rows[0].len()))).len(), 11);

    let simpler = generator.shrink("[[1,4,0],[2,3,5]]");
    assert!(simpler.contains(&"[[1,4],[2,3]]\n".into()), "{simpler:?}");
    for text in ["{{1, 4, 0},\n{2, 3, 5}};", "1 4 0\r\n2 3 5", "2 3\n1 4 0\n2 3 5\n"] {
        assert_eq!(generator.shrink(text), simpler, "{text}");
    }
}

#[test]
fn only_a_legal_maze_in_the_statements_format_is_exact() {
    assert!(is_exact::<Maze>("[[1,4],[2,3]]\n"));
    for text in
        ["", "[[1,2,3,4,0]]\n", "[[1,2],[3,3]]\n", "[[1,2],[3,4],[6,0]]\n", "[[1, 2],[3,4]]\n"]
    {
        assert!(!is_exact::<Maze>(text), "{text:?}");
    }
}
