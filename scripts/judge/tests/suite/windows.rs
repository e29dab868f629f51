//! The choices that `judge.sh` makes on Windows, which a test's build makes here when it is told to.

use crate::sandbox::{Sandbox, Transcript};

fn judge(sandbox: &Sandbox, arguments: &[&str]) -> Transcript {
    let mut judge = sandbox.command(arguments);
    let path = format!("{}/bin:{}", sandbox.here.display(), crate::cargo::path().to_str().unwrap());
    Transcript::of(judge.env("JUDGE_AS_ON_WINDOWS", "1").env("PATH", path))
}

fn judge_source(name: &str, code: &str) -> Transcript {
    let sandbox = Sandbox::new();
    sandbox.write(name, code);
    judge(&sandbox, &["mul-tong", name, "cases/1.in", "-t", "30"])
}

#[test]
fn crlf_in_an_output_is_a_line_end_only_on_windows() {
    let sandbox = Sandbox::new();
    for (ending, status) in [(r"\r\n", 0), (r"\r", 1), (r"\r\r\n", 1), (r" \r\n", 1)] {
        let command = format!("printf '1 2 8 9 10{ending}' >milk3.out");
        let arguments = ["mul-tong", "cases/1.in", "--on", "usaco", "--run", &command];
        judge(&sandbox, &arguments).expect(status, &["of 1 cases"]);
        sandbox.judge(&arguments).expect(1, &["1 WA"]);
    }
}

#[test]
fn programs_are_linked_with_a_stack_as_large_as_the_memory_limit() {
    let c = "#include <stdio.h>\nint main() { puts(\"1 2 8 9 10\"); }";
    let rust = "fn main() { println!(\"1 2 8 9 10\") }";
    // That is 100 MB, and 64 MB to spare.
    let gcc_flags = " -D__USE_MINGW_ANSI_STDIO=1 -Wl,--stack,171966464 -static ";
    for (name, code, tool, linker, flags) in [
        ("a.c", c, "gcc", "", gcc_flags),
        ("a.cpp", c, "g++", "", gcc_flags),
        ("a.rs", rust, "rustc", "gnu", " -Clink-arg=-Wl,--stack,171966464 "),
        ("a.rs", rust, "rustc", "msvc", " -Clink-arg=/STACK:171966464 "),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(name, code);
        // Linux's linker does not know those flags.
        let script = format!(
            r#"[ "$1" = --print=cfg ] && exec echo 'target_env="{linker}"'
            case "$*" in *pthread*) echo cannot find -lpthread >&2; exit 1; esac
            echo "$*" >>flags
            for word; do shift; case $word in *--stack* | *STACK:*) ;; *) set -- "$@" "$word"; esac; done
            exec '{}' "$@""#,
            which::which(tool).unwrap().display()
        );
        sandbox.write_script(&format!("bin/{tool}"), &script);
        judge(&sandbox, &[name, "cases/1.in", "-m", "100"]).expect(0, &[]);
        assert!(sandbox.read("flags").contains(flags), "{}", sandbox.read("flags"));
    }
}

#[test]
fn javascript_runs_in_a_thread_as_it_does_on_linux() {
    let print = "const print = (text) => console.log(1, 2, String(text));";
    for code in [
        "print(fs.readFileSync('/dev/stdin'))",
        "print(fs.readFileSync('./dev/stdin'))",
        "print(fs.readFileSync(process.stdin.fd))",
        "fs.createReadStream('/dev/stdin').on('data', print)",
        "fs.promises.readFile('/dev/stdin').then(print)",
        "require('readline').createInterface({ input: process.stdin }).on('line', print)",
        "for (const n of [1, 2, 8, 9, 10]) process.stdout.write(`${n} `); process.exit(); print(7)",
        "if (require.main === module && process.argv.length === 2) print('8 9 10')",
        "const deep = (n) => n && 1 + deep(n - 1); deep(250000); print('8 9 10')",
    ] {
        judge_source("a.js", &format!("const fs = require('fs'); {print} {code}")).expect(0, &[]);
    }
    judge_source("a.js", "\nnull.a").expect(1, &["RE ", "(a.js:2:"]).lacks("on-windows");
    judge_source("a.js", "process.exitCode = 3").expect(1, &["exit status 3"]);
    judge_source("a.js", "for (const a = []; ; ) a.push(Array(1e5).fill(0))").expect(1, &["MLE "]);

    let (sandbox, stack) = (Sandbox::new(), "require('worker_threads').resourceLimits.stackSizeMb");
    sandbox.write("a.js", format!("console.log({stack})"));
    judge(&sandbox, &["a.js", "cases/1.in"]).expect(1, &["1024 MB", "output: 255\n"]);

    let (sandbox, function) = (Sandbox::new(), crate::sources::solution("cart-move", "bfs.js"));
    sandbox.write("maze.in", "[[1,4],[0,0],[2,3]]");
    judge(&sandbox, &["cart-move", &function, "maze.in"]).expect(0, &[]);
}

#[test]
fn python_runs_in_a_thread_as_it_does_on_linux() {
    let code = "assert not {'start', 'threading'} & set(dir()) and __name__ == '__main__'\n\
        import threading\nassert threading.stack_size() == 255 << 20\nprint(1, 2, input())\nexit()";
    judge_source("a.py", code).expect(0, &[]);
    judge_source("a.py", "exit(3)").expect(1, &["exit status 3"]);
    judge_source("a.py", "\n1 / 0").expect(1, &["RE ", "\"a.py\", line 2"]).lacks("<string>");
}

#[test]
fn a_python_that_does_not_work_is_passed_over_for_as_long_as_there_is_another() {
    let sandbox = Sandbox::new();
    let path = sandbox.path_of(&["cargo", "rustc"]);
    let real =
        Transcript::of(sandbox.start("python3").args(["-c", "import sys; print(sys.executable)"]));
    sandbox.write("a.py", "print('1 2 8 9 10')");
    let judge = || Transcript::of(sandbox.command(&["a.py", "cases/1.in"]).env("PATH", &path));
    sandbox.write_script("bin/python3", "echo Python was not found >&2; exit 49");
    judge().expect(2, &["python3 does not work", "Python was not found"]);
    sandbox.write_script("bin/python", "exit 49");
    sandbox.write_script("bin/py", &format!("exec '{}' \"$@\"", real.text.trim()));
    judge().expect(0, &["bin/python can't run"]).once("bin/python3 can't run an empty program");
}

#[test]
fn a_script_gets_the_true_cause_and_the_way_round_it() {
    let sandbox = Sandbox::new();
    sandbox.write("sol", "#!/bin/sh\n");
    judge(&sandbox, &["mul-tong", "sol"])
        .expect(2, &["Windows can't start", "--run"])
        .lacks("chmod");
}
