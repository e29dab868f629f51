use crate::sandbox::{on_terminal, Sandbox, Transcript};
use rustix::process::Signal;
use test_support::cargo::solver;

/// Gives the sandbox `./right`, which is the problem's solver.
pub fn with_solver(problem: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(solver(problem), sandbox.here.join("right")).unwrap();
    sandbox
}

/// A mul-tong solution that does `fault` first. It may use `$a`, `$b` and `$c`.
pub fn jugs(fault: &str) -> String {
    format!("read a b c; {fault}; echo $a $b $c | ./right")
}

#[test]
fn a_right_program_passes_and_the_seed_is_printed() {
    let report = with_solver("mul-tong").run_with("./right", &["--stress=0.5"]);
    let report = report.expect(0, &["--seed ", " inputs passed: 1 of 1 stored, and "]);
    report.lacks("and 0 generated").lacks("\r");
}

#[test]
fn slow_stored_cases_leave_time_for_generated_inputs() {
    let command = jugs("[ $a$b$c != 8910 ] || sleep 2");
    with_solver("mul-tong")
        .run_with(&command, &["--stress=1", "-t", "60"])
        .expect(0, &[])
        .lacks("and 0 generated");
}

#[test]
fn a_generated_failure_is_shrunk_saved_and_repeatable() {
    let sandbox = with_solver("mul-tong");
    let command = jugs("[ $a -lt 37 ] || [ $c -lt 150 ] || echo 0");
    let stress = || sandbox.run_with(&command, &["--stress=200", "--seed", "5"]);
    let report = stress().expect(1, &["--seed 5", "WA ", "input:  37 1 150\n", "answer: "]);
    assert_eq!(report.after(" s, after"), stress().after(" s, after"));

    let saved = sandbox.target.join("stress/mul-tong").join(report.after("MB  mul-tong/"));
    assert_eq!(std::fs::read_to_string(saved.with_extension("in")).unwrap(), "37 1 150\n");
    assert_eq!(std::fs::read_to_string(saved.with_extension("out")).unwrap(), "149 150\n");
    sandbox
        .paste(&report, "rerun:")
        .expect(1, &["input:  37 1 150\n", "0 of 1 cases"])
        .lacks("--stress");
}

#[test]
fn a_stored_failure_is_shrunk_while_its_verdict_stays_the_same() {
    let command = jugs("[ $c -lt 7 ] || exit 3; echo wrong");
    with_solver("mul-tong")
        .run_with(&command, &["--stress=200"])
        .expect(1, &["after 0 that", "RE ", "input:  1 1 7\n", "has 6 bytes, down from 7."]);
}

#[test]
fn a_fault_that_a_small_lot_shows_comes_back_as_a_small_lot() {
    let sandbox = with_solver("valet");
    sandbox.write("cases/1.in", test_support::project::testdata("valet/largest-answer.in"));
    sandbox.write("cases/1.out", "1291225");
    // Cutting this lot only ever makes it impossible, so the small one has to be found afresh.
    let command = "./right; read n <valet.out; case $n in 1291225|2?) echo 0 >valet.out; esac";
    let report = sandbox
        .judge(&["valet", "--data", "cases", "--stress=200", "--run", command])
        .expect(1, &["answer: 2"]);
    sandbox.paste(&report, "explain:").expect(0, &["\n  X"]);
}

#[test]
fn a_maze_is_shrunk_to_four_cells() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "4 4\r\n2 0 0 1\r\n0 5 4 0\r\n0 0 5 5\r\n0 0 0 3\r\n");
    sandbox.write("cases/1.out", "11");
    let report = sandbox
        .judge(&["cart-move", "--data", "cases", "--stress", "--run", "echo 99"])
        .expect(1, &[]);
    assert_eq!(
        report.after("input:").matches(|c: char| c.is_ascii_digit()).count(),
        4,
        "{}",
        report.text
    );
}

/// Makes `sol` an executable that does `body` in the user's folder.
fn write_executable(sandbox: &Sandbox, body: &str) {
    sandbox.write_script("sol", &format!("cd \"${{0%/*}}\"; {body}"));
}

#[test]
fn a_program_that_is_slow_only_beside_others_gets_no_tle() {
    let sandbox = with_solver("mul-tong");
    write_executable(&sandbox, &jugs("mkdir lock || exec sleep 30; sleep 0.2; rmdir lock"));
    let report = sandbox.judge(&["mul-tong", "cases/1.in", "sol", "--stress=1"]).expect(0, &[]);
    if std::thread::available_parallelism().unwrap().get() > 1 {
        report.expect(0, &["but not alone"]);
    }
}

#[test]
fn a_command_gets_one_input_at_a_time() {
    let command = jugs("mkdir lock || exit 1; sleep 0.05; rmdir lock");
    with_solver("mul-tong").run_with(&command, &["--stress=0.5"]).expect(0, &[]).lacks("alone");
}

#[test]
fn an_interrupt_keeps_the_smallest_failure_so_far() {
    let sandbox = with_solver("mul-tong");
    let command =
        jugs(r#"[ $((a + b + c)) -ge 5 ] || { echo yes >"$HERE/stuck"; sleep 60; }; echo wrong"#);
    let arguments = ["mul-tong", "cases/1.in", "--stress=200", "-t", "60", "--run", &command];
    let report = sandbox
        .interrupt(&arguments, "stuck", Signal::INT)
        .expect(130, &["cut short", "input:  1 2 2\n"]);
    sandbox.paste(&report, "rerun:").expect(1, &["1 WA"]);
}

#[test]
fn shrinking_has_a_time_limit() {
    // Some sixty simpler inputs each take a fifth of a second to pass.
    let command = jugs("[ $((a + b + c)) -lt 600 ] || exit 1; sleep 0.2");
    let sandbox = with_solver("mul-tong");
    sandbox.write("t.in", "200 200 200\n");
    let mut judge = sandbox.command(&["mul-tong", "t.in", "--stress=1", "--run", &command]);
    Transcript::of(judge.env("JUDGE_HASTE", "5"))
        .expect(1, &["RE ", "input:  200 200 200", "cut short", "has 12 bytes.\n"]);
}

#[test]
fn a_timeout_is_shrunk_too() {
    let sandbox = with_solver("mul-tong");
    sandbox.write("t.in", "1 1 3\n");
    let command = jugs("[ $c -lt 2 ] || sleep 30");
    let arguments = ["mul-tong", "t.in", "--stress", "-t", "0.4", "--run", &command];
    sandbox.judge(&arguments).expect(1, &["TLE ", "input:  1 1 2\n"]);
}

#[test]
fn a_terminal_shows_progress() {
    let sandbox = with_solver("mul-tong");
    let (status, shown) = on_terminal(&sandbox.command(&[
        "mul-tong",
        "cases/1.in",
        "--stress=0.3",
        "--run",
        "./right",
    ]));
    assert!(status.success() && shown.contains("\r0 inputs passed, 0 s left"), "{shown:?}");
}
