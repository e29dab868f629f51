//! `judge.sh PROBLEM EXECUTABLE`.

use crate::sandbox::{Sandbox, RIGHT};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use test_support::project::binary;

#[test]
fn a_binary_and_a_script_are_rows_of_the_table() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(binary("misbehave"), sandbox.here.join("a.out")).unwrap();
    sandbox.write_script("wrong", "echo 7");
    let rows = ["Limits: 2 s and 128 MB", "\na.out        1/1  AC", "\n./wrong      0/1  1 WA"];
    sandbox.judge(&["mul-tong", "cases/1.in", "a.out", "./wrong"]).expect(1, &rows);
}

#[test]
fn each_case_starts_in_an_empty_folder_so_the_users_files_are_safe() {
    let sandbox = Sandbox::new();
    sandbox.write("valet.in", "2 3\n.cX\nccc\n");
    sandbox.write("valet.out", "7");
    sandbox.write("t.in", sandbox.read("valet.in"));
    sandbox.write_script("sol", r#"[ "$(ls -A)" = valet.in ] && echo 7 | tee litter >valet.out"#);
    let before = sandbox.every_file();
    sandbox.judge(&["valet", "./sol", "valet.in", "t.in"]).expect(0, &["2 of 2"]);
    assert_eq!(sandbox.every_file(), before);
}

#[test]
fn it_is_a_whole_program_where_the_judge_calls_a_function() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.in", "[[1,4],[0,0],[2,3]]");
    sandbox.write_script("sol", "grep -q 1,4 && echo 3");
    sandbox.judge(&["cart-move", "sol", "maze.in"]).expect(0, &[]);
}

#[test]
fn one_with_the_name_of_its_problem_is_judged_and_can_be_rerun() {
    let sandbox = Sandbox::new();
    sandbox.write_script("mul-tong", "echo 7");
    let path = sandbox.here.join("mul-tong");
    let report = sandbox.judge(&["mul-tong", path.to_str().unwrap(), "cases/1.in"]);
    sandbox.paste(&report, "rerun:").expect(1, &["1 WA"]);
    sandbox.judge(&["mul-tong", "mul-tong", "cases/1.in"]).expect(1, &["1 WA"]);
    sandbox.judge(&["mul-tong", "cases/1.in"]).expect(0, &["our solver is being judged"]);
}

#[test]
fn a_run_bit_makes_no_executable_of_a_case_or_a_source() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "#!/bin/false\nfn main() { println!(\"1 2 8 9 10\") }");
    for name in ["a.rs", "cases/1.in"] {
        fs::set_permissions(sandbox.here.join(name), Permissions::from_mode(0o777)).unwrap();
    }
    sandbox.judge(&["mul-tong", "a.rs", "cases/1.in"]).expect(0, &["1 of 1"]);
}

#[test]
fn one_that_cannot_be_started_gets_the_cause_and_no_verdict() {
    let sandbox = Sandbox::new();
    for (text, mode, cause) in [
        ("#!/bin/sh\n", 0o644, "chmod +x"),
        ("#!/usr/bin/env sh\r\n", 0o755, "line ends"),
        ("#!/absent\n", 0o755, "names /absent, which is missing"),
        ("#! /usr/bin/env absent\n", 0o755, "names absent, which is missing"),
        ("#!/usr/bin/env -S absent -u\n", 0o755, "names absent, which is missing"),
        ("\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x01\0", 0o644, "is an object file"),
        ("MZ\0", 0o755, "was built for Windows"),
    ] {
        sandbox.write("sol", format!("{text}{RIGHT}"));
        fs::set_permissions(sandbox.here.join("sol"), Permissions::from_mode(mode)).unwrap();
        sandbox.judge(&["mul-tong", "./sol"]).expect(2, &[cause]).lacks("RE ");
    }
    sandbox.write_script("sol", RIGHT);
    sandbox.judge(&["mul-tong", "./sol", "--debug"]).expect(2, &["so it needs one"]);
}
