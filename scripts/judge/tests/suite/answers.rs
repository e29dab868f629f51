//! Cases, from the user's folder to the report. `cases/tests.rs` has the rules themselves.

use crate::sandbox::{Sandbox, RIGHT};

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
    report.once("it is the answer").once("not used: cases/input.txt.");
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
