//! Our solver's word counts only while it passes its own stored cases.

use crate::building::{with_own_project, write_counting_solver, MAIN};
use crate::sandbox::{Sandbox, RIGHT};

const FAULT: &str = "fails its stored case project/testdata/jugs/a.in";

fn with_solver(body: &str) -> Sandbox {
    let sandbox = with_own_project("time-limit = 0.5");
    sandbox.write(MAIN, format!("fn main() {{ {body} }}"));
    sandbox.write("t.in", "8 9 10");
    sandbox
}

#[test]
fn a_wrong_solver_fails_no_program_and_disputes_no_file() {
    let sandbox = with_solver(r#"println!("1 2 8 9")"#);
    sandbox.judge(&["jugs", "t.in", "--run", RIGHT]).expect(1, &["passed, 1 ??"]).once(FAULT);
    sandbox.judge(&["jugs", "cases/1.in", "--run", RIGHT]).expect(0, &[]).once(FAULT);
    sandbox.judge(&["jugs", "cases/1.in", "--run", "echo 1 2 8 9"]).expect(1, &["1 WA"]);
    sandbox.judge(&["jugs", "--stress", "--run", RIGHT]).expect(2, &[FAULT]).lacks("WA");
}

#[test]
fn a_solver_that_refuses_everything_excuses_no_failure() {
    let sandbox = with_solver(r#"eprintln!("jugs: stdin: no"); std::process::exit(1)"#);
    sandbox.judge(&["jugs", "cases/1.in", "--run", "echo 7"]).expect(1, &["1 WA", FAULT]);
}

#[test]
fn a_solver_that_hangs_is_stopped() {
    with_solver("loop {}").judge(&["jugs", "--stress", "--run", RIGHT]).expect(2, &[FAULT]);
}

#[test]
fn a_run_where_all_agree_starts_our_solver_once_for_each_input() {
    let sandbox = with_own_project("");
    write_counting_solver(&sandbox, r#"println!("1 2 8 9 10")"#);
    sandbox.write("t.in", "typed");
    sandbox.judge(&["jugs", "t.in", "cases/1.in", "--run", RIGHT]).expect(0, &[]);
    assert_eq!(sandbox.read("starts"), "++");
}
