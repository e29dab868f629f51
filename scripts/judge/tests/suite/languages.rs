//! Each language, in the forms that people publish.

use crate::sandbox::{Sandbox, Transcript};
use crate::sources::solution;
use std::path::PathBuf;

/// Judges a source on one case: mul-tong's example, or cart-move's first, whose answer is 3.
fn judge(problem: &str, name: &str, code: impl AsRef<[u8]>) -> Transcript {
    let sandbox = Sandbox::new();
    if problem == "cart-move" {
        sandbox.write("cases/1.in", "[[1,4],[0,0],[2,3]]\n");
        sandbox.write("cases/1.out", "3\n");
    }
    sandbox.write(name, code);
    let report = Transcript::of(
        sandbox.command(&[problem, name, "cases/1.in", "-t", "30"]).env("LC_ALL", "C"),
    );
    assert_eq!(sandbox.here.read_dir().unwrap().count(), 2, "{name} left a file");
    report
}

#[test]
fn every_driver_reads_every_notation() {
    let sandbox = Sandbox::new();
    let utf16: Vec<u8> =
        "\u{feff}3 2\r\n1 4\r\n0 0\r\n2 3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(&[u8], &str); 6] = [
        (b"{ {01, 4,},\n{0,\n00}, {2, 3} };", "3"),
        (b"1 4\r0 0\r\r2 3\x1a", "3"),
        (b"3 2\n1 4\n0 0\n0 0\n", "1"),
        (b"4 4\n2 0 0 1\n0 5 4 0\n0 0 5 5\n0 0 0 3", "11"),
        (b"4 1\n3\n1\n2\n4\n", "1"),
        (&utf16, "3"),
    ];
    for (number, (input, answer)) in forms.into_iter().enumerate() {
        sandbox.write(&format!("cases/{number}.in"), input);
        sandbox.write(&format!("cases/{number}.out"), answer);
    }
    for name in
        ["iterative_deepening.c", "route_pairs.cpp", "Backtracking.java", "bfs.js", "bfs.py"]
    {
        sandbox
            .judge(&["cart-move", "--data", "cases", &solution("cart-move", name)])
            .expect(0, &["6 of 6"]);
    }
}

#[test]
fn a_function_is_never_called_on_an_illegal_maze() {
    let arguments = ["cart-move", "cases/1.in", &solution("cart-move", "bfs.py")];
    let sandbox = Sandbox::new();
    let reason = "our solver refuses the input: line 1: expected a cell from 0 to 5";
    let uncalled = reason.replace("our solver", "cart-move-arguments");
    sandbox.write("legal.in", "[[1,4],[2,3]]");
    let shown =
        ["??          -", "the function was not called", &uncalled, "1 of 2 cases passed, 1 ??"];
    sandbox.judge(&[&arguments[..], &["legal.in"]].concat()).expect(1, &shown);
    std::fs::remove_file(sandbox.here.join("cases/1.out")).unwrap();
    sandbox.judge(&arguments).expect(1, &["??  ", reason]);
    sandbox.write("cases/1.in", "[[1,4],[0,0],[2,3]]");
    sandbox.judge(&arguments).expect(0, &["our solver gave the answer"]);
}

#[test]
fn the_value_returned_is_judged_and_what_was_printed_is_shown_on_a_failure() {
    for (name, code) in [
        ("a b.c", "#include <stdio.h>\nint rows;\nint solution(int** maze, size_t r, size_t c) { puts(\"noise\"); return r * c / 2; }\nint main() { return 1; }"),
        ("a.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\nint solution(vector<vector<int>>& maze) { cout << \"noise\"; return maze.size(); }\nsigned main() { abort(); }"),
        ("1.java", "package 풀이.dfs;\npublic class 수레_움직이기 { public static void main(String[] a) { throw new Error(); }\nint solution(int[][] maze) { System.out.print(\"noise\"); return maze.length; } }"),
        ("2.java", "public class Main { public static void main(String[] a) {}\nstatic class Solution { public int solution(int[][] maze) { System.out.print(\"noise\"); return maze.length; } } }"),
        ("3.java", "public class Inner { int rows; private class Middle { class Solution { public int solution(int[][] maze) { System.out.print(\"noise\"); return rows + 3; } } } }"),
        ("a.js", "const fs = require('fs');\nconst solution = (maze) => maze.length;\nconsole.log('noise', solution([[]]));\nmodule.exports = solution; // end"),
        ("collections.py", "import collections\ndef solution(maze):\n    return len(collections.deque(maze))\nprint('noise', solution([]))\nif __name__ == '__main__':\n    input()"),
    ] {
        // Each counts the rows, which is right for the first maze only.
        let sandbox = Sandbox::new();
        sandbox.write(name, code);
        sandbox.write("right.in", "[[1,4],[0,0],[2,3]]");
        sandbox.write("wrong.in", "[[3,1],[5,5],[4,2]]");
        let report = sandbox.judge(&["cart-move", name, "right.in", "wrong.in", "-t", "30"]);
        report.expect(1, &["1 of 2 cases passed, 1 WA", "output: 3", "stdout: noise"]).once("noise");
    }
}

#[test]
fn printing_the_answer_is_not_returning_it() {
    for (name, code, reason) in [
        ("a.py", "def solution(maze): print(3)", "None was returned"),
        (
            "a.py",
            "def solution(maze): return '3'",
            "a string was returned, where an integer is wanted",
        ),
        ("a.py", "def solution(maze): print(3); exit()", "returned nothing"),
        ("a.py", "print(3)", "defines no function solution"),
        (
            "a.js",
            "function solution() { return '3' }",
            "a string was returned, where an integer is wanted",
        ),
        ("a.js", "function solution() { return [3] }", "an array was returned"),
        ("a.js", "console.log(3)", "defines no function solution"),
        (
            "a.java",
            "class Solution { String solution(int[][] m) { return \"3\"; } }",
            "a string was",
        ),
        (
            "a.java",
            "class Solution { int solution(int[][] m) { return m[9][9]; } }",
            "ArrayIndexOutOfBounds",
        ),
    ] {
        judge("cart-move", name, code).expect(1, &[reason]);
    }
}

#[test]
fn programs_are_taken_as_they_were_saved() {
    // Each `@` becomes 물통 in CP949, which is not UTF-8.
    for (name, code) in [
        ("a.c", "#include <stdio.h>\n// @\nmain() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint a = 0; scanf(\"%d\", &a); printf(\"1 2 %d 9 10\", a); }"),
        ("a.cc", "#include <iostream>\n#include <vector>\nusing namespace std; // @\nint size = 10;\nint main() { cout << \"1 2 8 9 \" << size; }"),
        ("a.java", "package a.b; // class Wrong\nclass Helper { public static void main(String[] a) {} }\npublic class @ { public static void main(String[] a) { System.out.print(\"1 2 8 9 10\"); } }"),
        ("a.js", "// @\nconsole.log(1, 2, require('fs').readFileSync('/dev/stdin').toString())"),
        ("a.py", "# -*- coding: cp949 -*-\n# @\nprint(1, 2, input())"),
    ] {
        judge("mul-tong", name, code.replace('\n', "\r").replace('@', "물통")).expect(0, &[]);
        let code = code.replace('\n', "\r\n");
        let cp949 = code.split('@').map(str::as_bytes).collect::<Vec<_>>().join(&b"\xb9\xb0\xc5\xeb"[..]);
        judge("mul-tong", name, cp949).expect(0, &[]);
        judge("mul-tong", name, format!("\u{feff}{}", code.replace('@', "물통"))).expect(0, &[]);
    }
}

#[test]
fn a_string_in_an_old_encoding_keeps_its_length() {
    for (name, code) in [
        (
            "a.c",
            "#include <stdio.h>\nint main() { printf(\"1 2 %d 9 10\", 3 + (int)sizeof \"@\"); }",
        ),
        ("a.py", "# coding: cp949\nprint(1, 2, 6 + len('@'), 9, 10)"),
    ] {
        let pieces = Vec::from_iter(code.split('@').map(str::as_bytes));
        judge("mul-tong", name, pieces.join(&b"\xb9\xb0\xc5\xeb"[..])).expect(0, &[]);
    }
}

#[test]
fn a_language_without_online_judge_gets_no_trial_run() {
    let sandbox = Sandbox::with_a_lot();
    sandbox.write("a.py", format!("open({:?}, 'a').write('+')", sandbox.here.join("starts")));
    sandbox.judge(&["valet", "a.py", "cases/1.in"]).expect(1, &[]).lacks("ONLINE_JUDGE");
    assert_eq!(sandbox.read("starts"), "+");
}

#[test]
fn python_runs_as_a_script_with_its_installed_packages() {
    let code = "import site, sys\nassert __name__ == '__main__' and len(sys.argv) == 1 and set(site.getsitepackages()) & set(sys.path)\nprint('1 2 8 9 10')\nexit()";
    judge("mul-tong", "a.py", code).expect(0, &[]);
    judge("mul-tong", "a.py", "print('1 2 8 9 10')\nsys.exit()")
        .expect(1, &["RE ", "line 2", "NameError"]);
}

#[test]
fn online_judge_never_hides_the_judges_own_files() {
    let (real, local) = (
        r#"freopen("valet.out", "w", stdout); freopen("valet.in", "r", stdin);"#,
        r#"freopen("mine.txt", "w", stdout);"#,
    );
    let (joined, output_only) =
        (real.replace("\"valet", "TASK \""), &real[..real.find(';').unwrap() + 1]);
    for (without, with) in [(&joined[..], ""), (local, real), (real, output_only)] {
        let code = format!("#include <stdio.h>\n#define TASK \"valet\"\nint main() {{\n#ifndef ONLINE_JUDGE\n{without}\n#else\n{with}\n#endif\nprintf(\"1 2 %c 9 10\", getchar()); }}");
        judge("valet", "a.c", code).expect(0, &[]);
    }
}

#[test]
fn each_language_can_fail_to_compile() {
    for name in ["mine.c", "mine.cpp", "mine.java", "mine.js", "mine.py"] {
        for problem in ["mul-tong", "cart-move"] {
            judge(problem, name, "not ( code")
                .expect(1, &["CE ", "not ( code"])
                .lacks("temporary files");
        }
    }
    judge("mul-tong", "a.java", "class A {}").expect(1, &["CE ", "main method"]);
}

#[test]
fn garbage_and_deep_recursion_fit_but_live_data_past_the_limit_does_not() {
    let java = |body: &str| {
        let deep = "static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }";
        format!("public class Main {{ static Object kept; {deep} public static void main(String[] a) {{ {body} System.out.print(\"1 2 8 9 10\"); }} }}")
    };
    let garbage = "java.util.ArrayDeque<int[]> q = new java.util.ArrayDeque<>(); for (int i = 0; i < 5000; i++) { q.add(new int[100000]); if (i > 100) q.poll(); }";
    for body in [garbage, "deep(1000000);", "kept = new byte[170 << 20];"] {
        judge("mul-tong", "a.java", java(body)).expect(0, &[]);
    }
    judge("mul-tong", "a.java", java("kept = new byte[300 << 20];")).expect(1, &["MLE "]);

    // The compilers and libraries take the most beside the heap in code like this.
    let streams = "for (int i = 0; i < 60000; i++) String.format(\"%s\", java.util.stream.IntStream.range(0, 5).boxed().map(n -> n + \"a\").collect(java.util.stream.Collectors.toList()));";
    let sandbox = Sandbox::new();
    sandbox.write("a.java", java(&format!("{garbage} {streams}")));
    sandbox.judge(&["mul-tong", "a.java", "cases/1.in", "-t", "30", "-m", "128"]).expect(0, &[]);

    let js = |body: &str| format!("{body}; console.log('1 2 8 9 10')");
    judge("mul-tong", "a.js", js("const deep = (n) => n && 1 + deep(n - 1); deep(250000)"))
        .expect(0, &[]);
    judge(
        "mul-tong",
        "a.js",
        js("let kept; for (let i = 0; i < 2000; i++) kept = Array(100000).fill(i)"),
    )
    .expect(0, &[]);
    judge("mul-tong", "a.js", js("for (const all = []; ; ) all.push(Array(100000).fill(0))"))
        .expect(1, &["MLE "])
        .lacks("recursion");
    let cube = "const row = (make) => Array.from({ length: 201 }, make); global.seen = row(() => row(() => row(() => false)))";
    judge("mul-tong", "a.js", js(cube)).expect(0, &[]);
    judge("mul-tong", "a.js", js("Buffer.alloc(1e9, 1)")).expect(1, &["MLE "]).lacks("recursion");
}

#[test]
fn a_compiler_in_a_command_is_named_when_it_takes_the_memory() {
    let sandbox = Sandbox::new();
    sandbox.write("sol.cpp", "#include <bits/stdc++.h>\nint main() {}");
    let report = sandbox.run_with("g++ -O2 sol.cpp && ./a.out", &["-t", "30"]);
    report.expect(1, &["MLE ", "the command's largest process was cc1plus\n"]);
}

#[test]
fn every_plain_solution_passes_the_stored_cases() {
    for problem in test_support::project::problems() {
        let files = plain_solutions(&problem);
        let is_ours = ["valet", "mul-tong", "cart-move"].contains(&&problem[..]);
        assert!(!is_ours || !files.is_empty(), "{problem} has no plain solutions");
        for file in files {
            let limits = match (&problem[..], file.extension().unwrap().to_str().unwrap()) {
                ("mul-tong", "java") => "Limits: 5 s and 272 MB",
                ("mul-tong", "js") => "Limits: 8 s and 256 MB",
                ("mul-tong", "py") => "Limits: 8 s and 288 MB",
                ("mul-tong", _) => "Limits: 2 s and 128 MB",
                _ => "Limits: ",
            };
            Sandbox::new().judge(&[&problem, file.to_str().unwrap()]).expect(0, &[limits]);
        }
    }
}

/// A new problem need not have any.
pub fn plain_solutions(problem: &str) -> Vec<PathBuf> {
    let files = std::fs::read_dir(solution(problem, "")).into_iter().flatten();
    files.map(|file| file.unwrap().path()).collect()
}

/// `judge.sh` takes any class name, so it can't tell.
#[test]
fn the_plain_java_solutions_have_the_classes_that_their_judges_want() {
    for (problem, class, method) in [
        ("mul-tong", "Main", "public static void main(java.lang.String[])"),
        ("cart-move", "Solution", "public int solution(int[][])"),
    ] {
        let mut files = plain_solutions(problem);
        files.retain(|file| file.extension() == Some("java".as_ref()));
        assert!(!files.is_empty(), "{problem} has no Java solution");
        for file in files {
            let sandbox = Sandbox::new();
            let pasted = format!("{class}.java");
            sandbox.write(&pasted, std::fs::read(file).unwrap());
            Transcript::of(sandbox.start("javac").args(["-d", ".", &pasted])).expect(0, &[]);
            Transcript::of(sandbox.start("javap").arg(format!("{class}.class")))
                .expect(0, &[method]);
        }
    }
}

#[test]
fn a_crash_shows_only_the_users_frames_under_their_files_name() {
    for (problem, name, code, frame) in [
        (
            "cart-move",
            "mine.py",
            "import json\ndef solution(m):\n    json.loads('')",
            "File \"mine.py\", line 3",
        ),
        ("mul-tong", "mine.py", "\n1 / 0", "File \"mine.py\", line 2"),
        (
            "cart-move",
            "Mine.java",
            "class Solution {\nint solution(int[][] m) { return Integer.parseInt(\"\"); } }",
            "(Mine.java:2)",
        ),
        ("cart-move", "mine.js", "function solution(m) {\nreturn m[9][9] }", "(mine.js:2:"),
        ("mul-tong", "mine.js", "\nnull.a", "(mine.js:2:"),
        ("mul-tong", "mine.rs", "fn main() {\npanic!() }", "mine.rs:2:"),
    ] {
        let report = judge(problem, name, code).expect(1, &["RE ", frame]);
        let others =
            ["<string>", "river", "solution.", "temporary", "node:", "java.base", "decoder.py"];
        others.iter().fold(report, |report, other| report.lacks(other));
    }
}

#[test]
fn endless_recursion_is_named() {
    for (name, code) in [
        ("a.js", "const deep = (n) => 1 + deep(n + 1); deep(0)"),
        ("a.java", "class Main { static int deep(int[] n) { return 1 + deep(n.clone()); } public static void main(String[] a) { deep(new int[3]); } }"),
    ] {
        judge("mul-tong", name, code).expect(1, &["MLE ", "the stack grew", "recursion may not end"]);
    }
}

#[test]
fn a_full_java_heap_is_an_mle_in_any_thread_even_with_no_room_left_to_say_so() {
    for fill in ["all.add(new long[1 << 28]);", "while (true) all.add(new Object());"] {
        for start in ["run", "start"] {
            let code = format!(
                "class A {{ static java.util.List<Object> all = new java.util.LinkedList<>(); \
                public static void main(String[] a) {{ new Thread(() -> {{ {fill} }}).{start}(); }} }}"
            );
            let sandbox = Sandbox::new();
            sandbox.write("a.java", code);
            let report = sandbox.judge(&["mul-tong", "a.java", "cases/1.in", "-t30", "-m128"]);
            report.expect(1, &["1 MLE"]).lacks("stdin");
        }
    }
}
