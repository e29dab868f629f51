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
    let sandbox = with_checker("echo OK");
    sandbox.write_script("wrong", "echo 7");
    sandbox.write_script("silent", "true");
    for programs in [&["wrong"][..], &["silent"], &["wrong", "silent"]] {
        let report = sandbox.judge(&[programs, &["test", "--checker", "check"]].concat());
        let causes =
            ["the input, the output and the answer, in that order", "is right for this case"];
        report.expect(2, &causes).once("check accepts an empty output").lacks("AC").lacks("status");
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
#[cfg(feature = "all-tools")]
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
#[cfg(feature = "all-tools")]
fn a_checkers_own_bug_is_never_the_programs() {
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

/// It refuses a bad format by its exit status, and otherwise runs one of two commands.
fn with_words(right: &str, wrong: &str) -> Sandbox {
    let format = r#"read n <"$1"; read a b <"$2"; [ -n "$b" ] || exit 1"#;
    with_checker(&format!("{format}\nif [ $((a + b)) = $n ]; then {right}; else {wrong}; fi"))
}

#[test]
fn words_that_are_not_approval_give_no_verdict_and_are_shown_with_what_to_do() {
    let advice = "exit with 1 to refuse, and print OK or nothing to accept";
    for (wrong, words) in [
        ("echo WRONG", "    WRONG\n"),
        ("echo WRONG >&2", "    WRONG\n"),
        ("echo OK; echo WRONG; echo OK", "    OK\n    WRONG\n"),
        ("echo OK; echo Score: 0 >&2", "    Score: 0\n"),
        ("echo partially correct >&2", "    partially correct\n"),
        ("echo Correct answer is 2", "    Correct answer is 2\n"),
        ("{ echo WRONG; yes OK | head -n 100000; } >&2", "exited with 0"),
    ] {
        let sandbox = with_words("echo OK", wrong);
        judge(&sandbox, "echo 2 3", "test").expect(0, &[]);
        for cases in ["test", "typed"] {
            judge(&sandbox, "echo 2 2", cases)
                .expect(1, &["1 ??", words, advice])
                .lacks("stood in");
        }
    }
    let sandbox = with_words("echo Score: 100", "echo Score: 0");
    judge(&sandbox, "echo 2 3", "test").expect(1, &["1 ??", "Score: 100"]);
    judge(&sandbox, "echo 2 2", "test").expect(1, &["1 ??", "Score: 0"]);
    judge(&sandbox, "echo 5", "test").expect(1, &["1 ??", "on the answer itself", "Score: 100"]);
}

#[test]
fn each_form_of_approval_accepts_on_either_stream() {
    for words in ["", "OK", "ok 2 numbers", "OK! n = 5", "AC", "Accepted.", "correct"] {
        for stream in [1, 2] {
            let sandbox = with_words(&format!("echo '{words}' >&{stream}"), "echo no; exit 1");
            judge(&sandbox, "echo 2 3", "test").expect(0, &[]);
            judge(&sandbox, "echo 2 2", "test").expect(1, &["1 WA"]);
        }
    }
}

#[test]
fn a_search_ends_at_words_that_are_not_approval() {
    let sandbox = with_words("echo OK", "echo WRONG");
    sandbox.write_script("gen", "echo $1");
    let stress = ["--run", "echo 2 2", "--stress", "--seed=9", "--gen=gen", "--checker=check"];
    sandbox.judge(&stress).expect(2, &["\nWRONG\n", "The output was:\n2 2\n", ".in:\n9\n"]);
}

#[test]
fn a_sound_checker_passes_a_right_program_whichever_case_comes_first() {
    // It crashes on one number other than -1, as on an empty output.
    let sandbox = with_checker(&format!(
        r#"read a b <"$2"; [ "$a" = -1 ] && cmp -s "$2" "$3" && echo OK && exit
        [ -n "$b" ] || kill -SEGV $$; {SOUND}; echo OK"#
    ));
    sandbox.write("test/2.in", "0");
    sandbox.write("test/2.out", "-1");
    let right = "read n; if [ $n = 0 ]; then echo -1; else echo 2 3; fi";
    for cases in [["test/1.in", "test/2.in"], ["test/2.in", "test/1.in"]] {
        let arguments = [&["--run", right, "--checker", "check"], &cases[..]].concat();
        sandbox.judge(&arguments).expect(0, &["2 of 2"]);
    }
}

#[test]
fn a_panic_is_a_refusal_as_an_exception_is_and_without_an_answer_only_an_assertion_is() {
    let sandbox = with_checker("");
    let checker = r#"fn main() {
        let first = std::fs::read(std::env::args().nth(2).unwrap()).unwrap()[0];
        std::assert!(first != b'8', "why");
        assert_ne!(first, b'9');
        assert!(first < b'3');
    }"#;
    sandbox.write("check.rs", checker);
    let built = Transcript::of(sandbox.start("rustc").args(["check.rs", "-o", "prebuilt"]));
    built.expect(0, &[]);
    for first in [2, 7, 8, 9] {
        sandbox.write_script(&format!("p{first}"), &format!("echo {first} 3"));
    }
    let rows = ["p2           1/2  1 ??", "p7           0/2  2 WA", "p9           0/2  2 WA"];
    for name in ["check.rs", "prebuilt"] {
        let report = sandbox.judge(&["p2", "p7", "p8", "p9", "test", "typed", "--checker", name]);
        report.expect(1, &rows).expect(1, &["p8           0/2  1 WA, 1 ??"]);
    }
    sandbox.write("test/1.out", "8 -3");
    judge_by(&sandbox, "prebuilt", "echo 7", "test").expect(1, &["1 ??", "refuses the answer"]);
}

#[test]
#[cfg(feature = "all-tools")]
fn a_failed_assertion_is_a_refusal_in_c_and_java_and_no_other_abort_is() {
    let sandbox = with_checker("");
    let c = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
        int main(int n, char **v) { int first = getc(fopen(v[2], \"r\"));\n\
        if (first == '9') abort();\nassert(first == '1' || first == '2'); }";
    let java = "class C { public static void main(String[] v) throws Exception { int first = \
        new java.io.FileReader(v[1]).read(); if (first == '9') System.exit(9); assert first < '3' && first > 0; } }";
    sandbox.write_script("right", "echo 2 3");
    sandbox.write_script("wrong", "echo 7");
    sandbox.write_script("other", "echo 9");
    for (name, code) in [("check.c", c), ("check.cpp", c), ("check.java", java)] {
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
