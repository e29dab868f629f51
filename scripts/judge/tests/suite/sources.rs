//! `judge.sh PROBLEM SOURCE`, in the one language that is sure to be installed.

use crate::sandbox::{Sandbox, Transcript};

#[cfg(feature = "all-tools")]
pub fn solution(problem: &str, name: &str) -> String {
    format!("{}/crates/{problem}/solutions/{name}", test_support::project::root().display())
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
fn a_comment_ends_at_any_line_end() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "// a comment\rfn main() { println!(\"1 2 8 9 10\") }\r");
    sandbox.judge(&["mul-tong", "a.rs", "cases/1.in"]).expect(0, &[]);
}

#[test]
fn an_interrupt_leaves_every_file_scored_against_all_the_cases() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/2.in", "stuck");
    sandbox.write("cases/2.out", "");
    let stuck =
        format!("std::fs::write({:?}, \"yes\").unwrap(); loop {{}}", sandbox.here.join("stuck"));
    let is_stuck = r#"std::io::stdin().lines().next().unwrap().unwrap() == "stuck""#;
    let code = format!(r#"fn main() {{ if {is_stuck} {{ {stuck} }} println!("1 2 8 9 10") }}"#);
    sandbox.write("a.rs", &code);
    sandbox.write("b.rs", &code);
    let arguments = ["mul-tong", "--data", "cases", "-t", "60", "a.rs", "b.rs"];
    let report = sandbox.interrupt(&arguments, "stuck", rustix::process::Signal::INT);
    report.expect(130, &["a.rs         1/2  stopped", "b.rs         0/2  stopped"]);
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
        Transcript::of(sandbox.command(&[file, "cases/1.in"]).env("PATH", &path))
            .expect(2, &[&format!("{tool} is missing")]);
    }
    // A Mac has a `javac` that only asks for Java to be installed.
    sandbox.write_script("bin/javac", "echo Unable to locate a Java Runtime >&2; exit 1");
    sandbox.write_script("bin/java", "exit 1");
    Transcript::of(sandbox.command(&["a.java", "cases/1.in"]).env("PATH", &path))
        .expect(2, &["javac does not work"]);
}

#[test]
fn a_compiler_that_is_killed_or_fails_on_everything_is_no_fault_of_the_source() {
    let mut sandbox = Sandbox::new();
    sandbox.write("a.rs", "fn main() {} // mine");
    sandbox.rustc = Some("./compiler");
    for (script, shown) in [
        ("echo agree to the licence >&2; exit 69", "agree to the licence"),
        (r#"grep -q mine "$1" && kill -KILL $$; exit 0"#, "compiler was killed"),
        (r#"grep -q mine "$1" || exit 0; echo Killed signal terminated cc1 >&2; exit 1"#, "cc1"),
    ] {
        sandbox.write_script("compiler", script);
        sandbox.judge(&["a.rs", "cases/1.in"]).expect(2, &[shown]).lacks("CE ");
    }
}

#[test]
fn a_source_cannot_pass_for_a_broken_compiler() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", r#"compile_error!("No space left on device; signal terminated");"#);
    sandbox.judge(&["mul-tong", "a.rs"]).expect(1, &["CE "]);
}

#[test]
#[cfg(feature = "all-tools")]
fn compiling_has_limits_and_names_the_one_broken() {
    let mut sandbox = Sandbox::new();
    sandbox.write("a.rs", "// mine");
    sandbox.rustc = Some("./compiler");
    let hog = format!("'{}' megabytes=3000", test_support::project::binary("misbehave").display());
    for (fault, haste, limit) in
        [("sleep 999", "20", "time limit of 30 s"), (&hog, "1", "memory limit of 2048 MB")]
    {
        sandbox.write_script("compiler", &format!(r#"grep -q mine "$1" && {fault}; exit 0"#));
        let mut judge = sandbox.command(&["mul-tong", "a.rs"]);
        Transcript::of(judge.env("JUDGE_HASTE", haste)).expect(1, &["CE ", limit]);
    }
}

#[test]
fn online_judge_is_dropped_only_where_it_hides_the_judges_files() {
    let sandbox = Sandbox::with_a_lot();
    let copy = r#"std::fs::write("valet.out", std::fs::read("valet.in").map(|_| ANSWER).unwrap()).unwrap();"#;
    for (online, status) in [("", 0), (&copy.replace("ANSWER", r#""8""#), 1)] {
        let offline = copy.replace("ANSWER", r#""7""#);
        let code = format!("fn main() {{ #[cfg(not(ONLINE_JUDGE))] {offline} #[cfg(ONLINE_JUDGE)] {{ {online} }} }}");
        sandbox.write("a.rs", code);
        let report =
            sandbox.judge(&["valet", "--data", "cases", "a.rs"]).expect(status, &["of 1 cases"]);
        assert_eq!(report.text.contains("ONLINE_JUDGE was left undefined"), status == 0);
    }
}

#[test]
fn several_files_are_all_judged_and_end_with_a_row_each() {
    let sandbox = Sandbox::new();
    sandbox.write("broken.rs", "fn main(");
    sandbox.write("wrong.rs", "fn main() {}");
    sandbox.write("right.rs", r#"fn main() { println!("1 2 8 9 10") }"#);
    sandbox.write("a.py", "");
    let report =
        sandbox.judge(&["mul-tong", "--data", "cases", "broken.rs", "wrong.rs", "right.rs"]);
    let report = report.expect(1, &["mul-tong wrong.rs cases/1.in\n"]);
    let rows =
        report.text.lines().rev().take(3).map(|row| Vec::from_iter(row.split_whitespace().take(3)));
    let expected = [["right.rs", "1/1", "AC"], ["wrong.rs", "0/1", "1"], ["broken.rs", "-", "CE"]];
    assert_eq!(Vec::from_iter(rows), expected);

    sandbox.judge(&["mul-tong", "cases/1.in", "right.rs", "right.rs"]).expect(0, &[]);
    let mut judge = sandbox.command(&["mul-tong", "cases/1.in", "a.py", "right.rs"]);
    Transcript::of(judge.env("PATH", sandbox.path_of(&["cargo", "rustc", "cc", "ld"])))
        .expect(2, &["python3 is missing", "not judged", "1/1  AC"]);
}
