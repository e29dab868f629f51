//! "Adding a problem", followed from the text of `scripts/README.md`.

use crate::copy::ProjectCopy;

/// Each block of code is added to the file that was last named above it.
fn with_doubling() -> ProjectCopy {
    let copy = ProjectCopy::new().with_one_edition();
    let page = copy.read("scripts/README.md");
    let mut file = "";
    for (place, piece) in page.split_once("## Adding a problem").unwrap().1.split("```").enumerate()
    {
        if place % 2 == 0 {
            file = piece.rsplit('`').find(|it| it.starts_with("crates/doubling/")).unwrap_or(file);
        } else if let Some(("toml" | "rust", code)) = piece.split_once('\n') {
            let before = std::fs::read_to_string(copy.path(file)).unwrap_or_default();
            let lines = code.lines().map(|line| line.strip_prefix("   ").unwrap_or(line));
            copy.write(file, before + &Vec::from_iter(lines).join("\n"));
        }
    }
    copy.write("testdata/doubling/example.in", "10\n");
    copy.write("testdata/doubling/example.out", "4\n");
    copy
}

#[test]
fn the_new_problem_is_bundled_without_its_validator_and_with_no_edit_to_a_script() {
    let copy = with_doubling();
    let submission = copy.submission("doubling");
    assert!(submission.contains("fewest_moves") && !submission.contains("Validate"));
    assert!(!submission.contains("README"));
    copy.edit("crates/doubling/src/lib.rs", " // not submitted", "");
    assert!(copy.submission("doubling").contains("Validate"));
}

#[test]
#[cfg(feature = "all-tools")]
fn the_new_problem_is_tested_validated_and_stressed() {
    use std::process::Command;
    use test_support::transcript::Transcript;

    let copy = with_doubling();
    let target = copy.path("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["test", "-p", "doubling"])
        .current_dir(copy.path(""))
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target);
    Transcript::of(&mut cargo).expect(0, &["every_case_in_testdata_gets_its_answer ... ok"]);

    let judge = |input: &str, more: &[&str]| {
        copy.write("t.in", input);
        let mut judge = Command::new(test_support::cargo::judge());
        judge.args([&copy.path(""), &target]).args(["judge.sh", "doubling", "t.in"]).args(more);
        judge.env("CARGO_BUILD_BUILD_DIR", &target);
        Transcript::of(judge.args(["--run", "grep -qx 10 && echo 4"]).current_dir(copy.path("")))
    };
    judge("010", &[]).expect(0, &["1 of 1"]);
    judge("5000", &[]).expect(1, &["a goal of 5000, and the judge gives at most 1000", "1 ??"]);
    judge("10", &["--stress"]).expect(1, &["RE ", "input:  1\n"]);
}
