use crate::SOLVER;

#[test]
fn lines_and_commas_may_part_the_numbers() {
    for input in ["8\n9\n10\n", "8,9,10", "8, 9, 10", "8 ,9\n, 10", "8,\n9,\n10"] {
        SOLVER.assert_accepted(input, "1 2 8 9 10\n");
    }
}

#[test]
fn bad_numbers_are_refused() {
    for (input, line, jug, found) in [
        ("0 9 10", 1, 'A', "'0'"),
        ("8\n1000001\n10", 2, 'B', "'1000001'"),
        ("8 9 4294967306", 1, 'C', "'42949673'..."),
        ("-8 9 10", 1, 'A', "'-8'"),
        ("+8 9 10", 1, 'A', "'+8'"),
        ("8 9.0 10", 1, 'B', "'9.0'"),
        ("8 9 1O", 1, 'C', "'1O'"),
        ("\u{ff18} 9 10", 1, 'A', r"'\u{ff18}'"),
        (",8 9 10", 1, 'A', "','"),
        ("8,,9,10", 1, 'B', "','"),
        ("8;9;10", 1, 'B', "';'"),
        ("8 9\n", 2, 'C', "the end of the input"),
    ] {
        let expected = format!("capacity {jug} from 1 to 1000000");
        SOLVER.assert_refused(input, &format!("line {line}: expected {expected}, found {found}"));
    }
    SOLVER.assert_refused("8 9 10 11", "line 1: expected the end of the input, found '11'");
    SOLVER.assert_refused("8 9 1,000", "line 1: expected the end of the input, found ','");
}
