use crate::sandbox::{Sandbox, RIGHT};
use test_support::project::root;

#[test]
fn no_cases_and_bad_arguments_are_errors_that_name_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes", "");
    sandbox.write("a.rs", "");
    for (arguments, cause) in [
        ("--data empty valet", "no cases"),
        ("--data absent valet", "no such folder"),
        ("--data cases", "exactly one problem"),
        ("cases/1.in", "name the one problem"),
        ("valet absent.in", "no such case"),
        ("vallet", "neither a problem"),
        ("valet mine.go", ".c .cpp .java .js .py .rs"),
        ("valet absent.py", "no such source file"),
        ("a.rs", "exactly one problem"),
        ("valet a.rs a.rs", "one source file or --run"),
        ("valet a.rs --run true", "one source file or --run"),
        ("--fast", "unknown option '--fast'"),
        ("--run", "needs a value"),
        ("--data=", "needs a value"),
        ("-t 0.0", "seconds above 0"),
        ("-t 1e3", "seconds above 0"),
        ("-m 1GB", "whole megabytes"),
        ("-m 0", "whole megabytes"),
        ("valet --stress", "needs a source file or --run"),
        ("--stress --run true", "exactly one problem"),
        ("valet a.rs --stress=0", "seconds above 0"),
        ("valet a.rs --stress --seed x", "whole number"),
        ("valet --seed 1", "needs --stress"),
    ] {
        sandbox.judge(&Vec::from_iter(arguments.split(' '))).expect(2, &["judge.sh: ", cause]);
    }
}

#[test]
fn the_help_lists_the_problems() {
    Sandbox::new()
        .judge(&["-h"])
        .expect(0, &["Usage: judge.sh", "cart-move mul-tong valet", "--stress"]);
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
fn options_take_their_values_in_either_form() {
    let run = format!("--run={RIGHT}");
    Sandbox::new()
        .judge(&["--data=cases/", "--time-limit=9.5", "--memory-limit=064", &run, "--", "mul-tong"])
        .expect(0, &[]);
}
