//! Our solvers answer the user's own inputs, and check the user's answer files.

use crate::sandbox::{Sandbox, RIGHT};

const SUPPLIED: &str = "our solver gave the answer";

#[test]
fn a_typed_input_is_judged_by_our_solvers_answer_in_every_problem() {
    for (problem, input, answer, ending) in [
        ("mul-tong", "2 6 9", "3 5 7 9", ""),
        ("valet", "2 3\r\n.cX\r\nccc", "7", ">valet.out"),
        ("cart-move", "[[1,4],[0,0],[2,3]]", "3", ""),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("t.in", input);
        sandbox.write("u.in", input);
        let before = sandbox.every_file();
        let judge = |output: &str| {
            sandbox.judge(&[problem, "t.in", "u.in", "--run", &format!("echo {output} {ending}")])
        };
        judge(answer).expect(0, &["2 of 2 cases passed\n"]).once(SUPPLIED);
        judge("99").expect(1, &["2 WA", &format!("answer: {answer}\n")]).once(SUPPLIED);
        assert_eq!(sandbox.every_file(), before);
    }
}

#[test]
fn an_input_keeps_its_question_marks_where_no_answer_can_be_trusted() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "2 6 9");
    let missing = "no readable answer file: t.out, .ans, .ok or .sol";
    let shown = ["??          -         -  mul-tong/t\n", missing, "passed, 1 ??"];
    sandbox.judge(&["mul-tong", "t.in"]).expect(1, &shown).once("not judged by its own answer");

    sandbox.write("t.in", "2 6 0");
    let report = sandbox.judge(&["mul-tong", "t.in", "--run", RIGHT]).expect(1, &shown);
    report
        .once("mul-tong/t\n    our solver refuses the input: line 1: ")
        .once("found '0'")
        .lacks(SUPPLIED);

    let valet = sandbox.judge(&["valet", "t.in", "--run", RIGHT]);
    valet.expect(1, &["our solver refuses the input: line 1: "]);

    sandbox.write("cases/1.sol", "7");
    sandbox.run(RIGHT).expect(1, &["??  ", "differ, and either could be", "delete it"]);
}

#[test]
fn an_answer_file_that_our_solver_disputes_decides_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("1/input.txt", "2 6 9");
    sandbox.write("1/output.txt", "9 3 5 7");
    let dispute = "output.txt and our solver's answer differ at token 1\n    \
        file:   9 3 5 7\n    solver: 3 5 7 9\n    unless you have edited our solver, correct the file";
    for command in ["echo 9 3 5 7", "echo 3 5 7 9"] {
        sandbox.judge(&["mul-tong", "1/input.txt", "--run", command]).expect(1, &["1 ??", dispute]);
    }
    sandbox.judge(&["mul-tong", "1/input.txt"]).expect(1, &["1 WA"]).lacks("delete");
}

#[test]
fn the_judges_own_output_file_is_an_old_output_unless_our_solver_agrees() {
    let line = ".out is taken for a program's old output";
    for (problem, name, input, answer, more) in [
        ("valet", "valet", "2 3\n.cX\nccc\n", "7", &[][..]),
        ("mul-tong", "milk3", "1 1 1", "0 1", &["--on", "usaco"]),
    ] {
        let sandbox = Sandbox::new();
        let (input_file, output_file) = (format!("{name}.in"), format!("{name}.out"));
        sandbox.write(&input_file, input);
        let judge = |output: &str| {
            sandbox.write_script("sol", &format!("echo {output} >{output_file}"));
            sandbox.judge(&[&[problem, &input_file, "sol"], more].concat())
        };
        sandbox.write(&output_file, "12345");
        judge(answer).expect(0, &[]).once(line);
        judge("12345").expect(1, &["1 WA"]).once(line);
        assert_eq!(sandbox.read(&output_file), "12345");
        sandbox.write(&output_file, answer);
        judge(answer).expect(0, &[]).lacks(line);
    }
}

#[test]
fn stress_passes_over_a_wrong_answer_file_and_never_saves_it() {
    let sandbox = crate::stress::with_solver("valet");
    sandbox.write("t.in", "2 3\n.cX\nccc\n");
    sandbox.write("t.out", "12345");
    sandbox.write_script("wrong", "echo 0 >valet.out");
    let passed_over = ["Passed over, as no verdict would be sure: t.in.", "or delete it"];
    sandbox.judge(&["valet", "t.in", "right", "--stress=0.25"]).expect(0, &passed_over);
    let report = sandbox.judge(&["valet", "t.in", "wrong", "--stress"]).expect(1, &passed_over);
    sandbox.paste(&report, "rerun:").expect(1, &["1 WA"]).lacks("12345");
}

#[test]
fn our_solver_does_not_fail_on_an_input_that_its_judge_could_not_give() {
    let sandbox = Sandbox::new();
    for (input, reason) in [("8 9", "refuses the input"), ("300 9 10", "a capacity of 300")] {
        sandbox.write("cases/1.in", input);
        sandbox.judge(&["mul-tong", "cases/1.in"]).expect(1, &[reason, "passed, 1 ??"]);
    }
}

#[test]
fn stress_takes_its_answers_from_the_same_place() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "1 1 1");
    let stress = |case| sandbox.judge(&["mul-tong", case, "--stress", "--run", "echo 7"]);
    stress("t.in").expect(1, &["after 0 that", "answer: 0 1\n"]).once(SUPPLIED);
    sandbox.write("illegal.in", "1 1");
    stress("illegal.in").expect(1, &["sure: illegal.in.", "our solver refuses the input: "]);
}
