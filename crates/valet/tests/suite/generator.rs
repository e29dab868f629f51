use bfs_core::validator::is_exact;
use test_support::generator::Generator;
use valet::Lot;

#[test]
fn lots_are_legal_and_exact_and_run_from_the_smallest_to_the_limit() {
    let generator = Generator::of("valet");
    let lots = generator.generate(1, 5000);
    generator.assert_inputs_are_exact(&lots, is_exact::<Lot>);
    for shape in ["1 2\n", "2 1\n", "1 50\n", "50 1\n", "50 50\n"] {
        assert!(lots.iter().any(|lot| lot.starts_with(shape)), "{shape}");
    }
}

#[test]
fn only_a_legal_lot_in_the_statements_format_is_exact() {
    assert!(is_exact::<Lot>("1 3\n.#X\n"));
    let too_wide = format!("1 51\n.X{}\n", "c".repeat(49));
    for text in [&too_wide, "1 2\n.x\n", "1 2\n.X", "1 2\nX.\n", "1 3\n.XX\n", "1 3\n.X\n"] {
        assert!(!is_exact::<Lot>(text), "{text:?}");
    }
}
