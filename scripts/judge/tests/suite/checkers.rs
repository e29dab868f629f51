//! `--checker`. In the problem here, any two numbers with the input's sum are right.

use crate::sandbox::{Sandbox, Transcript};

const SOUND: &str = r#"read n <"$1"; read a b <"$2"
    [ -n "$b" ] && [ $((a + b)) = "$n" ] || { echo "the sum is not $n"; exit 1; }"#;

fn with_checker(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("test/1.in", "5");
    sandbox.write("test/1.out", "1 4");
    sandbox.write("typed", "5");
    sandbox.write_script("check", body);
    sandbox
}

fn judge(sandbox: &Sandbox, command: &str, cases: &str) -> Transcript {
    sandbox.judge(&["--run", command, cases, "--checker", "check"])
}

#[test]
fn the_checker_decides_and_is_asked_only_about_a_run_that_has_ended_well() {
    let sandbox = with_checker(SOUND);
    judge(&sandbox, "echo 2 3", "test").expect(0, &["case. check checks each output.\n"]);
    let report = judge(&sandbox, "echo 2 2", "test");
    sandbox.paste(&report, "rerun:").expect(1, &["1 WA", "\n    the sum is not 5\n"]);
    judge(&sandbox, "echo 2 3; exit 1", "test").expect(1, &["1 RE"]);
    sandbox.write_script("check", &format!("sleep 0.3; {SOUND}"));
    sandbox.judge(&["--run", "echo 2 3", "test", "--checker", "check", "-t", ".25"]).expect(0, &[]);
}

#[test]
fn its_exit_status_gives_the_verdict() {
    for (ending, shown) in [
        ("exit 1", ["1 WA", "check refuses the output"]),
        ("echo bad format >&2; exit 2", ["1 WA", "bad format"]),
        ("echo FAIL; exit 3", ["1 ??", "check failed: exit status 3\n    FAIL\n"]),
        ("exit 42", ["1 ??", "exit status 42"]),
        ("kill -SEGV $$", ["1 ??", "killed by SIGSEGV"]),
        ("sleep 60", ["1 ??", "check took over 30 s"]),
    ] {
        let sandbox = with_checker(&format!(r#"cmp -s "$2" "$3" && exit; {ending}"#));
        let mut judge = sandbox.command(&["--run", "echo 7", "test", "--checker", "check"]);
        Transcript::of(judge.env("JUDGE_HASTE", "60")).expect(1, &shown);
    }
}

#[test]
fn a_refusal_counts_only_if_the_answer_is_accepted() {
    let sandbox = with_checker("echo oops; exit 1");
    judge(&sandbox, "echo 2 3", "test").expect(1, &["1 ??", "refuses the answer itself\n    oops"]);
}

#[test]
fn a_checker_that_accepts_an_empty_output_passes_no_program() {
    let sandbox = with_checker("echo 0.0");
    sandbox.write_script("wrong", "echo 7");
    sandbox.write_script("silent", "true");
    for programs in [&["wrong"][..], &["silent"], &["wrong", "silent"]] {
        let report = sandbox.judge(&[programs, &["test", "--checker", "check"]].concat());
        report.expect(2, &[]).once("check accepts an empty output").lacks("AC");
    }
    // Here an empty output is right, which shows nothing.
    sandbox.write("test/1.out", "");
    judge(&sandbox, "true", "test").expect(0, &[]);
    judge(&sandbox, "echo 7", "test").expect(1, &["1 ??", "may accept anything"]);
}

#[test]
fn without_an_answer_it_gets_the_output_in_its_place_and_can_only_refuse() {
    let sandbox = with_checker(&format!(r#"[ -s "$3" ] || exit 1; {SOUND}"#));
    judge(&sandbox, "echo 2 3", "typed").expect(1, &["1 ??", "no readable answer file"]);
    judge(&sandbox, "echo 2 2", "typed").expect(1, &["1 WA", "the sum is not 5"]);
}

#[test]
fn it_also_gets_the_answer_as_that_was_saved() {
    let sandbox = with_checker(r#"cmp -s "$2" "$3""#);
    sandbox.write("test/1.out", "1\u{a0}4\n");
    for command in ["cat test/1.out", "echo 1 4"] {
        judge(&sandbox, command, "test").expect(0, &[]);
    }
}

#[test]
fn a_checker_in_any_language_gets_its_three_paths() {
    let sandbox = with_checker("");
    let c = "#include <stdio.h>\nint main(int n, char **v) { return getc(fopen(v[2], \"r\")) != '2' && \
        getc(fopen(v[2], \"r\")) != getc(fopen(v[3], \"r\")); }";
    let java = "class C { public static void main(String[] v) throws Exception { int first = \
        new java.io.FileReader(v[1]).read(); if (first != '2' && first != '1') throw new Error(); } }";
    for (name, code) in [
        ("check.c", c),
        ("check.cpp", c),
        ("check.java", java),
        (
            "check.js",
            "require('assert').match(require('fs').readFileSync(process.argv[3], 'utf8'), /^[12]/)",
        ),
        ("check.py", "import sys\nassert open(sys.argv[2]).read()[0] in '12'"),
        (
            "check.rs",
            "fn main() { let text = std::fs::read(std::env::args().nth(2).unwrap()).unwrap(); \
            std::process::exit(!matches!(text[..], [b'1' | b'2', ..]) as i32) }",
        ),
    ] {
        sandbox.write(name, code);
        sandbox.write_script("right", "echo 2 3");
        sandbox.write_script("wrong", "echo 7");
        let rows = ["\nright        1/1  AC", "\nwrong        0/1  1 WA"];
        sandbox.judge(&["right", "wrong", "test", "--checker", name]).expect(1, &rows);
    }
}

#[test]
fn a_checkers_own_slip_is_never_the_programs() {
    let sandbox = with_checker("");
    let judge = |code: &str, cases| {
        sandbox.write("check.py", code);
        sandbox.judge(&["--run", "echo 2 3", cases, "--checker", "check.py"])
    };
    judge("def", "test").expect(2, &["check.py does not compile", "SyntaxError"]).lacks("CE ");
    for cases in ["test", "typed"] {
        judge("typo", cases).expect(1, &["1 ??", "\"check.py\", line 1", "NameError"]);
    }
    judge("assert False, 'no'", "typed").expect(1, &["1 WA", "AssertionError: no"]);
}
