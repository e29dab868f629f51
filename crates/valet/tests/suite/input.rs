use crate::SOLVER;

#[test]
fn case_spacing_and_a_split_size_are_accepted() {
    for input in ["2 3\n.Cx\ncCC\n", "2 3\n. c X\nc\tc  c\n", "2\n3\n.cX\nccc\n"] {
        SOLVER.assert_accepted(input, "7\n");
    }
    SOLVER.assert_refused("1 3\n.xX", "line 2: expected no second 'X' at (1,3), found 'X'");
}

#[test]
fn bad_lots_are_refused() {
    for (input, line, expected, found) in [
        ("2 3\n.cX\ncc\n", 3, "'c', '#' or 'X' at (2,3)", "the end of the line"),
        ("2 3\n.c\nX\nccc\n", 2, "'c', '#' or 'X' at (1,3)", "the end of the line"),
        ("2 3\n.cXc\nccc\n", 2, "the end of the row after column 3", "'c'"),
        ("2 3\n.cX\n", 3, "row 2 of 2", "the end of the input"),
        ("2 3\n.cX\nccc\nccc\n", 4, "the end of the input", "'ccc'"),
        ("2 3\n.cc\nccc\n\n", 3, "an 'X' by now", "none"),
        ("1 1\n.\n", 2, "an 'X' by now", "none"),
        ("2 3\n.cX\ncxc\n", 3, "no second 'X' at (2,2)", "'xc'"),
        ("2 3\n.cX\ncc.\n", 3, "no second '.' at (2,3)", "'.'"),
        ("2 3\nc.X\nccc\n", 2, "the free cell '.' at (1,1)", "'c.X'"),
        ("2 3\n.cX\ncc\u{441}\n", 3, "'c', '#' or 'X' at (2,3)", r"'\u{441}'"),
        ("2 3 .cX ccc\n", 1, "the end of the line after the size", "'.cX'"),
        (".cX\nccc\n", 1, "a number of rows from 1 to 500", "'.cX'"),
        ("0 3\n", 1, "a number of rows from 1 to 500", "'0'"),
        ("501 3\n", 1, "a number of rows from 1 to 500", "'501'"),
        ("2 501\n", 1, "a number of columns from 1 to 500", "'501'"),
    ] {
        SOLVER.assert_refused(input, &format!("line {line}: expected {expected}, found {found}"));
    }
}
