//! A program fails only on an input that its judge could give.

use crate::sandbox::{Sandbox, RIGHT};

#[test]
fn a_program_gets_the_statements_format_however_the_input_was_typed() {
    let jugs = "cmp - exact && echo 1 2 8 9 10";
    let lots = "cmp valet.in exact && echo 7 >valet.out";
    for (problem, command, exact, typed) in [
        ("mul-tong", jugs, "8 9 10\n", &["8, 9, 10", "8\n9\n10\n", "\n08 9 10"][..]),
        ("valet", lots, "2 3\n.cX\nccc\n", &["2 3\n.cx\nCcc", "2\n3\n. c X\n\nc c c"]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("exact", exact);
        for text in typed {
            sandbox.write("t.in", text);
            sandbox.judge(&[problem, "t.in", "--run", command]).expect(0, &[]);
        }
    }
}

#[test]
fn a_whole_program_for_cart_move_gets_the_text_as_it_was_typed() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "3 2\n1 4\n0 0\n2 3\n");
    sandbox.judge(&["cart-move", "t.in", "--run", "cmp - t.in && echo 3"]).expect(0, &[]);
}

#[test]
fn on_an_input_that_the_judge_could_not_give_a_pass_counts_and_a_failure_does_not() {
    for (input, answer, reason) in [
        ("201 201 201", "0 201", "a capacity of 201, and the judge gives at most 200"),
        ("1 1", "5", "our solver refuses the input: line 2: expected capacity C"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("cases/1.in", input);
        sandbox.write("cases/1.out", answer);
        sandbox.run(&format!("echo {answer}")).expect(0, &[]);
        let shown = ["??    0.", reason, "exit status 3", "stderr: oops", "rerun:", "passed, 1 ??"];
        let report = sandbox.run("echo oops >&2; exit 3").expect(1, &shown).lacks("--on");
        assert_eq!(report.text.contains("explain:"), input != "1 1", "{}", report.text);
    }
}

#[test]
fn the_limits_are_exact() {
    let sandbox = Sandbox::new();
    let row = |columns: usize| format!("1 {columns}\n.X{}", "c".repeat(columns - 2));
    for (problem, input, verdict) in [
        ("mul-tong", "1 200 1", "1 WA"),
        ("mul-tong", "1 201 1", "1 ??"),
        ("valet", &row(50), "1 WA"),
        ("valet", &row(51), "1 ??"),
    ] {
        sandbox.write("t.in", input);
        sandbox.judge(&[problem, "t.in", "--run", RIGHT]).expect(1, &[verdict]);
    }
}

#[test]
#[cfg(feature = "all-tools")]
fn our_plain_solutions_fail_on_no_input_that_people_type() {
    for (problem, name, input, status, shown) in [
        ("mul-tong", "bfs.py", "\n8, 9,\n10", 0, "AC "),
        ("valet", "plain_bfs.cpp", "2 3\n. c x\nccc", 0, "AC "),
        ("mul-tong", "dfs.c", "30000 40000 50000", 1, "?? "),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("t.in", input);
        let source = crate::sources::solution(problem, name);
        sandbox.judge(&[problem, &source, "t.in"]).expect(status, &[shown]);
    }
}
