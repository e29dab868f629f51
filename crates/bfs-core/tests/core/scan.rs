use bfs_core::scan::Scanner;

fn digit(scanner: &mut Scanner) -> Result<u32, String> {
    scanner.number("a digit", 1..=9).map_err(|error| error.to_string())
}

#[test]
fn every_kind_of_space_and_line_end_parts_numbers() {
    let mut scanner = Scanner::new("\u{feff} 1\t2\u{a0}3\r\n4\r5\n\n\u{2007}06\u{202f}\n\u{1a}\n");
    for (number, line) in [(1, 1), (2, 1), (3, 1), (4, 2), (5, 3), (6, 5)] {
        assert_eq!((digit(&mut scanner), scanner.line()), (Ok(number), line));
    }
    assert_eq!(scanner.finish(), Ok(()));
}

#[test]
fn a_refusal_quotes_a_little_of_what_it_found() {
    for (text, line, found) in [
        ("0", 1, "'0'"),
        ("\n10", 2, "'10'"),
        ("4294967297", 1, "'42949672'..."),
        ("18446744073709551617", 1, "'18446744'..."),
        ("-1", 1, "'-1'"),
        ("+1", 1, "'+1'"),
        ("1x 2", 1, "'1x'"),
        ("abcdefgh", 1, "'abcdefgh'"),
        ("99999999999", 1, "'99999999'..."),
        ("\u{1b}\u{ff11}", 1, r"'\u{1b}\u{ff11}'"),
        ("[1", 1, "'['"),
        ("\r\n\r\n", 3, "the end of the input"),
    ] {
        let message = format!("line {line}: expected a digit from 1 to 9, found {found}");
        assert_eq!(digit(&mut Scanner::new(text)), Err(message), "{text:?}");
    }
}

#[test]
fn marks_are_read_from_the_current_line_only() {
    let mut scanner = Scanner::new("7, é\n;");
    assert_eq!(digit(&mut scanner), Ok(7));
    assert!(!scanner.eat(';') && scanner.eat(',') && scanner.eat('é'));
    assert!(scanner.peek().is_none() && !scanner.eat(';'));
    assert_eq!(
        scanner.expected("more").to_string(),
        "line 1: expected more, found the end of the line"
    );
    let error = scanner.clone().finish().unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected the end of the input, found ';'");
    assert_eq!(error.line(), 2);
    assert!(scanner.skip_line_ends() && scanner.eat(';') && !scanner.skip_line_ends());
}
