//! Which files are cases, and which is each one's answer.

use crate::sandbox::{Sandbox, RIGHT};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
fn a_case_without_an_answer_fails() {
    let sandbox = Sandbox::new();
    fs::rename(sandbox.here.join("cases/1.out"), sandbox.here.join("cases/1.txt")).unwrap();
    let reason = "no readable answer file: cases/1.out, .ok or .ans";
    sandbox
        .run(RIGHT)
        .expect(1, &["??          -         -  mul-tong/1\n", reason, "1 without an answer file"]);
}

#[test]
fn every_layout_is_read_and_its_failures_can_be_rerun() {
    for (input, answer) in [
        ("a.in", "a.out"),
        ("a.in", "a.ok"),
        ("a.b.in", "a.b.ans"),
        ("a.in", "a.sol"),
        ("01", "01.a"),
        ("input1.txt", "output1.txt"),
        ("in1.txt", "out1.txt"),
        ("in1.txt", "ans1.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("main_input_2.txt", "main_output_2.txt"),
        ("in/a", "out/a"),
        ("in/a.txt", "out/a.txt"),
        ("in/a.in", "out/a.out"),
        ("input/input00.txt", "output/output00.txt"),
        ("secret/group/2.in", "secret/group/2.ans"),
        ("secret/in/2", "secret/out/2"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{input}"), "1 1 1");
        sandbox.write(&format!("cases/{answer}"), "0 1");
        let name = format!("MB  mul-tong/{}\n", input.strip_suffix(".in").unwrap_or(input));
        let report =
            sandbox.run(RIGHT).expect(1, &[&name, "answer: 0 1", "1 of 2 cases passed, 1 WA"]);
        assert!(report.after("rerun:").ends_with(&format!("mul-tong cases/{input}")));
        sandbox.judge(&["mul-tong", &format!("cases/{input}")]).expect(0, &["1 of 1 cases"]);
    }
}

#[test]
fn ans_and_ok_win_over_a_programs_old_output() {
    let sandbox = Sandbox::new();
    for (number, extension) in [(1, "ans"), (2, "ok")] {
        sandbox.add_case(&format!("cases/{number}.in"), &format!("cases/{number}.{extension}"));
        sandbox.write(&format!("cases/{number}.out"), "7");
    }
    sandbox.run("echo 7").expect(1, &["0 of 2 cases passed, 2 WA"]).once("it is the answer");
    sandbox.run(RIGHT).expect(0, &[]).once("it is the answer");
}

#[test]
fn answers_that_disagree_are_named_and_not_guessed_between() {
    for [input, one, other] in
        [["2.in", "2.ans", "2.ok"], ["2.in", "2.out", "2.sol"], ["in2.txt", "out2.txt", "ans2.txt"]]
    {
        let sandbox = Sandbox::new();
        let [input, one, other] = [input, one, other].map(|name| format!("cases/{name}"));
        sandbox.add_case(&input, &one);
        sandbox.write(&other, "1 2 8\r\n9 10");
        sandbox.run(RIGHT).expect(0, &["2 of 2"]);
        sandbox.write(&other, "7");
        sandbox.run(RIGHT).expect(1, &["?? ", &one, &other, "either could be the answer"]);
    }
}

#[test]
fn an_answer_beside_its_input_wins_over_another_folder() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/input/2.in", "cases/input/2.out");
    sandbox.write("cases/output/2.out", "7");
    sandbox.run(RIGHT).expect(0, &["2 of 2"]);
}

#[test]
fn other_files_are_not_taken_for_cases() {
    let sandbox = Sandbox::new();
    for name in [
        "8",
        "a.out",
        "main.txt",
        "libm.a",
        "._1.in",
        ".git/2.in",
        "target/CACHEDIR.TAG",
        "target/3.in",
        "input.txt",
    ] {
        sandbox.write(&format!("cases/{name}"), "x");
    }
    symlink(".", sandbox.here.join("cases/loop")).unwrap();
    symlink("absent", sandbox.here.join("cases/broken")).unwrap();
    sandbox.run(RIGHT).expect(0, &["1 of 1 cases", "cases/input.txt have no answer"]);
}

#[test]
fn an_input_that_lacks_the_answer_that_its_like_have_fails() {
    for [input, answer, lone] in
        [["01", "01.a", "02"], ["in1.txt", "out1.txt", "in2.txt"], ["in/a", "out/a", "in/b"]]
    {
        let sandbox = Sandbox::new();
        sandbox.add_case(&format!("cases/{input}"), &format!("cases/{answer}"));
        sandbox.write(&format!("cases/{lone}"), "1 1 1");
        sandbox.run(RIGHT).expect(1, &["2 of 3 cases passed, 1 without an answer file"]);
    }
}

#[test]
fn an_unreadable_file_is_an_error_and_no_verdict() {
    for name in ["cases/1.ans", "cases/2.in"] {
        let sandbox = Sandbox::new();
        symlink("absent", sandbox.here.join(name)).unwrap();
        sandbox.run(RIGHT).expect(2, &[&format!("cannot read {name}: ")]).lacks("mul-tong/");
    }
}

#[test]
fn cases_come_in_natural_order() {
    let sandbox = Sandbox::new();
    let names = ["1", "2", "10", "100", "a", "a2", "a10", "ab", "a-b", "b/9", "b/10"];
    names.iter().for_each(|name| {
        sandbox.add_case(&format!("cases/{name}.in"), &format!("cases/{name}.out"))
    });
    let report = sandbox.run(RIGHT).expect(0, &[]);
    let shown: Vec<_> = report
        .text
        .lines()
        .filter_map(|line| line.split_once("mul-tong/"))
        .map(|(_, name)| name)
        .collect();
    assert_eq!(shown, names);
}
