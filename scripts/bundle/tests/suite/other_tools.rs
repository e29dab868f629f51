//! `OLD_RUSTC`, or else `/usr/bin/rustc`, must be Rust 1.63 with the WebAssembly target.

use crate::copy::{ProjectCopy, PROBLEMS};
use std::process::Command;
use test_support::transcript::Transcript;

fn old_rustc() -> String {
    std::env::var("OLD_RUSTC").unwrap_or("/usr/bin/rustc".into())
}

#[test]
fn rust_1_63_takes_every_file_in_each_of_its_editions_without_a_warning() {
    let copy = ProjectCopy::new();
    copy.take("testdata", "");
    // With this, an edition that gives a warning fails, and is missing from the header.
    let flags = "-Dwarnings -Cstrip=symbols --cfg=ONLINE_JUDGE";
    // The editions share an optimiser, so one of them is enough to try it.
    let filter = r#"for word; do shift; [ "$word" = -O ] || set -- "$@" "$word"; done"#;
    let script = format!(
        r#"case "$*" in *"--edition 2021"*) ;; *) {filter}; esac; exec '{}' "$@" {flags}"#,
        old_rustc()
    );
    copy.write_script("compiler", &script);
    copy.bundle(&[&["--lang", "rust"][..], &PROBLEMS].concat()).expect(0, &[]);
    for file in PROBLEMS.map(|problem| format!("target/submit/{problem}.rs")) {
        let header = copy.read(&file).lines().nth(1).unwrap().to_string();
        assert!(
            header.contains("rustc 1.63.") && header.contains("editions 2015, 2018, 2021."),
            "{header}"
        );
    }
}

#[test]
fn the_javascript_names_the_cause_of_an_illegal_maze_and_does_not_grow() {
    let copy = ProjectCopy::new().with_one_edition();
    copy.take("testdata", "");
    Transcript::of(copy.command(&["--lang", "js"]).env("RUSTC", old_rustc())).expect(0, &[]);
    let files = ["scripts/bundle/tests/suite/cart-move.js", "target/submit/cart-move.js"]
        .map(|name| copy.path(name));
    Transcript::of(Command::new("node").arg("--expose-gc").args(files)).expect(0, &[]);

    // One case is enough for the rest.
    std::fs::remove_dir_all(copy.path("testdata")).unwrap();
    copy.take("testdata", "example");
    copy.bundle(&["--lang", "rust", "cart-move"]).expect(0, &[]);
    assert_eq!(copy.submitted(), ["cart-move.js", "cart-move.rs"]);
    copy.edit("crates/cart-move/wasm/solution.js", "return turns;", "return turns + 1;");
    copy.bundle(&["--lang", "rust", "cart-move"]).expect(0, &["cart-move.js no longer matches"]);
    Transcript::of(copy.command(&["--lang", "js"]).env("RUSTC", old_rustc()))
        .expect(1, &["WA ", "failed its checks"]);
    assert_eq!(copy.submitted(), ["cart-move.rs"]);
}
