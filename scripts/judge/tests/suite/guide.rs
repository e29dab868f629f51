//! The examples of the page on other problems, run from its own text.

use crate::sandbox::{script, Sandbox, Transcript};

const PAGE: &str = include_str!("../../other-problems/README.md");

/// The first block of code after these words.
fn block_after(words: &str) -> &'static str {
    let block = PAGE.split_once(words).unwrap().1.split("```").nth(1).unwrap();
    block.split_once('\n').unwrap().1
}

#[test]
fn the_stress_test_prints_what_the_page_shows() {
    let sandbox = Sandbox::new();
    for name in ["a.cpp", "gen.py", "slow.py"] {
        sandbox.write(name, block_after(&format!("`{name}`")));
    }
    std::os::unix::fs::symlink(script(), sandbox.path_of(&[]).join("judge.sh")).unwrap();
    let path = format!("{}/bin:{}", sandbox.here.display(), std::env::var("PATH").unwrap());
    let (command, shown) = block_after("range(j + 1)))\n```").split_once('\n').unwrap();
    let mut shell = sandbox.start("sh");
    let report = Transcript::of(shell.args(["-c", &command[2..]]).env("PATH", path));
    // The others hold a time or a path, or depend on how far shrinking gets in its time.
    let steady = ["Limits", "Looking", "output:"];
    let lines = shown.lines().filter(|line| steady.iter().any(|start| line.contains(start)));
    let report = report.expect(1, &Vec::from_iter(lines));
    report.expect(
        1,
        &["answer: -", "output: 0\n", "rerun: judge.sh a.cpp ", ", and slow.py gave the answer.\n"],
    );
}

#[test]
fn the_checker_and_the_wrapper_for_kattis_tell_right_from_wrong() {
    let sandbox = Sandbox::new();
    sandbox.write("test/1.in", "5");
    sandbox.write("test/1.ans", "1 4");
    sandbox.write("check.py", block_after("`check.py`"));
    sandbox.write_script("kattis", block_after("`kattis`"));
    let validator = r#"read n <"$1"; read a b; echo reading; echo read >&2
        echo "the sum is $((a + b))" >"$3judgemessage.txt"
        [ -s "$2" ] && [ $((a + b)) = "$n" ] && exit 42; exit 43"#;
    sandbox.write_script("validator", validator);
    for checker in ["check.py", "kattis"] {
        let judge = |command| sandbox.judge(&["--run", command, "test", "--checker", checker]);
        judge("echo 2 3").expect(0, &[]);
        judge("echo 2 2").expect(1, &["1 WA", "the sum is 4"]);
    }
}
