//! `--debug` names the line of a bug, and fails no right solution.

use crate::languages::plain_solutions;
use crate::sandbox::{on_terminal, Sandbox, Transcript};
use crate::toolchains::{every_path, with_mock_clang};
use test_support::project::root;

const PRINT: &str = r#"puts("1 2 8 9 10");"#;
const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#ifdef __cplusplus\n#include <queue>\n#include <vector>\n#endif";

/// A program in which `top` is line 7 and `body` is line 9. In `body`, `n` is 8.
fn program(top: &str, body: &str) -> String {
    format!("{HEADERS}\n{top}\nint main() {{ int n; scanf(\"%d\", &n);\n{body}\n{PRINT} }}")
}

fn debug(sandbox: &Sandbox, name: &str, code: &str, path: &str) -> Transcript {
    sandbox.write(name, code);
    let mut judge = sandbox.command(&["mul-tong", name, "cases/1.in", "--debug"]);
    Transcript::of(judge.env("PATH", path))
}

fn own_path() -> String {
    std::env::var("PATH").unwrap()
}

#[track_caller]
fn assert_found(sandbox: &Sandbox, path: &str, [name, top, body, what]: [&str; 4], line: usize) {
    let own = r#"fprintf(stderr, "a/b=");"#;
    let report =
        debug(sandbox, name, &program(top, body).replace("&n);", &format!("&n); {own}")), path);
    let report = report.expect(1, &["RE ", "input:  8 9 10", "stderr: a/b=", "rerun: "]);
    assert!(report.after(&format!("    {name}:{line}: ")).contains(what), "{}", report.text);
    assert_eq!(report.after("code:"), if line == 7 { top } else { body });
    assert!(report.text.lines().count() <= 15, "{}", report.text);
    report.lacks("solution.").lacks("Sanitizer").lacks("checked").lacks("junk");
}

#[test]
fn each_bug_in_c_is_an_re_that_names_its_line() {
    let sandbox = Sandbox::new();
    for (top, body, line, what) in [
        ("int g[8];", "g[n] = 1;", 9, "index 8 out of bounds"),
        ("", "int *p = malloc(4 * n); n = p[n]; printf(\"%d\", n);", 9, "outside an array"),
        ("", "n *= 1000000000; printf(\"%d\", n);", 9, "signed integer overflow"),
        ("", "printf(\"%d\", 1 / (n - 8));", 9, "division by zero"),
        (
            "int f(int n) { return n ? f(n) ^ f(n - 1) : 1; }",
            "printf(\"%d\", f(n));",
            7,
            "recursion",
        ),
        ("#include <assert.h>", "assert(n == 7);", 9, "n == 7"),
        ("", "abort();", 9, "the program aborted (ABRT)"),
    ] {
        assert_found(&sandbox, &own_path(), ["a.c", top, body, what], line);
    }
}

#[test]
fn each_bug_in_cpp_is_an_re_that_names_its_line() {
    let sandbox = Sandbox::new();
    let set = "#include <set>";
    for (top, body, line, what) in [
        ("", "std::vector<int> v(n); v.reserve(99); n = *v.end();", 9, "past-the-end"),
        ("", "std::vector<bool> v(n); v[n] = 1;", 9, "index 8"),
        ("", "std::queue<int> q; q.front();", 9, "empty"),
        (set, "std::set<int> s{1, 2}; for (int i : s) s.erase(i);", 9, "an invalid iterator"),
        (set, "std::set<int> e; n = *e.begin();", 9, "past-the-end"),
        ("#include <bitset>", "std::bitset<8> b; b[n] = 1;", 9, "index 8"),
        ("int f(int n) { if (!n) return 1; }", "f(n);", 7, "without returning"),
    ] {
        assert_found(&sandbox, &own_path(), ["a.cpp", top, body, what], line);
    }
}

#[test]
fn every_compiler_names_the_line_of_a_bug() {
    let sandbox = Sandbox::new();
    let body = "std::vector<int> v(n); v.reserve(99); v[n] = 1;";
    for path in every_path(&sandbox) {
        assert_found(&sandbox, &path, ["a.cpp", "", body, "index"], 9);
    }
}

#[test]
fn a_finding_is_shown_wherever_the_program_sends_its_stderr() {
    let sandbox = Sandbox::new();
    for path in every_path(&sandbox) {
        for (bug, what) in
            [("g[n] = 1;", "index 8 out"), ("n = ((int *)malloc(8))[n / 4];", "a read")]
        {
            let body = format!(r#"freopen("errors", "w", stderr); {bug} printf("%d", n);"#);
            let report = debug(&sandbox, "a.c", &program("int g[8];", &body), &path);
            report.expect(1, &["RE ", &format!("a.c:9: {what}")]);
        }
    }
}

#[test]
fn memory_that_is_read_before_it_is_set_is_junk_and_a_line_says_so() {
    let sandbox = Sandbox::new();
    for unset in ["char seen[201 * 201];", "char *seen = malloc(201 * 201);"] {
        let code = program("", &format!("{unset} if (seen[n * 999]) puts(\"seen\");"));
        debug(&sandbox, "a.c", &code, &own_path()).expect(1, &["1 WA"]).once("with junk");
    }
}

#[test]
fn the_librarys_debug_mode_makes_no_right_solution_slow_or_unbuildable() {
    let heap = "std::priority_queue<int> q; std::vector<int> v(200000); \
        for (int i = 0; i < 200000; i++) q.push(i + *std::lower_bound(v.begin(), v.end(), 0));";
    let policy = "__gnu_pbds::tree<int, int> t; for (int i = 0; i < 50000; i++) t[i] = i;";
    let sandbox = Sandbox::new();
    for (top, body) in [
        ("#include <algorithm>", heap),
        ("#include <ext/pb_ds/assoc_container.hpp>", policy),
        ("", "static_assert(sizeof(std::vector<int>) == 3 * sizeof(int *));"),
    ] {
        debug(&sandbox, "a.cpp", &program(top, body), &own_path())
            .expect(0, &[])
            .lacks("sanitizers");
    }
}

#[test]
fn the_precompiled_headers_keep_every_finding_and_warning_and_the_checks_quick() {
    let sandbox = Sandbox::new();
    let code = "#include <bits/stdc++.h>\nint f(int n) { if (n) return 1; }\nint main() {\n\
        std::priority_queue<int> q; for (int i = 0; i < 200000; i++) q.push(i);\n\
        std::set<int> s{1, 2}; for (int i : s) s.erase(i); }";
    let report = debug(&sandbox, "a.cpp", code, &own_path());
    let report = report.expect(1, &["a.cpp:5: attempt to increment an invalid", "a.cpp:2:"]);
    assert!(report.after("a.cpp:2:").contains("[-Wreturn-type]"), "{}", report.text);
    assert!(sandbox.target.join("cpp-debug-headers").is_dir());
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_with_checks_is_at_a_fixed_low_address() {
    let code = program("", "if ((size_t)&main >> 32) return 1;");
    debug(&Sandbox::new(), "a.c", &code, &own_path()).expect(0, &[]);
}

#[test]
fn a_function_is_checked_too_and_its_left_over_main_needs_no_return() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.in", "[[1,4],[0,0],[2,3]]");
    sandbox.write("a.c", "#include <stddef.h>\nint solution(int **m, size_t r, size_t c) {\nreturn m[0][c]; }\nint main() {}");
    sandbox.write("b.cpp", "#include <vector>\nint solution(std::vector<std::vector<int>> m) {\nreturn m[3][0]; }\nint main() {}");
    let report = sandbox.judge(&["cart-move", "maze.in", "a.c", "b.cpp", "--debug"]);
    report
        .expect(1, &["a.c:3: a read or", "b.cpp:3: attempt to subscript"])
        .lacks("warning")
        .lacks("driver");
}

#[test]
fn rust_checks_overflow_and_its_debug_assertions_only_with_the_flag() {
    let sandbox = Sandbox::new();
    for bug in ["let _ = std::hint::black_box(0_u8) - 1;", "debug_assert!(false);"] {
        sandbox.write("a.rs", format!("fn main() {{\n{bug}\nprintln!(\"1 2 8 9 10\") }}"));
        sandbox.judge(&["mul-tong", "a.rs", "cases/1.in"]).expect(0, &[]);
        sandbox
            .judge(&["mul-tong", "a.rs", "cases/1.in", "--debug"])
            .expect(1, &["RE ", "a.rs:2:"]);
    }
}

#[test]
fn only_warnings_of_real_bugs_are_shown_and_each_once() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    let body = "int unused, sum; unsigned u = 1; for (int i = 0; i < u + n; i++) sum += i; if (sum == 7) f(n);";
    sandbox.write("a.c", program("int f(int n) { if (n) return puts(\"\"); }", body));
    let report = sandbox.judge(&["mul-tong", "a.c", "--data", "cases", "--debug"]);
    let warnings = Vec::from_iter(report.text.lines().filter(|line| line.contains("warning")));
    assert_eq!(warnings.len(), 2, "{}", report.text);
    assert!(warnings[0].starts_with("a.c:7:") && warnings[1].contains("‘sum’"), "{warnings:?}");
    sandbox.judge(&["mul-tong", "a.c", "--data", "cases"]).lacks("warning");
}

#[test]
fn leaks_deep_recursion_and_the_checks_own_memory_fail_nothing() {
    let deep =
        "int f(int n) { volatile char a[40]; a[n % 40] = 1; return n ? f(n - 1) + a[n % 40] : 0; }";
    let body =
        "f(1000000); for (int i = 0; i < 1500000; i++) { volatile char *p = malloc(n); *p = 1; }";
    let limits =
        "Limits: 80 s and 1024 MB for each case (--debug: time x40, memory x4 + 512 MB).\n";
    let sandbox = Sandbox::new();
    debug(&sandbox, "a.c", &program(deep, body), &own_path()).expect(0, &[limits]);
    sandbox.judge(&["mul-tong", "a.c", "cases/1.in"]).expect(0, &["2 s and 128 MB"]);
}

#[test]
fn every_plain_solution_stays_right_on_a_hard_case_and_gets_no_warning() {
    for (problem, case) in [
        ("valet", "family-pocket"),
        ("mul-tong", "largest-search"),
        ("cart-move", "largest-search"),
    ] {
        let case = format!("{}/testdata/{problem}/{case}.in", root().display());
        for file in plain_solutions(problem) {
            let has_checks = ["c", "cpp", "rs"].iter().any(|end| file.extension().unwrap() == *end);
            if has_checks {
                let report = Sandbox::new().judge(&[&case, file.to_str().unwrap(), "--debug"]);
                report.expect(0, &["(--debug: "]).lacks("warning").lacks("sanitizers");
            }
        }
    }
}

#[test]
fn other_languages_and_compile_errors_are_as_without_the_flag() {
    let sandbox = Sandbox::new();
    let report = debug(&sandbox, "a.py", "print('1 2 8 9 10')", &own_path());
    report.expect(0, &["Limits: 8 s and 288 MB for each case.\n"]);
    let report = debug(&sandbox, "a.c", &program("", "typo;"), &own_path()).expect(1, &["CE "]);
    assert_eq!(report.text, sandbox.judge(&["mul-tong", "a.c", "cases/1.in"]).text);
}

#[test]
fn stress_shrinks_a_finding_and_the_rerun_finds_it_again() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", program("int g[5];", "g[n] = 1;"));
    let report = sandbox.judge(&["mul-tong", "a.c", "cases/1.in", "--debug", "--stress"]);
    let report = report.expect(1, &["a.c:9: index 5 out of bounds", "input:  5 1 1\n"]);
    sandbox.paste(&report, "rerun:").expect(1, &["a.c:9: index 5"]);
}

#[test]
fn a_compiler_without_sanitizers_gives_way_to_the_next_or_does_the_rest() {
    let refuse = r#"case "$*" in *-fsanitize*) echo cannot find -lasan >&2; exit 1; esac"#;
    let code = program("", "std::vector<int> v(n); v[n] = 1;");
    let real = which::which("g++").unwrap();
    for (clang, shown) in
        [("", "a.cpp:9: attempt to subscript"), (refuse, "could not be built with sanitizers")]
    {
        let (sandbox, path) = with_mock_clang(clang);
        sandbox.write_script("bin/g++-15", &format!("{refuse}\nexec '{}' \"$@\"", real.display()));
        let report = debug(&sandbox, "a.cpp", &code, &path).expect(1, &["RE ", "index 8", shown]);
        report.once("g++-15 has no sanitizers");
    }
}

#[test]
fn a_terminal_offers_the_command_for_a_crash() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", program("int g[5];", "g[n * 10000000] = 1;"));
    let arguments = ["mul-tong", "a.c", "cases/1.in"];
    let text = on_terminal(&sandbox.command(&arguments)).1;
    let found = sandbox.paste(&Transcript { status: None, text }, "debug:");
    found.expect(1, &["a.c:9: index 80000000"]);
    sandbox.judge(&arguments).expect(1, &["SIGSEGV"]).lacks("debug");
    let again = on_terminal(sandbox.command(&arguments).arg("--debug")).1;
    assert!(again.contains("a.c:9:") && !again.contains("    debug:"), "{again}");
}
