//! A verdict depends on the solution, and not on the user's shell, files, compiler or system.
//!
//! `OTHER_COMPILERS` may list folders, as PATH does, that each hold another `gcc` and `g++`.

use crate::sandbox::{Sandbox, Transcript};
use std::env;

const PRINT: &str = r#"puts("1 2 8 9 10")"#;

fn judge(sandbox: &Sandbox, name: &str, code: &str, variables: &[(&str, &str)]) -> Transcript {
    sandbox.write(name, code);
    let mut judge = sandbox.command(&["mul-tong", name, "cases/1.in", "-t", "30"]);
    Transcript::of(judge.envs(variables.iter().copied()))
}

fn passes_with_every_compiler(name: &str, code: &str) {
    let path = env::var("PATH").unwrap();
    let others = env::var("OTHER_COMPILERS").unwrap_or_default();
    let others = others.split_terminator(':').map(|folder| format!("{folder}:{path}"));
    for path in others.chain([path.clone()]) {
        let report = judge(&Sandbox::new(), name, code, &[("PATH", &path)]);
        assert_eq!(report.status, Some(0), "with {path}:\n{code}\n{}", report.text);
    }
}

#[test]
fn cpp_of_every_standard_compiles() {
    for code in [
        "int ranges; void f() { auto [a, b] = pair(ranges, 2); }",
        "int visit; void f() { [](auto n) { return n; }(visit); }",
        "int constexpr;",
        "template <class T> concept Any = true; Any auto a = 1;",
        "void f(long n) { register int a[] = {n}; }",
    ] {
        let start = "#include <algorithm>\n#include <cstdio>\n#include <functional>\n#if __cplusplus > 201402\n#include <variant>\n#endif\nusing namespace std;";
        passes_with_every_compiler("a.cpp", &format!("{start}\n{code}\nint main() {{ {PRINT}; }}"));
    }
}

#[test]
fn old_habits_of_c_compile() {
    let habits = "int f(long *p) { if (p) return; } g(n) { int *p = n; f(p); qsort(p, 0, 4, f); } void h() { return 1; }";
    passes_with_every_compiler("a.c", &format!("{habits}\nmain() {{ {PRINT}; }}"));
}

#[test]
fn the_header_that_has_everything_has_gccs_helpers() {
    let code = r#"#include <bits/stdc++.h>
        using namespace std;
        int main() { valarray<int> v(9, 1); printf("%d %d %d %d 10", __gcd(3, 4), (int)__lg(7LL), std::__gcd(16, 24), v.sum()); }"#;
    passes_with_every_compiler("a.cpp", code);
}

#[test]
fn boj_is_defined_as_on_that_judge() {
    let code = format!("#include <stdio.h>\nint main() {{\n#if defined BOJ && defined ONLINE_JUDGE\n{PRINT};\n#endif\n}}");
    for name in ["a.c", "a.cpp"] {
        judge(&Sandbox::new(), name, &code, &[]).expect(0, &[]);
    }
}

#[test]
fn the_users_variables_and_other_files_change_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("String.java", "not Java");
    sandbox.write("packages/mine.py", "answer = '1 2 8 9 10'");
    let variables = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--require absent"),
        ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("PYTHONOPTIMIZE", "1"),
        ("PYTHONIOENCODING", "ascii"),
        ("LC_ALL", "C"),
        ("PYTHONPATH", "packages"),
    ];
    for (name, code, status) in [
        ("a.js", "console.log(1, 2, 8, 9, 10)", 0),
        (
            "a.java",
            r#"class Main { public static void main(String[] a) { if (System.getProperty("sun.jnu.encoding").equals("UTF-8")) System.out.print("1 2 8 9 10"); } }"#,
            0,
        ),
        ("a.py", "import mine\nopen('물통', 'w').write('물통')\nprint(mine.answer)", 0),
        ("a.py", "assert False\nprint('1 2 8 9 10')", 1),
    ] {
        judge(&sandbox, name, code, &variables).expect(status, &["of 1 cases"]);
    }
}

#[test]
fn node_on_a_mac_takes_the_branch_for_linux() {
    let sandbox = Sandbox::new();
    sandbox.write("bin/mac.js", "Object.defineProperty(process, 'platform', { value: 'darwin' })");
    let node = which::which("node").unwrap();
    let script = format!(
        r#"[ "$1" = -p ] && exec echo "$0"; exec '{}' -r "${{0%/*}}/mac.js" "$@""#,
        node.display()
    );
    sandbox.write_script("bin/node", &script);
    let code = "const file = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\nconsole.log(1, 2, require('fs').readFileSync(file, 'utf8'))";
    let path = format!("{}/bin:{}", sandbox.here.display(), env::var("PATH").unwrap());
    judge(&sandbox, "a.js", code, &[("PATH", &path)]).expect(0, &[]);
}
