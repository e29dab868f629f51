//! The script, and the solvers that it builds.

use crate::sandbox::{script, Sandbox, Transcript, RIGHT};
use std::process::Command;

pub const MAIN: &str = "project/crates/jugs/src/main.rs";

/// A workspace with one problem, which `judge.sh` has never heard of.
pub fn with_own_project(settings: &str) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.write("project/Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '2'\n");
    let manifest = format!(
        "[package]\nname = 'jugs'\nversion = '0.1.0'\n[package.metadata.judge]\n{settings}"
    );
    sandbox.write("project/crates/jugs/Cargo.toml", manifest);
    sandbox.write(MAIN, r#"fn main() { println!("1 2 8 9 10") }"#);
    sandbox.add_case("project/testdata/jugs/a.in", "project/testdata/jugs/a.out");
    (sandbox.project, sandbox.target) = (sandbox.here.join("project"), sandbox.here.join("target"));
    sandbox
}

/// Makes that problem's solver add a `+` to the file `starts`, and then do `body`.
pub fn write_counting_solver(sandbox: &Sandbox, body: &str) {
    let log = sandbox.here.join("starts");
    let count = format!("File::options().append(true).open({log:?}).unwrap().write(b\"+\")");
    let main = format!("use std::{{fs::*, io::*}}; fn main() {{ {count}.unwrap(); {body} }}");
    sandbox.write("starts", "");
    sandbox.write(MAIN, main);
}

#[test]
fn the_binary_judged_is_the_one_just_built_wherever_cargo_put_it() {
    let version = Transcript::of(Command::new("rustc").arg("-vV"));
    let host = version.after("host:");
    let sandbox = with_own_project("");
    sandbox.judge(&[]).expect(0, &["jugs/a"]);
    sandbox.write(MAIN, r#"fn main() { println!("7") }"#);
    Transcript::of(sandbox.command(&[]).env("CARGO_BUILD_TARGET", host)).expect(1, &["found '7'"]);
    sandbox.write(MAIN, r#"fn main() { println!("8") }"#);
    sandbox.write("project/.cargo/config.toml", format!("build.target = '{host}'"));
    sandbox.judge(&[]).expect(1, &["found '8'"]);
    sandbox.write(MAIN, "not Rust");
    sandbox.judge(&[]).expect(2, &["the build failed", "not Rust"]).lacks("jugs/a");
}

#[test]
fn limits_come_from_the_manifest_and_flags_override_them() {
    let sandbox =
        with_own_project("time-limit = 0.25\nmemory-limit = 20\nlanguages.rust.time-limit = 7");
    sandbox.judge(&["--run", "sleep 30"]).expect(1, &["over the time limit of 0.25 s"]);
    sandbox
        .judge(&["-t", "20", "--run", r#""$MISBEHAVE" megabytes=30"#])
        .expect(1, &["limit of 20 MB"]);
    sandbox.judge(&[MAIN]).expect(0, &["Limits: 7 s and 20 MB"]);
    sandbox.judge(&[MAIN, "-t", "3", "-m", "99"]).expect(0, &["Limits: 3 s and 99 MB"]);
    with_own_project("time-limt = 1").judge(&[]).expect(2, &["jugs", "time-limt"]);
    with_own_project("languages.pyhton.time-limit = 1").judge(&[]).expect(2, &["pyhton", "python"]);
    with_own_project("time-limit = -1").judge(&[]).expect(2, &["jugs is out of range"]);
}

#[test]
fn a_problem_without_a_generator_gets_a_clear_message() {
    with_own_project("")
        .judge(&["--stress", "--run", RIGHT])
        .expect(2, &["no example named jugs-inputs"]);
}

#[test]
fn our_solver_is_asked_once_for_each_input_and_its_failure_is_told() {
    let sandbox = with_own_project("");
    sandbox.write("cases/2.in", "typed");
    write_counting_solver(&sandbox, r#"panic!("oops")"#);
    sandbox.write_script("sol", RIGHT);
    let failed = ["our solver failed: exit status 101", "oops", "1/2  1 ??"];
    sandbox.judge(&["jugs", "--data", "cases", "sol", "sol"]).expect(1, &failed).lacks("explain:");
    assert_eq!(sandbox.read("starts"), "++");
}

#[test]
fn the_script_works_through_a_link_and_ignores_rustc() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(script(), sandbox.here.join("judge")).unwrap();
    let mut command = sandbox.start("sh");
    command.args(["judge", "mul-tong", "cases/1.in"]).env("RUSTC", "/absent");
    Transcript::of(&mut command).expect(0, &["1 of 1"]).lacks("Finished");
}

#[test]
fn a_relative_target_directory_is_taken_from_where_the_user_stands() {
    let sandbox = Sandbox::new();
    // A stand-in for Cargo, whose "binary" prints what the script hands on.
    sandbox.write_script("my \"judge\"", r#"printf '%s\n' "$2""#);
    sandbox.write_script("bin/cargo", r#"echo warning >&2; printf %s './my "judge"'"#);
    let mut command = sandbox.start(script());
    command
        .env("CARGO_TARGET_DIR", "my target")
        .env("PATH", sandbox.path_of(&["dirname", "readlink"]));
    Transcript::of(&mut command).expect(0, &["it's a folder/my target\n"]);
}

#[test]
#[cfg(feature = "all-tools")]
fn a_driver_that_reads_the_input_from_stdin_needs_nothing_more() {
    let sandbox = with_own_project("");
    let driver =
        "import sys, solution\nprint(solution.solution(input()), file=open(sys.argv[1], 'w'))";
    sandbox.write("project/crates/jugs/drivers/driver.py", driver);
    sandbox.write("a.py", "def solution(line): return '1 2 ' + line");
    sandbox.judge(&["a.py"]).expect(0, &["1 of 1"]);
}
