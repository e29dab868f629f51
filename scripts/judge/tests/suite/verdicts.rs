//! AC, WA and RE.

use crate::sandbox::{Sandbox, RIGHT};

#[test]
fn the_solver_passes_with_its_time_and_memory_and_no_colour() {
    let report = Sandbox::new().judge(&["mul-tong", "--data", "cases"]);
    let report = report.expect(0, &["\n1 of 1 cases passed\n"]).lacks("\x1b");
    let shape = report.text.replace(|c: char| c.is_ascii_digit(), "9");
    let start = "No program is named, so our solver is being judged.\nAC    9.999 s    9.9 MB  mul-tong/9\n\n";
    assert!(shape.starts_with(start), "{}", report.text);
}

#[test]
fn the_first_differing_token_and_stderr_are_shown() {
    let shown = [
        "WA ",
        "token 3: expected '8', found '08'",
        "    stderr: oops\n",
        "\n0 of 1 cases passed, 1 WA\n",
    ];
    Sandbox::new().run("echo 1 2 08 9 11; echo oops >&2").expect(1, &shown);
}

#[test]
fn a_right_answer_does_not_excuse_a_crash() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{RIGHT}; exit 124")).expect(1, &["RE ", "    exit status 124\n"]);
    sandbox.run("kill -SEGV $$").expect(1, &["RE ", "killed by SIGSEGV"]);
    sandbox.run("sh -c 'kill -SEGV $$'; exit").expect(1, &["139, which a shell gives for SIGSEGV"]);
    for status in [139, 153] {
        sandbox.write_script("sol", &format!("exit {status}"));
        let line = format!("    exit status {status}\n");
        sandbox.judge(&["mul-tong", "sol", "cases/1.in"]).expect(1, &["RE ", &line]);
    }
    sandbox.run("no-such-program").expect(1, &["RE ", "not found"]);
}

#[test]
fn valet_is_judged_through_its_files_only() {
    let sandbox = Sandbox::with_a_lot();
    let run = |command| sandbox.judge(&["--data", "cases", "valet", "--run", command]);
    run("grep -q cX valet.in && { cat; echo 7; } >./valet.out; echo noise").expect(0, &[]);
    run("echo 7").expect(1, &["WA ", "valet.out was not written", "stdout: 7"]);
    run("mkfifo valet.out").expect(1, &["WA ", "valet.out was not written"]);
}

#[test]
fn a_byte_order_mark_counts_in_an_output_and_not_in_an_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.out", "\u{feff}1 2 8 9 10");
    sandbox.run(RIGHT).expect(0, &[]);
    sandbox.run("cat cases/1.out").expect(1, &["1 WA"]);
}
