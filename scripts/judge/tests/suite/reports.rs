//! What a failure shows.

use crate::sandbox::{on_terminal, Sandbox, RIGHT};

#[test]
fn the_input_the_answer_and_the_output_are_shown() {
    let lines = "    token 2: expected '2', found '3'\n    input:  8 9 10\n    answer: 1 2 8 9 10\n    output: 1 3\n";
    Sandbox::new().run("echo 1 3").expect(1, &[lines]);
}

#[test]
fn long_texts_are_cut_around_the_first_difference() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", format!("{}\n", "x".repeat(300)).repeat(300));
    for space in [" ", "\n"] {
        let numbers: String = (1000..9000).map(|number| number.to_string() + space).collect();
        sandbox.write("cases/1.out", &numbers);
        sandbox.write("wrong", numbers.replace("5000", "oops"));
        let report = sandbox
            .run("cat wrong")
            .expect(1, &["token 4001", "answer: ... 499", "output: ... 499"]);
        let shows = |label, text| {
            report.text.lines().any(|line| line.contains(label) && line.contains(text))
        };
        assert!(shows("answer:", "5000") && shows("output:", "oops"), "{}", report.text);
        assert!(report.text.lines().count() < 28 && report.text.len() < 1600, "{}", report.text);
        report.lacks("explain:");
    }
}

#[test]
fn control_characters_are_escaped_wherever_they_come_from() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/a\x1b[2Jb.in", "\x1b]0;title\x07");
    sandbox.write("cases/a\x1b[2Jb.out", "\u{9b}2J");
    let report = sandbox.run("printf '\x1b[31m물통\\rx' | tee /dev/stderr");
    let report = report.expect(
        1,
        &["mul-tong/a^[[2Jb", "output: ^[[31m물통^Mx", "stderr: ^[[31m", "input:  ^[]0;title^G"],
    );
    assert!(!report.text.contains(|c: char| c.is_control() && c != '\n'), "{:?}", report.text);
}

#[test]
fn the_rerun_command_judges_just_the_failed_case_again() {
    for (folder, name) in [("cases", "b c"), ("-cases", "-1"), ("cases", "it's")] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{folder}/{name}.in"), "5");
        sandbox.write(&format!("{folder}/{name}.out"), "6");
        let report =
            sandbox.judge(&["mul-tong", "--data", folder, "--run", "echo '1 2 8 9 10'", "-t", "3"]);
        let shown =
            [&format!("mul-tong/{name}")[..], "expected '6', found '1'", "0 of 1 cases", " -t 3 "];
        sandbox.paste(&report, "rerun:").expect(1, &shown).lacks("Compiling").lacks("Finished");
    }
}

#[test]
fn the_explain_command_explains_the_case() {
    let sandbox = Sandbox::new();
    sandbox.paste(&sandbox.run("true"), "explain:").expect(0, &["1 2 8 9 10\n", "1 in C after"]);
}

#[test]
fn a_command_that_may_be_a_bare_function_gets_one_hint() {
    let sandbox = Sandbox::new();
    let hint = "judge.sh cart-move SOURCE";
    sandbox.judge(&["cart-move", "--run", "true"]).expect(1, &[]).once(hint);
    sandbox.judge(&["cart-move", "--run", "echo 99"]).expect(1, &[]).lacks(hint);
    sandbox.run("true").expect(1, &[]).lacks("SOURCE");
}

#[test]
fn a_terminal_gets_colour_unless_it_is_refused() {
    let sandbox = Sandbox::new();
    for (term, no_color, has_colour) in
        [("xterm", "", true), ("xterm", "1", false), ("dumb", "", false)]
    {
        let mut judge = sandbox.command(&["mul-tong", "cases/1.in", "--run", RIGHT]);
        let (status, shown) = on_terminal(judge.env("TERM", term).env("NO_COLOR", no_color));
        assert!(status.success() && shown.contains("\x1b[32mAC") == has_colour, "{shown:?}");
    }
}
