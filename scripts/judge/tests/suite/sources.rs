//! `judge.sh PROBLEM SOURCE`, in the one language that is sure to be installed.

use crate::sandbox::{Sandbox, Transcript};

pub fn solution(name: &str) -> String {
    format!("{}/tests/solutions/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_right_solution_passes_the_stored_cases() {
    Sandbox::new()
        .judge(&["mul-tong", &solution("mul-tong/right.rs")])
        .expect(0, &["Limits: 2 s and 128 MB"]);
}

#[test]
fn a_file_is_taken_as_it_was_saved_and_built_elsewhere() {
    let sandbox = Sandbox::new();
    let code = b"\xef\xbb\xbf// \xb9\xb0\xc5\xeb\r\n#[cfg(ONLINE_JUDGE)]\r\nfn main() { println!(\"1 2 8 9 10\") }\r\n";
    sandbox.write("-2251 물통 (1).rs", code);
    // A Rust file is a program even where the judge calls a function.
    sandbox
        .judge(&["cart-move", "--data", "cases", "./-2251 물통 (1).rs"])
        .expect(0, &["Limits: 10 s and 1024 MB"]);
    assert_eq!(
        [&sandbox.here, &sandbox.temporary].map(|folder| folder.read_dir().unwrap().count()),
        [2, 0]
    );
}

#[test]
fn a_failure_can_be_rerun() {
    let sandbox = Sandbox::new();
    sandbox.write("my wrong.rs", "fn main() {}");
    let report = sandbox.judge(&["my wrong.rs", "mul-tong", "cases/1.in"]).expect(1, &["1 WA"]);
    sandbox.paste(&report, "rerun:").expect(1, &["0 of 1 cases passed, 1 WA"]);
}

#[test]
fn a_failure_to_compile_is_ce_with_the_compilers_message() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.rs", "fn main() { absent() } // \x1b[2J");
    let shown = [
        "CE          -         -  mul-tong/mine.rs\n",
        "cannot find function `absent`",
        "--> mine.rs:1",
    ];
    sandbox.judge(&["mul-tong", "mine.rs"]).expect(1, &shown).lacks("\x1b");
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::new();
    let path = sandbox.path_of(&["cargo", "rustc"]);
    for (file, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.js", "node"),
        ("a.py", "python3"),
    ] {
        sandbox.write(file, "");
        Transcript::of(sandbox.command(&["mul-tong", file]).env("PATH", &path))
            .expect(2, &[&format!("{tool} is missing")]);
    }
    // A Mac has a `javac` that only asks for Java to be installed.
    sandbox.write_script("bin/javac", "echo Unable to locate a Java Runtime >&2; exit 1");
    sandbox.write_script("bin/java", "exit 1");
    Transcript::of(sandbox.command(&["mul-tong", "a.java"]).env("PATH", &path))
        .expect(2, &["javac does not work"]);
}
