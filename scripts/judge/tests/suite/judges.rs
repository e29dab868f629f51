//! `--on` judges a program by the rules of another of its problem's judges.

use crate::sandbox::{Sandbox, RIGHT};
use crate::stress::{jugs, with_solver};

/// A solution with room for 20 litres.
fn small() -> String {
    jugs("[ $a -le 20 ] && [ $b -le 20 ] && [ $c -le 20 ] || exit 1")
}

#[test]
fn a_solution_for_luogu_passes_there_and_is_pointed_there() {
    let sandbox = with_solver("mul-tong");
    let judge = |more: &[&str]| sandbox.judge(&[&["mul-tong", "--run", &small()], more].concat());
    let pointer = "only on inputs that --on luogu or --on usaco would leave out";
    let report = judge(&[]).expect(1, &[]).once(pointer);
    let failures = report.after("cases passed,").strip_suffix(" RE").unwrap();
    judge(&["--on", "luogu"]).expect(0, &[&format!("\n{failures} stored cases are left out")]);
    sandbox.write("t.in", "21 1 1");
    judge(&["t.in", "--on", "boj"]).expect(1, &[]).lacks("would leave out");
    // None of these has run every case within that judge's limit, and at least one.
    for more in [&["t.in"][..], &["t.in", "--stress"], &["--fail-fast"]] {
        judge(more).expect(1, &[]).lacks("would leave out");
    }
    judge(&["cases/1.in", "t.in"]).expect(1, &[]).once(pointer);
    sandbox.write("disputed.in", "1 1 1");
    sandbox.write("disputed.out", "7");
    judge(&["cases/1.in", "t.in", "disputed.in"]).expect(1, &[]).lacks("would leave out");
    judge(&["cases/1.in", "--on", "luogu", "--stress=0.5"]).expect(0, &[]).lacks("and 0 generated");
    sandbox.run_with("echo 7", &["t.in"]).expect(1, &["2 WA"]).lacks("--on");
}

#[test]
fn a_solution_for_usaco_passes_there_and_our_solver_is_not_tried() {
    let sandbox = with_solver("mul-tong");
    sandbox.write("milk3.in", "mine");
    sandbox.write_script("sol", r#""${0%/*}/right" <milk3.in >milk3.out"#);
    sandbox.judge(&["mul-tong", "sol", "cases/1.in"]).expect(1, &[]).lacks("--on");
    let shown = ["Limits: 1 s and 128 MB", "left out"];
    sandbox.judge(&["mul-tong", "sol", "--on", "usaco"]).expect(0, &shown);
    let reasons = "our solver uses stdin and that judge takes no Rust";
    sandbox.judge(&["mul-tong", "--on", "usaco"]).expect(2, &[reasons]).lacks("RE ");
    sandbox.run_with("./sol", &["--on", "usaco"]).expect(2, &["milk3.in is in this folder"]);
    assert_eq!(sandbox.read("milk3.in"), "mine");
}

#[test]
fn a_source_for_usaco_is_pointed_there_and_may_hide_its_files_behind_online_judge() {
    let sandbox = Sandbox::new();
    let copy = r#"write("milk3.out", "1 2 ".to_owned() + &read_to_string("milk3.in").unwrap());"#;
    let code = format!("use std::fs::*; fn main() {{ #[cfg(not(ONLINE_JUDGE))] {copy} }}");
    let judge =
        |more: &[&str]| sandbox.judge(&[&["mul-tong", "a.rs", "cases/1.in"], more].concat());
    sandbox.write("a.rs", &code);
    judge(&[]).expect(1, &[]).once("milk3.out, add --on usaco.");
    judge(&["--on", "usaco"]).expect(1, &["CE ", "'PROG: milk3' or 'PROB: milk3'"]);
    sandbox.write("a.rs", format!("// prob :Milk3\n{code}"));
    judge(&["--on", "usaco"]).expect(0, &["takes no Rust"]);
}

#[test]
fn only_luogu_sets_its_variable() {
    let (sandbox, command) = (Sandbox::new(), format!(r#"[ "$ONLINE_JUDGE" = luogu ] && {RIGHT}"#));
    sandbox.run_with(&command, &["--on", "luogu"]).expect(0, &[]);
    sandbox.run_with(&command, &["--on", "boj"]).expect(1, &[]);
}

#[test]
fn white_space_counts_as_on_that_judge_however_the_answer_file_is_spaced() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.out", " 1\n2  8 9 10 \n\n");
    let judge = |name: &str, output: &str| {
        sandbox.run_with(&format!("printf '{output}' | tee milk3.out"), &["--on", name])
    };
    judge("usaco", r"1 2 8 9 10\n").expect(0, &[]);
    judge("usaco", "1 2 8 9 10").expect(1, &["WA ", "the last newline is missing"]);
    let place = "white space at line 1, column 11: expected a line end, found a space";
    let report = judge("usaco", r"1 2 8 9 10 \n").expect(1, &["WA ", place]);
    sandbox.paste(&report, "rerun:").expect(1, &[place]);
    judge("luogu", r"1 2 8 9 10 \n\n").expect(0, &[]);
    judge("luogu", r"1 2 8 9 10\r\n").expect(0, &[]);
    judge("luogu", r"1 2 8 9 10\0 \r\n\0").expect(0, &[]);
    judge("luogu", r"1 2 8 9\0 10\n").expect(1, &["WA ", r"found '9\x00'"]);
    judge("boj", r"1 2 8 9 10\0").expect(1, &["WA "]);
    judge("luogu", r"1\n2 8 9 10").expect(1, &["WA ", "line 1, column 2: expected a space"]);
    judge("luogu", r"1 2 8 9 10\t\n").expect(1, &["WA ", "found a tab"]);
    judge("boj", r"1\n2 8 9 10").expect(0, &[]);
}

#[test]
fn a_users_case_beyond_that_judges_limit_is_run_and_cannot_fail() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "21 1 1");
    sandbox
        .judge(&["mul-tong", "t.in", "--on=luogu", "--run", RIGHT])
        .expect(1, &["at most 20\n", "1 ??"]);
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let sandbox = Sandbox::new();
    sandbox.run_with(RIGHT, &["--on", "acm"]).expect(2, &["'acm'; it has boj, luogu and usaco"]);
    sandbox.judge(&["valet", "--on", "boj"]).expect(2, &["it has only its own"]);
    sandbox.judge(&["--on", "boj"]).expect(2, &["exactly one problem"]);
}
