use super::{count, first_difference, gap, Tolerance};

/// The first differing token's number, and its two forms.
fn difference(answer: &str, output: &str) -> Option<String> {
    let found = first_difference(answer.as_bytes(), output.as_bytes(), Tolerance::default())?;
    let number = count(&answer.as_bytes()[..found.expected.start]) + 1;
    Some(format!("{number}:{}:{}", &answer[found.expected], &output[found.found]))
}

#[test]
fn only_tokens_count_and_every_byte_of_them_does() {
    assert_eq!(difference("1 2 8 9 10\n", "\n 1\t2\r\n8 \x0b9\x0c10"), None);
    assert_eq!(difference("", " \n"), None);
    for (output, expected) in [
        ("1 2 8 9", "5:10:"),
        ("1 2 8 9 10 11", "6::11"),
        ("1 2 8 9 100", "5:10:100"),
        ("1 2 8 9 1", "5:10:1"),
        ("1 2 89 10", "3:8:89"),
        ("1 2 08 9 11", "3:8:08"),
        ("", "1:1:"),
        ("1 2 8 9 10\n\0", "6::\0"),
        ("1 2 8 9 10\x1a", "5:10:10\x1a"),
        ("\u{feff}1 2 8 9 10", "1:1:\u{feff}1"),
    ] {
        assert_eq!(difference("1 2 8 9 10\n", output).unwrap(), expected);
    }
}

#[test]
fn a_long_output_is_compared_to_its_end() {
    let numbers = |last: u32, space| String::from_iter((1..=last).map(|n| n.to_string() + space));
    let answer = numbers(300_000, "\n");
    assert_eq!(difference(&answer, &numbers(300_000, " ")), None);
    assert_eq!(difference(&answer, &(numbers(299_999, " ") + "7")).unwrap(), "300000:300000:7");
}

fn matches(answer: &str, output: &str, error: f64) -> bool {
    let tolerance = Tolerance { error: Some(error), ignores_case: false };
    first_difference(answer.as_bytes(), output.as_bytes(), tolerance).is_none()
}

#[test]
fn a_difference_is_found_wherever_it_stands_in_a_block() {
    for length in 4090..4100 {
        let start = "7".repeat(length);
        let between = |answer: &str, output: &str| {
            difference(&format!("1 {start}{answer}"), &format!("1 {start}{output}"))
        };
        assert_eq!(between("", "8"), Some(format!("2:{start}:{start}8")));
        assert_eq!(between("      ", "      8").unwrap(), "3::8");
        assert_eq!(between("  8", "\n8\n"), None);
    }
}

#[test]
fn only_ascii_letters_match_in_either_case_and_numbers_may_still_differ() {
    let tolerance = Tolerance { error: Some(1e-6), ignores_case: true };
    for (answer, output, is_match) in [
        ("Yes 1", "YES 1.0000001", true),
        ("Yes", "Yess", false),
        ("é", "É", false),
        ("[", "{", false),
    ] {
        let found = first_difference(answer.as_bytes(), output.as_bytes(), tolerance);
        assert_eq!(found.is_none(), is_match, "{answer} against {output}");
    }
}

#[test]
fn only_finite_decimal_numbers_may_differ() {
    for (answer, output, is_match) in [
        ("1 YES", "1.0000005 YES", true),
        ("1000000", "1000001", true),
        ("1000000", "1000001.01", false),
        ("-1000000", "-999999", true),
        ("0", "-0.000000", true),
        ("0", "1e-400", true),
        ("0.5", "+.5", true),
        ("150", "1.5E2", true),
        ("nan inf 1e999", "nan  inf 1e999", true),
        ("1", "nan", false),
        ("nan", "NaN", false),
        ("inf", "1e308", false),
        ("1e999", "2e999", false),
        ("1e308", "-1e308", false),
        ("1.5", "1,5", false),
        ("16", "0x10", false),
        ("YES", "yes", false),
        ("0", "", false),
        ("1", "1 0", false),
    ] {
        assert_eq!(matches(answer, output, 1e-6), is_match, "{answer} against {output}");
    }
    // The size is the answer's, so that a wild output does not widen its own bound.
    assert!(!matches("2", "100", 0.99) && matches("100", "2", 0.99));
}

#[test]
fn the_bound_itself_matches_and_the_next_digit_does_not() {
    for millionths in (0..1_000_000).step_by(997) {
        let answer = format!("0.{millionths:06}");
        let output = format!("0.{:06}", millionths + 1);
        assert!(matches(&answer, &output, 1e-6), "{answer}");
        assert!(!matches(&answer, &format!("{output}000000000001"), 1e-6), "{answer}");
    }
    assert!(matches("3.3", "3.3000033", 1e-6) && !matches("3.3", "3.300003300000000001", 1e-6));
    assert!(!matches("1000000000000000000", "1000000000000000001", 1e-19));
    assert!(matches("0.1", &format!("0.1{}1", "0".repeat(60)), 1e-9));
}

#[test]
fn a_gap_has_no_rounding_noise() {
    assert_eq!(
        [gap(b"0.3", b"0.1"), gap(b"-1e2", b"5"), gap(b"1", b"nan")],
        [Some(0.2), Some(105.0), None]
    );
}
