//! What a compile error shows, and which dialect a file gets.

use crate::sandbox::{assert_fits, on_terminal, Sandbox, Transcript};
use crate::toolchains::every_path;

const PRINT: &str = r#"puts("1 2 8 9 10");"#;
const CPP20: &str = "#include <cstdio>\n\n\nconsteval bool contains() { return true; }\n";

fn judge(name: &str, code: &str) -> Transcript {
    let sandbox = Sandbox::new();
    sandbox.write(name, code);
    sandbox.judge(&["mul-tong", name, "cases/1.in", "-t", "30"])
}

#[test]
fn the_errors_shown_are_those_of_the_standard_that_fits_and_none_is_about_our_flags() {
    let sandbox = Sandbox::new();
    for path in every_path(&sandbox) {
        let judge = |code: String| {
            sandbox.write("a.cpp", code);
            Transcript::of(sandbox.command(&["mul-tong", "a.cpp"]).env("PATH", &path))
        };
        let report = judge(format!("{CPP20}int main() {{ typo; }}"));
        report.expect(1, &["As C++20,", "a.cpp:5:"]).lacks("contains").lacks("-Wno");
        judge(format!("{CPP20}int mian() {{}}"))
            .expect(1, &["As C++20,", "main"])
            .lacks("contains");
        judge("auto a = [] {};\nint main() { typo; }".into())
            .expect(1, &["a.cpp:2:"])
            .lacks("As C++");
    }
}

#[test]
fn a_terminal_gets_the_first_error_at_once_and_then_one_screen_about_the_users_lines() {
    let sandbox = Sandbox::new();
    let start =
        "#include <algorithm>\n#include <iostream>\n#include <vector>\nstruct P {};\nint main() {";
    for bug in ["std::vector<int> v; std::cout << v;", "P p[2]; std::sort(p, p + 2);"] {
        sandbox.write("a.cpp", format!("{start}\n{bug}\n}}"));
        let shown = assert_fits(&sandbox.command(&["mul-tong", "a.cpp"]), [24, 80], 1);
        let (before, after) = shown.split_once("mul-tong/a.cpp").unwrap();
        assert!(before.starts_with("As C++17: ") && before.contains("Trying C++20, "), "{shown}");
        assert!(after.contains("a.cpp:6:") && after.contains("add --full"), "{shown}");

        let piped = sandbox.judge(&["mul-tong", "a.cpp"]).lacks("Trying").lacks("left out");
        assert!(piped.text.starts_with("CE ") && piped.text.lines().count() > 24, "{}", piped.text);
    }
}

#[test]
fn a_dialect_that_is_not_the_first_choice_is_named() {
    let cpp = |start: &str| judge("a.cpp", &format!("{start}\nint main() {{ {PRINT} }}"));
    cpp(CPP20).expect(0, &[]).once("a.cpp was built as C++20,");
    cpp("#include <cstdio>\nint constexpr;").expect(0, &[]).once("built as C++98,");
    cpp("#include <cstdio>").expect(0, &[]).lacks("built as");
    let rust = r#"fn main() { let async = "1 2 8 9 10"; println!("{}", async) }"#;
    judge("a.rs", rust).expect(0, &[]).once("built as edition 2015,");
}

#[test]
fn a_capital_c_is_cpp_first_and_then_c() {
    let cpp = format!("#include <cstdio>\nint main() {{ std::{PRINT} }}");
    judge("a.C", &cpp).expect(0, &[]).lacks("built as");
    let c = format!("#include <stdio.h>\nint new;\nint main() {{ {PRINT} }}");
    judge("a.C", &c).expect(0, &["a.C was built as C,"]);
    judge("a.C", &c.replace("puts", "typo + puts")).expect(1, &["As C,", "typo"]).lacks("new");
    judge("a.C", &cpp.replace("puts", "typo")).expect(1, &["typo"]).lacks("As C");
}

#[test]
fn a_bug_with_many_errors_in_a_library_does_not_make_an_old_standard_fit() {
    let bugs = "int a;\nvector<int> v(3);\ncin << a;\nvector<vector<int>> seen(201);\ncout << v;";
    let start = "#include <iostream>\n#include <vector>\nusing namespace std;\nint main() {";
    let sandbox = Sandbox::new();
    for bugs in [bugs.to_string(), bugs.replace('\n', " ")] {
        sandbox.write("a.cpp", format!("{start}\n{bugs}\n}}"));
        let (status, shown) = on_terminal(&sandbox.command(&["mul-tong", "a.cpp"]));
        let (_, errors) = shown.split_once("mul-tong/a.cpp").unwrap();
        assert!(status.code() == Some(1) && !errors.contains("As C++"), "{shown}");
        assert_eq!(errors.matches("error: no match for ‘operator<<’").count(), 2, "{shown}");
    }
}

#[test]
fn arrays_that_are_too_large_to_build_are_named_at_once() {
    let stored = "int v[410][410][410] = {-1};\nint main(int n, char **w) { return v[n][n][n]; }";
    let far = "int a[1000000000], b[1000000000], c[9];\nint main(int n, char **w) { return a[n] + b[n] + c[n]; }";
    let sandbox = Sandbox::new();
    for path in every_path(&sandbox) {
        for (name, code, cause) in [
            ("a.c", stored, "its limit of 256 MB for a file"),
            ("a.cpp", far, "the global arrays are too large"),
        ] {
            sandbox.write(name, code);
            let (status, text) =
                on_terminal(sandbox.command(&["mul-tong", name]).env("PATH", &path));
            let report = Transcript { status: status.code(), text };
            report.expect(1, &["CE ", cause]).lacks("Trying").lacks("bug report");
        }
    }
}
