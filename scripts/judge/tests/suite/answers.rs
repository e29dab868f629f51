//! Cases, from the user's folder to the report. `cases/tests.rs` has the rules themselves.

use crate::sandbox::{Sandbox, Transcript, RIGHT};

#[test]
fn a_failure_in_another_layout_can_be_rerun() {
    for (input, answer) in [("in/a", "out/a"), ("Input.5", "Output.5")] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{input}"), "1 1 1");
        sandbox.write(&format!("cases/{answer}"), "0 1");
        let name = format!("MB  mul-tong/{input}\n");
        let report = sandbox.run(RIGHT).expect(1, &[&name, "1 of 2 cases passed, 1 WA"]);
        sandbox.paste(&report, "rerun:").expect(1, &["answer: 0 1", "0 of 1 cases"]);
    }
}

#[test]
fn old_outputs_and_unused_files_are_each_mentioned_once() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.ans");
    for name in ["cases/2.out", "cases/input.txt", "cases/mine.py"] {
        sandbox.write(name, "7");
    }
    let report = sandbox.run("echo 7").expect(1, &["0 of 2 cases passed, 2 WA"]);
    report.once("like cases/2.out are taken for old").once("not used: cases/input.txt.");
}

#[test]
fn any_file_can_be_named_as_an_input() {
    let sandbox = Sandbox::new();
    for name in ["t.txt", "1.txt", "in", "my test.dat"] {
        sandbox.write(name, "8 9 10");
        sandbox.judge(&["mul-tong", name, "--run", RIGHT]).expect(0, &["1 of 1"]);
    }
}

#[test]
fn a_dash_is_an_input_from_stdin_whose_failure_can_be_rerun() {
    let sandbox = Sandbox::new();
    sandbox.write("typed", "2, 6, 9");
    let judge = |command| {
        let typed = std::fs::File::open(sandbox.here.join("typed")).unwrap();
        Transcript::of(sandbox.command(&["mul-tong", "--run", command, "-"]).stdin(typed))
    };
    judge("echo 3 5 7 9").expect(0, &["1 of 1"]);
    let report = judge(RIGHT).expect(1, &["WA ", "input:  2 6 9\n"]);
    sandbox.paste(&report, "rerun:").expect(1, &["answer: 3 5 7 9\n"]);
    sandbox.judge(&["-"]).expect(2, &["'-' needs exactly one problem"]);
}

#[test]
fn a_folder_and_a_named_case_are_both_judged() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "8 9 10");
    sandbox.run_with(RIGHT, &["t.in"]).expect(0, &["mul-tong/t\n", "mul-tong/1\n", "2 of 2"]);
}

#[test]
fn every_named_folder_is_judged_and_each_case_once() {
    let sandbox = Sandbox::new();
    sandbox.add_case("more/in/1.txt", "more/out/1.txt");
    let shown = ["mul-tong/1\n", "mul-tong/more/in/1.txt\n", "2 of 2"];
    sandbox.run_with(RIGHT, &["--data", "more", "./cases/1.in", "cases/1.out"]).expect(0, &shown);
    let mut inside = sandbox.command(&["--run", RIGHT, "1.txt"]);
    Transcript::of(inside.current_dir(sandbox.here.join("more/in"))).expect(0, &["1 of 1"]);

    sandbox.add_case("mul-tong/1.in", "mul-tong/1.out");
    sandbox.judge(&["mul-tong", "--run", RIGHT, "--fail-fast"]).expect(1, &["Stopped after 1"]);
    sandbox.judge(&["./mul-tong", "--run", RIGHT]).expect(0, &["1 of 1"]);
}

#[test]
fn an_unreadable_file_is_an_error_and_no_verdict() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("absent", sandbox.here.join("cases/2.in")).unwrap();
    sandbox.run(RIGHT).expect(2, &["cannot read cases/2.in: "]).lacks("mul-tong/");
}

#[test]
fn a_program_gets_the_clean_text_on_stdin_and_in_its_judges_file() {
    let (sandbox, long) = (Sandbox::new(), "0".repeat(70_000) + "\n");
    sandbox.write("cases/1.out", "same");
    // Our solvers refuse both, so neither is put into another format.
    for (saved, clean) in [(&b"\xff\xfe2\0\r\0\n\0"[..], "2\n"), (long.as_bytes(), &long)] {
        sandbox.write("cases/1.in", saved);
        sandbox.write("clean", clean);
        sandbox.run("cmp - clean && echo same").expect(0, &[]);
        let command = "cmp valet.in clean && echo same >valet.out";
        sandbox.judge(&["--data", "cases", "valet", "--run", command]).expect(0, &[]);
    }
}

#[test]
fn a_case_past_the_size_limit_is_refused_before_any_is_run() {
    for name in ["cases/2.in", "cases/2.out"] {
        let sandbox = Sandbox::new();
        sandbox.add_case("cases/2.in", "cases/2.out");
        let file = std::fs::File::create(sandbox.here.join(name)).unwrap();
        file.set_len((256 << 20) + 1).unwrap();
        sandbox.run(RIGHT).expect(2, &[name, "at most 256 MB"]).lacks("mul-tong/1");
    }
}
