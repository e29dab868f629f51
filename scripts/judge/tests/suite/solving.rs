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
        let before = sandbox.every_file();
        let judge = |output: &str| {
            sandbox.judge(&[problem, "t.in", "t.in", "--run", &format!("echo {output} {ending}")])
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
    let shown = ["??          -         -  mul-tong/t\n", missing, "1 without an answer file"];
    sandbox.judge(&["mul-tong", "t.in"]).expect(1, &shown).once("not judged by its own answer");

    sandbox.write("t.in", "2 6 0");
    let report = sandbox.judge(&["mul-tong", "t.in", "--run", RIGHT]).expect(1, &shown);
    report.once("our solver refuses the input: line 1: ").once("found '0'").lacks(SUPPLIED);

    let valet = sandbox.judge(&["valet", "t.in", "--run", RIGHT]);
    valet.expect(1, &["our solver refuses the input: line 1: "]);

    sandbox.write("cases/1.sol", "7");
    sandbox.run(RIGHT).expect(1, &["??  ", "differ, and either could be"]).lacks("warning");
}

#[test]
fn a_wrong_answer_file_still_decides_and_is_named_on_stderr() {
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", "2 6 9");
    sandbox.write("output.txt", "9 3 5 7");
    let warning = "judge.sh: warning: output.txt is wrong, but it still decides the verdict\n    \
        token 1: expected '3', found '9'\n    our solver's answer: 3 5 7 9\n";
    for (subject, status) in
        [(&["--run", "echo 9 3 5 7"][..], 0), (&["--run", "echo 3 5 7 9"], 1), (&[], 1)]
    {
        let ended = sandbox.command(&["mul-tong", "input.txt"]).args(subject).output().unwrap();
        assert_eq!(ended.status.code(), Some(status));
        assert_eq!(String::from_utf8_lossy(&ended.stderr), warning);
    }
}

#[test]
fn many_wrong_files_take_a_few_lines_and_others_take_none() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.out", "\u{feff}1 2\r\n8 9 10");
    sandbox.write("cases/2.in", "illegal");
    sandbox.write("cases/2.out", "1 2 8 9 10");
    sandbox.run(RIGHT).expect(0, &[]).lacks("judge.sh:").lacks("solver");
    for number in 3..23 {
        sandbox.write(&format!("cases/{number}.in"), "1 1 1");
        sandbox.write(&format!("cases/{number}.out"), "1 2 8 9 10");
    }
    let report = sandbox.run(RIGHT).expect(0, &["in all, 20 answer files are wrong"]);
    assert_eq!(report.text.split_once("cases passed\n").unwrap().1.lines().count(), 7);
}

#[test]
fn stress_takes_its_answers_from_the_same_place() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "1 1 1");
    let stress = |case| sandbox.judge(&["mul-tong", case, "--stress", "--run", "echo 7"]);
    stress("t.in").expect(1, &["after 0 that", "answer: 0 1\n"]).once(SUPPLIED);
    sandbox.write("t.out", "8");
    stress("t.in").expect(1, &["t.out is wrong"]).lacks(SUPPLIED);
    sandbox.write("illegal.in", "1 1");
    stress("illegal.in").expect(2, &["illegal.in: our solver refuses the input: "]);
}
