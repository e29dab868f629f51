//! What `--on` asks of a source file. It must never refuse one that the judge would take.

use crate::languages::plain_solutions;
use crate::sandbox::{Sandbox, Transcript};
use crate::toolchains::every_path;

fn judge(name: &str, code: &str, on: &str) -> Transcript {
    let sandbox = Sandbox::new();
    sandbox.write(name, code);
    sandbox.judge(&["mul-tong", name, "cases/1.in", "--on", on, "-t", "30"])
}

#[test]
fn every_plain_solution_passes_on_luogu_with_no_allowance() {
    for file in plain_solutions("mul-tong") {
        let report = Sandbox::new().judge(&["mul-tong", file.to_str().unwrap(), "--on", "luogu"]);
        report.expect(0, &["Limits: 2 s and 128 MB"]);
    }
}

#[test]
fn the_header_that_is_shown_for_usaco_makes_the_file_pass() {
    let c = r#"#include <stdio.h>
        int main() { fopen("milk3.in", "r"); fputs("1 2 8 9 10\n", fopen("milk3.out", "w")); }"#;
    let java = r#"class milk3 { public static void main(String[] a) throws Exception {
        try (var out = new java.io.PrintWriter("milk3.out")) { out.println("1 2 8 9 10"); } } }"#;
    for (name, code, language) in [
        ("a.c", c, "LANG: C\n"),
        ("a.cpp", c, "LANG: C++\n"),
        ("a.java", java, "LANG: JAVA\n"),
        ("a.py", "print('1 2 8 9 10', file=open('milk3.out', 'w'))", "LANG: PYTHON3\n"),
        ("a.js", r"require('fs').writeFileSync('milk3.out', '1 2 8 9 10\n')", "TASK: milk3\n"),
    ] {
        let report = judge(name, code, "usaco").expect(1, &["CE ", language]);
        let header =
            String::from_iter(report.text.lines().skip(2).map(|it| format!("{}\n", it.trim())));
        judge(name, &(header + code), "usaco").expect(0, &["and 128 MB"]);
    }
}

#[test]
fn java_needs_the_class_that_its_judge_runs() {
    let main = |output| {
        format!("public static void main(String[] a) {{ System.out.println({output:?}); }}")
    };
    let (right, wrong) = (main("1 2 8 9 10"), main("7"));
    for code in [
        format!("class Jugs {{ {right} }}"),
        format!("class A {{ static class Main {{ {right} }} }}"),
    ] {
        judge("Main.java", &code, "luogu").expect(1, &["CE ", "a class named Main"]);
    }
    let packed = format!("package jugs; class Main {{ {right} }} class milk3 {{}} // TASK: milk3");
    for on in ["luogu", "usaco"] {
        judge("Main.java", &packed, on).expect(1, &["CE ", "remove the package line"]);
    }
    judge("Main.java", &packed, "boj").expect(0, &[]);
    let inherited =
        format!("class A {{ {right} }} class B {{ {wrong} }} class Main extends A {{}}");
    judge("a.java", &inherited, "luogu").expect(0, &[]);
    judge("a.java", &format!("// TASK: milk3\n{inherited}"), "usaco")
        .expect(1, &["CE ", "named milk3"]);
}

#[test]
fn luogu_refuses_only_an_optimize_that_is_in_force() {
    let sandbox = Sandbox::new();
    let pragma = r#"#pragma GCC optimize("O3")"#;
    let harmless = format!(
        "#line 1 \"lib.hpp\"\n// {pragma}\n# 7 \"b.h\"\n/*\n{pragma}\n*/\n#ifndef ONLINE_JUDGE\n{pragma}\n#endif\n\
        #pragma optimize(\"\", on)\n#define FAST __attribute__((optimize(3)))\n\
        const char *text = \"__attribute__((optimize(3)))\";\n\
        __attribute__((noinline, warn_unused_result)) int optimize(int n) {{ optimize(n); return n; }}\n"
    );
    let raw = format!("#ifdef __cplusplus\nauto raw = R\"x(\n{pragma}\n)x\";\n#endif");
    let line = harmless.lines().count() + 1;
    for path in every_path(&sandbox) {
        for (name, more, refused) in [
            ("a.c", "", None),
            ("a.cpp", "", None),
            ("a.c", "#  pragma  GCC  optimize 2", Some("#pragma GCC optimize")),
            ("a.cpp", r#"_Pragma("GCC optimize(3)")"#, Some("#pragma GCC optimize")),
            ("a.c", r#"#pragma GCC optimize"O3""#, Some("#pragma GCC optimize")),
            ("a.c", "FAST void f() {}", Some("the optimize attribute")),
            ("a.cpp", "[[gnu::__optimize__(3)]] void f() {}", Some("the optimize attribute")),
        ] {
            let main = "#include <stdio.h>\nint main() { puts(\"1 2 8 9 10\"); }";
            sandbox.write(name, format!("{harmless}{more}\n{raw}\n{main}"));
            let mut judge = sandbox.command(&["mul-tong", name, "cases/1.in", "--on", "luogu"]);
            let report = Transcript::of(judge.env("PATH", &path));
            match refused {
                None => report.expect(0, &[]),
                Some(what) => {
                    let heading = format!("{name}:{line}: error: this judge refuses {what}");
                    report.expect(1, &["CE ", &heading, more])
                }
            };
        }
    }
    sandbox.judge(&["mul-tong", "a.cpp", "cases/1.in"]).expect(0, &[]);
}

#[test]
fn luogu_builds_rust_as_edition_2024_where_it_can_and_without_online_judge() {
    // A boxed slice gives its items by value only in edition 2024.
    let code = r#"fn main() {
        let items: Box<[u8]> = Box::new([0]);
        let size = std::mem::size_of_val(&items.into_iter().next().unwrap());
        print!("{} {}", size == 1, cfg!(ONLINE_JUDGE))
    }"#;
    judge("a.rs", code, "luogu").expect(1, &["output: true false\n"]).lacks("built as");
    judge("a.rs", code, "boj").expect(1, &["output: false true\n"]);

    let sandbox = Sandbox::new();
    sandbox.write("a.rs", code);
    let old_rustc = std::env::var("OLD_RUSTC").unwrap_or("/usr/bin/rustc".into());
    let mut judge = sandbox.command(&["mul-tong", "a.rs", "cases/1.in", "--on", "luogu"]);
    let older = Transcript::of(judge.env("RUSTC", old_rustc));
    older.expect(1, &["output: false false\n"]).lacks("built as");
}
