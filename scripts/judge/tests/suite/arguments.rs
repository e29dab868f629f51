use crate::sandbox::Sandbox;
use std::process::Stdio;
use test_support::project::root;

#[test]
fn no_cases_and_bad_arguments_are_errors_that_name_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes", "");
    sandbox.write("a.rs", "");
    for (arguments, cause) in [
        ("--data empty valet", "no cases"),
        ("--data absent valet", "no such folder"),
        ("--data cases", "name a program to judge on cases/1.in, or the problem"),
        ("--data cases valet mul-tong", "name the one problem that cases/1.in belongs to"),
        ("valet mul-tong cases/1.in --run true", "name the one problem"),
        ("a.rs", "name the cases to run, such as a folder, or one of our problems"),
        ("a.rs valet mul-tong", "exactly one problem"),
        ("--stress --run true", "--stress needs a generator, as in --gen gen.py, or one of our"),
        ("--fast", "unknown option '--fast'"),
    ] {
        sandbox.judge(&Vec::from_iter(arguments.split(' '))).expect(2, &["judge.sh: ", cause]);
    }
}

#[test]
fn cases_from_testdata_need_no_problem_name_but_may_have_one() {
    let sandbox = Sandbox::new();
    let [valet, carts] = ["valet/example-2", "cart-move/example-1"]
        .map(|name| format!("{}/testdata/{name}.in", root().display()));
    sandbox
        .judge(&[&valet, &carts])
        .expect(0, &["valet/example-2", "cart-move/example-1", "2 of 2 cases"]);
    sandbox.judge(&["valet", &valet]).expect(0, &["valet/example-2", "1 of 1 cases"]);
    sandbox.judge(&["mul-tong", &valet]).expect(0, &["valet/example-2", "mul-tong/example"]);
}

#[test]
fn the_help_lists_the_problems() {
    let problems = format!("Problems: {}.", test_support::project::problems().join(" "));
    Sandbox::new().judge(&["-h"]).expect(0, &["Usage: judge.sh", &problems, "--stress"]);
}

#[test]
fn the_help_is_no_failure_when_its_reader_leaves() {
    let sandbox = Sandbox::new();
    let mut judge = sandbox.command(&["--help"]).stdout(Stdio::piped()).spawn().unwrap();
    drop(judge.stdout.take());
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}
