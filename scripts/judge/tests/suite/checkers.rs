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
    judge_by(sandbox, "check", command, cases)
}

fn judge_by(sandbox: &Sandbox, checker: &str, command: &str, cases: &str) -> Transcript {
    sandbox.judge(&["--run", command, cases, "--checker", checker])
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
    judge(&sandbox, "echo 2 3", "typed")
        .expect(1, &["1 ??", "check accepts the output, but no answer was there to compare"])
        .lacks("no readable");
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

/// A checker in Python, which has read `n` and the output's `tokens` before `body`.
fn with_python(body: &str) -> Sandbox {
    let sandbox = with_checker("");
    let start = "import sys\nn = int(open(sys.argv[1]).read())\n\
        tokens = list(map(int, open(sys.argv[2]).read().split()))";
    sandbox.write("check.py", format!("{start}\n{body}"));
    sandbox
}

#[test]
fn a_checker_that_only_prints_its_verdict_passes_no_program() {
    let verdict = "'OK' if tokens[0] + tokens[1] == n else 'WRONG'";
    for (body, printed) in [
        (format!("print({verdict})"), ["OK", "WRONG"]),
        (format!("print({verdict}, file=sys.stderr)"), ["OK", "WRONG"]),
        ("assert len(tokens) == 2\nprint(float(sum(tokens) == n))".into(), ["1.0", "0.0"]),
    ] {
        let sandbox = with_python(&body);
        for (command, printed) in ["echo 2 3", "echo 2 2"].into_iter().zip(printed) {
            let shown = [&format!("printed:\n{printed}\n"), "verdict must be its exit status"];
            judge_by(&sandbox, "check.py", command, "test").expect(2, &shown).lacks("AC");
        }
    }
}

#[test]
fn a_checker_that_prints_is_believed_once_it_has_refused() {
    for body in [
        "if sum(tokens) != n: sys.exit(1)\nprint('OK')",
        "a, b = tokens\nif a + b != n: sys.exit(2)\nprint(a, '+', b)",
        "a, b = tokens\nassert a + b == n\nprint('OK', a)",
        // To this one the changed output is right too, so only the empty one shows a refusal.
        "if not tokens or tokens[-2] > 2: sys.exit(1)\nprint('OK')",
    ] {
        let sandbox = with_python(body);
        judge_by(&sandbox, "check.py", "echo 2 3", "test").expect(0, &[]);
        judge_by(&sandbox, "check.py", "echo 3 3", "test").expect(1, &["1 WA"]);
    }
    let sandbox = with_python("a, b = tokens\nif a + b != n: raise ValueError\nprint('OK')");
    judge_by(&sandbox, "check.py", "echo 2 3", "test").expect(2, &["not been seen to refuse"]);
}

#[test]
fn a_checker_that_refuses_only_a_wrong_format_passes_no_wrong_program() {
    for format in ["if len(tokens) != 2: sys.exit(1)", "assert tokens[1] > 1"] {
        let sandbox = with_python(&format!("{format}\nprint('OK' if sum(tokens) == n else 'NO')"));
        judge_by(&sandbox, "check.py", "echo 2 3", "test").expect(0, &[]);
        let shown = ["1 ??", "prints 'NO' here, but 'OK' for the answer"];
        judge_by(&sandbox, "check.py", "echo 2 2", "test").expect(1, &shown);
    }
}

#[test]
fn a_failed_assertion_is_a_refusal_in_every_language_and_no_other_abort_is() {
    let sandbox = with_checker("");
    let c = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
        int main(int n, char **v) { int first = getc(fopen(v[2], \"r\"));\n\
        if (first == '9') abort();\nassert(first == '1' || first == '2'); }";
    let rust = |assertion: &str| {
        format!(
            "fn main() {{ let first = std::fs::read(std::env::args().nth(2).unwrap()).unwrap()[0];\n\
            \tif first == b'9' {{ panic!(\"no\") }} {assertion}; }}"
        )
    };
    let java = "class C { public static void main(String[] v) throws Exception { int first = \
        new java.io.FileReader(v[1]).read(); if (first == '9') System.exit(9); assert first < '3' && first > 0; } }";
    sandbox.write_script("right", "echo 2 3");
    sandbox.write_script("wrong", "echo 7");
    sandbox.write_script("other", "echo 9");
    for (name, code) in [
        ("check.c", c.into()),
        ("check.cpp", c.into()),
        ("check.java", java.into()),
        ("check.rs", rust("assert_eq!(first < b'3', true)")),
        ("check.rs", rust("assert!(first < b'3', \"too large\")")),
    ] {
        sandbox.write(name, code);
        let report =
            sandbox.judge(&["right", "wrong", "other", "test", "typed", "--checker", name]);
        report.expect(1, &["1/2  1 ??", "0/2  2 WA", "\nother        0/2  2 ??"]);
    }
    sandbox.write_script("gen", "echo $1");
    let stress = ["wrong", "--stress", "--seed=7", "--gen", "gen", "--checker", "check.c"];
    Transcript::of(sandbox.command(&stress).env("JUDGE_HASTE", "5")).expect(1, &["WA "]);

    sandbox.write_script(
        "check",
        r#"cmp -s "$2" "$3" && exit; echo 'a.c:1: main: Assertion `x' >&2; exit 3"#,
    );
    judge(&sandbox, "echo 7", "test").expect(1, &["1 ??"]);
}

#[test]
fn a_fault_without_an_answer_shows_the_output_that_stood_in_for_it() {
    let sandbox = with_checker("echo FAIL the answer is wrong >&2; exit 3");
    let shown = ["stood in for the missing answer", "--brute", "FAIL the answer is wrong"];
    judge(&sandbox, "echo 2 2", "typed").expect(1, &shown).expect(1, &["1 ??", "output: 2 2"]);
    judge(&sandbox, "echo 2 2", "test").expect(1, &["1 ??"]).lacks("stood in");
    sandbox.write_script("gen", "echo $1");
    let stress = ["--run", "echo 2 2", "--stress", "--gen", "gen", "--checker", "check"];
    sandbox.judge(&stress).expect(2, &shown).expect(2, &["The output was:\n2 2\n"]);
}

#[test]
fn a_checker_that_crashes_on_the_answer_gives_no_verdict() {
    let sandbox = with_checker(r#"cmp -s "$2" "$3" && kill -SEGV $$; exit 1"#);
    judge(&sandbox, "echo 7", "test").expect(1, &["1 ??", "on the answer itself, check failed"]);
}

#[test]
fn an_acceptance_through_the_answer_as_it_was_saved_is_tested_too() {
    let sandbox = with_checker(r#"cmp -s "$3" "${0%/*}/test/1.out""#);
    sandbox.write("test/1.out", "1\u{a0}4\n");
    judge(&sandbox, "echo 7", "test").expect(2, &["accepts an empty output too"]);
}
