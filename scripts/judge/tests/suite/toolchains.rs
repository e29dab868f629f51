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

/// The user's own PATH, and one for each other compiler. Those have no `g++-12` to be preferred.
pub fn every_path(sandbox: &Sandbox) -> Vec<String> {
    let basics = sandbox.path_of(&["cargo", "rustc", "as", "ld", "addr2line"]);
    let others = env::var("OTHER_COMPILERS").unwrap_or_default();
    let others = others.split_terminator(':').map(|it| format!("{it}:{}", basics.display()));
    others.chain([env::var("PATH").unwrap()]).collect()
}

fn passes_with_every_compiler(name: &str, code: &str) {
    let sandbox = Sandbox::new();
    for path in every_path(&sandbox) {
        let report = judge(&sandbox, name, code, &[("PATH", &path)]);
        assert_eq!(report.status, Some(0), "with {path}:\n{code}\n{}", report.text);
    }
}

#[test]
fn cpp_of_every_standard_compiles() {
    let library = "#include <functional>\n#if __cplusplus > 201402\n#include <variant>\n#endif\nusing namespace std;";
    for (start, code) in [
        (library, "int ranges; void f() { auto [a, b] = pair(ranges, 2); }"),
        (library, "int visit; void f() { [](auto n) { return n; }(visit); }"),
        ("", "int constexpr;"),
        ("", "template <class T> concept Any = true; Any auto a = 1;"),
        ("", "void f(long n) { register int a[] = {n}; }"),
    ] {
        let code = format!("#include <cstdio>\n{start}\n{code}\nint main() {{ {PRINT}; }}");
        passes_with_every_compiler("a.cpp", &code);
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
        int main() { valarray<int> v(9, 1); assert(v[0]); printf("%d %d %d %d 10", __gcd(3, 4), (int)__lg(7LL), std::__gcd(16, 24), v.sum()); }"#;
    passes_with_every_compiler("a.cpp", code);
}

#[test]
fn boj_is_defined_as_on_that_judge() {
    let code = format!("#include <stdio.h>\nint main() {{\n#if defined BOJ && defined ONLINE_JUDGE\n{PRINT};\n#endif\n}}");
    let java = r#"class Main { public static void main(String[] a) { if (System.getProperty("BOJ").equals("1")) System.out.print("1 2 8 9 10"); } }"#;
    let sandbox = Sandbox::new();
    for (name, code) in [("a.c", &code[..]), ("a.cpp", &code), ("a.java", java)] {
        judge(&sandbox, name, code, &[]).expect(0, &[]);
    }
    sandbox.judge(&["mul-tong", "a.c", "cases/1.in", "--on", "luogu"]).expect(1, &["1 WA"]);
}

#[test]
fn assert_comes_with_the_header_even_where_gccs_own_lacks_it() {
    let mut sandbox = Sandbox::new();
    sandbox.write("include/bits/stdc++.h", "#include <cstdio>");
    sandbox.write("blocked/cpp-headers", "not a folder");
    let code = format!("#include <bits/stdc++.h>\nint main() {{ assert({PRINT}); }}");
    for target in ["precompiled", "blocked"] {
        sandbox.target = sandbox.here.join(target);
        judge(&sandbox, "a.cpp", &code, &[("CPLUS_INCLUDE_PATH", "include")]).expect(0, &[]);
        assert!(!judge(&sandbox, "a.cpp", &code, &[("CPLUS_INCLUDE_PATH", "include")])
            .text
            .contains("making"));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_pragma_for_the_processor_may_stand_above_the_headers() {
    let start = "#pragma GCC target(\"popcnt\")\n#include <cstdio>\n#include <vector>";
    passes_with_every_compiler(
        "a.cpp",
        &format!("{start}\nint main() {{ std::vector<int> v(9); {PRINT}; }}"),
    );
}

#[test]
fn a_module_is_no_script_on_any_node() {
    let code = "import fs from 'fs'; console.log('1 2 8 9 10')";
    judge(&Sandbox::new(), "a.js", code, &[]).expect(1, &["CE "]);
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

#[test]
fn node_finds_its_input_wherever_boj_lets_it() {
    for file in ["'/dev/stdin'", "'dev/stdin'", "'./dev/stdin'", "0"] {
        let sandbox = Sandbox::new();
        let code = format!("console.log(1, 2, require('fs').readFileSync({file}, 'utf8'))");
        judge(&sandbox, "a.js", &code, &[]).expect(0, &[]);
    }
}

#[test]
fn java_is_run_by_the_jdk_that_compiled_it() {
    let sandbox = Sandbox::new();
    sandbox.write(".java-version", "");
    for tool in ["java", "javac"] {
        let real = which::which(tool).unwrap();
        let shim = format!(r#"test -e .java-version && exec '{}' "$@"; exit 1"#, real.display());
        sandbox.write_script(&format!("shims/{tool}"), &shim);
    }
    let path = format!("{}/shims:{}", sandbox.here.display(), env::var("PATH").unwrap());
    let code =
        r#"class Main { public static void main(String[] a) { System.out.print("1 2 8 9 10"); } }"#;
    judge(&sandbox, "a.java", code, &[("PATH", &path)]).expect(0, &[]);
}

/// Makes `g++` a compiler that says it is clang, and then does `body`.
pub fn with_mock_clang(body: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let path =
        sandbox.path_of(&["cargo", "rustc", "as", "ld", "grep", "echo"]).display().to_string();
    let real = which::which("g++").unwrap();
    let start = r#"[ "$1" = --version ] && exec echo Apple clang version 17"#;
    sandbox.write_script("bin/g++", &format!("{start}\n{body}\nexec '{}' \"$@\"", real.display()));
    (sandbox, path)
}

#[test]
fn a_real_gcc_is_preferred_to_clang_and_its_lack_is_mentioned_once() {
    let (sandbox, path) = with_mock_clang(r#"grep -q pb_ds "$1" && exit 1"#);
    let code = format!("#include <cstdio>\nint main() {{ {PRINT}; }} // pb_ds");
    sandbox.write("a.cpp", &code);
    let mut twice = sandbox.command(&["mul-tong", "cases/1.in", "a.cpp", "a.cpp"]);
    Transcript::of(twice.env("PATH", &path)).expect(1, &["CE "]).once("Judges use GCC");

    let real = which::which("g++").unwrap();
    sandbox.write_script("bin/g++-15", &format!("exec '{}' \"$@\"", real.display()));
    sandbox.write_script("bin/g++-9", "exit 1");
    judge(&sandbox, "a.cpp", &code, &[("PATH", &path)]).expect(0, &[]).lacks("built as");
    judge(&sandbox, "a.cpp", "typo", &[("PATH", &path)]).expect(1, &["CE "]).lacks("Judges use");
}

#[test]
fn what_only_clang_builds_still_builds() {
    let (sandbox, path) = with_mock_clang("");
    let real = which::which("g++").unwrap();
    let picky = format!(r#"grep -q puts "$1" && exit 1; exec '{}' "$@""#, real.display());
    sandbox.write_script("bin/g++-15", &picky);
    let code = format!("#include <cstdio>\nint main() {{ {PRINT}; }}");
    judge(&sandbox, "a.cpp", &code, &[("PATH", &path)]).expect(0, &["built as C++17 with clang"]);
}

#[test]
fn a_compiler_that_finds_no_headers_is_passed_over() {
    let real = which::which("g++").unwrap();
    for (broken, sound) in [("g++-15", "g++"), ("g++", "g++-12")] {
        let (sandbox, path) = with_mock_clang("");
        std::fs::rename(sandbox.here.join("bin/g++"), sandbox.here.join("bin").join(sound))
            .unwrap();
        let script = format!(r#"exec '{}' "$@" -nostdinc"#, real.display());
        sandbox.write_script(&format!("bin/{broken}"), &script);
        let line = format!("bin/{broken} can't build a program with one standard header");
        let judge = |body: &str| {
            let code = format!("#include <cstdio>\nint main() {{ {body}; }}");
            judge(&sandbox, "a.cpp", &code, &[("PATH", &path)]).once(&line).lacks("No such file")
        };
        judge(PRINT).expect(0, &[]).lacks("built as");
        judge("one;\ntwo").expect(1, &["CE ", "‘one’", "‘two’"]);
    }
}
