use bfs_core::validator::is_exact;
use mul_tong::Jugs;
use test_support::generator::Generator;

#[test]
fn inputs_are_legal_and_exact_and_run_from_the_smallest_to_the_limit() {
    let generator = Generator::of("mul-tong");
    let inputs = generator.generate(1, 5000);
    generator.assert_inputs_are_exact(&inputs, is_exact::<Jugs>);
    let early = &inputs[..2000];
    assert!(early.iter().any(|input| input == "1 1 1\n"));
    for jug in 0..3 {
        assert!(early.iter().any(|input| input.split_whitespace().nth(jug) == Some("200")));
    }
}

#[test]
fn only_a_legal_input_in_the_statements_format_is_exact() {
    assert!(is_exact::<Jugs>("1 20 200\n"));
    for text in ["1 2 201\n", "0 1 1\n", "1 2\n", "1 2 3", "1  2 3\n", "1,2,3\n", "01 2 3\n"] {
        assert!(!is_exact::<Jugs>(text), "{text:?}");
    }
}
