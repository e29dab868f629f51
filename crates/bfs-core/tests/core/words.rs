use bfs_core::scan::{InputError, Scanner};
use bfs_core::words::Words;

fn refusal<T: std::fmt::Debug>(read: Result<T, InputError>) -> String {
    read.unwrap_err().to_string()
}

#[test]
fn an_integer_may_be_negative() {
    let mut scanner = Scanner::new("\u{feff}-1 0\r\n\t-007,-0\u{a0}-9223372036854775808\u{1a}");
    for expected in [-1, 0, -7, 0, i64::MIN] {
        assert_eq!(scanner.integer("a number", i64::MIN..=9), Ok(expected));
        scanner.eat(',');
    }
    assert_eq!(scanner.finish(), Ok(()));
}

#[test]
fn anything_else_in_an_integers_place_is_quoted() {
    for (text, found) in [
        ("-2", "'-2'"),
        ("2", "'2'"),
        ("+1", "'+1'"),
        ("- 1", "'-'"),
        ("--1", "'--1'"),
        ("1-1", "'1-1'"),
        ("-1.0", "'-1.0'"),
        ("\u{2212}1", r"'\u{2212}1'"),
        ("-99999999999999999999", "'-9999999'..."),
        ("", "the end of the input"),
    ] {
        let message = format!("line 1: expected a cell from -1 to 1, found {found}");
        assert_eq!(refusal(Scanner::new(text).integer("a cell", -1..=1)), message);
    }
}

#[test]
fn a_word_ends_at_a_space_or_a_line_end_and_is_measured_in_characters() {
    let mut scanner = Scanner::new("a,b\u{a0}물통\r\n\r\nfour");
    assert_eq!(scanner.word("a name", 1..=3), Ok("a,b"));
    assert_eq!(scanner.word("a name", 2..=2), Ok("물통"));
    let message = "line 3: expected a name of 1 to 3 characters, found 'four'";
    assert_eq!(refusal(scanner.word("a name", 1..=3)), message);
    assert_eq!(scanner.word("a name", 1..=4), Ok("four"));
    assert!(refusal(scanner.word("a name", 0..=4)).ends_with("found the end of the input"));
}

#[test]
fn a_row_has_exactly_its_marks_with_any_spacing() {
    let mut scanner = Scanner::new("101\r\n\r\n 1 0\t1 \r101");
    for _ in 0..3 {
        assert_eq!(scanner.marks("a row", "01", 3), Ok(vec!['1', '0', '1']));
    }
    for (text, message) in [
        ("\n1O1", "line 2: expected one of '01' in column 2 of a row, found 'O1'"),
        ("10\n1", "line 1: expected one of '01' in column 3 of a row, found the end of the line"),
        ("1011", "line 1: expected the end of a row after column 3, found '1'"),
    ] {
        assert_eq!(refusal(Scanner::new(text).marks("a row", "01", 3)), message);
    }
}
