//! A problem that is not ours is judged from its answer files. The one here is A+B.

use crate::sandbox::{Sandbox, Transcript};
use test_support::project::{binary, root};

const SUM: &str = "read a b; echo $((a + b))";
const UNNAMED: &str = "No problem is named, so answer files decide. Ours: cart-move ";

fn with_a_sum() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("test/sample-1.in", "1 2\r\n");
    sandbox.write("test/sample-1.out", "3");
    sandbox
}

fn run(sandbox: &Sandbox, command: &str, more: &[&str]) -> Transcript {
    sandbox.judge(&[&["--run", command, "--data", "test"], more].concat())
}

#[test]
fn the_layouts_of_oj_kattis_and_polygon_are_judged_and_can_be_rerun() {
    for (input, answer, name) in [
        ("sample-1.in", "sample-1.out", "sample-1"),
        ("data/secret/1.in", "data/secret/1.ans", "data/secret/1"),
        ("tests/01", "tests/01.a", "tests/01"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("test/{input}"), "1 2\n");
        sandbox.write(&format!("test/{answer}"), "3\n");
        let shown = ["Limits: 10 s and 1024 MB", &format!("MB  {name}\n")];
        run(&sandbox, SUM, &[]).expect(0, &shown).lacks(UNNAMED);
        let report = run(&sandbox, "echo 4", &[]).expect(1, &["1 WA"]).lacks("explain:");
        sandbox.paste(&report, "rerun:").expect(1, &["expected '3', found '4'"]);
    }
}

#[test]
fn a_crash_or_a_broken_limit_needs_no_answer_and_any_other_output_is_shown() {
    let sandbox = with_a_sum();
    sandbox.write("test/sample-2.in", "20 22");
    let shown = ["??    0.", "no readable answer file: test/sample-2.out", "output: 42\n"];
    run(&sandbox, SUM, &[])
        .expect(1, &shown)
        .once("1 of 2 cases passed, 1 ??")
        .lacks("answer:")
        .once(UNNAMED);
    run(&sandbox, SUM, &["-i"]).expect(1, &["1 ??"]).lacks("No problem is named");
    for (command, more, tally) in [
        ("exit 3", &[][..], "2 RE"),
        ("exit 3", &["--fail-fast"], "Stopped after 1 of 2"),
        ("sleep 9", &["-t", ".1"], "2 TLE"),
        (r#""$MISBEHAVE" megabytes=30"#, &["-m", "20"], "2 MLE"),
    ] {
        run(&sandbox, command, more).expect(1, &[tally]).lacks("no readable").lacks("stored");
    }
}

#[test]
fn executables_are_compared_and_no_solver_is_built() {
    let mut sandbox = with_a_sum();
    let shared = std::mem::replace(&mut sandbox.target, sandbox.here.join("target"));
    sandbox.write_script("right", SUM);
    sandbox.write_script("wrong", "cat");
    sandbox.write("typed", " 1,\t2");
    let rows = ["\nright        1/1  AC", "\nwrong        0/1  1 WA"];
    let mut judge = sandbox.command(&["right", "wrong", "test/sample-1.in"]);
    judge.env("PATH", std::env::var("PATH").unwrap());
    Transcript::of(&mut judge).expect(1, &rows);
    assert!(!sandbox.target.exists());

    sandbox.target = shared;
    let typed = std::fs::File::open(sandbox.here.join("typed")).unwrap();
    let report = Transcript::of(sandbox.command(&["wrong", "-"]).stdin(typed));
    sandbox.paste(&report, "rerun:").expect(1, &["output:  1,\t2\n", "1 ??"]);
}

#[test]
fn numbers_may_differ_only_with_the_flag_and_only_by_so_much() {
    let sandbox = with_a_sum();
    run(&sandbox, "echo 3.000001", &[]).expect(1, &["found '3.000001'\n"]);
    run(&sandbox, "echo 3.000001", &["--error", "1e-6"]).expect(0, &[]);
    run(&sandbox, "echo nan", &["-e", "0.9"]).expect(1, &["found 'nan'\n"]);
    let far = "token 1: expected '3', found '3.01', which differ by 0.01\n";
    let report = run(&sandbox, "echo 3.01", &["-e", "1e-6"]).expect(1, &["WA ", far]);
    sandbox.paste(&report, "rerun:").expect(1, &[far]);
}

#[test]
fn a_case_in_an_old_encoding_fails_no_program() {
    for name in ["test/sample-1.in", "test/sample-1.out"] {
        let sandbox = with_a_sum();
        sandbox.write(name, b"caf\xe9");
        let cause = format!("part of {name} is not UTF-8");
        run(&sandbox, "echo 4", &[]).expect(1, &[&cause, "1 ??"]);
    }
}

#[test]
fn bytes_that_are_not_utf_8_reach_the_program_and_are_compared_as_they_are() {
    let sandbox = with_a_sum();
    sandbox.write("test/sample-1.in", b"\xe4\xee\xec\r\n");
    sandbox.write("test/sample-1.out", b"\xec\xee\xe4");
    run(&sandbox, "cat", &[]).expect(1, &["1 ??", r"found '\xe4\xee\xec'"]);
    run(&sandbox, r"LC_ALL=C tr '\344\354' '\354\344'", &[]).expect(0, &[]);
}

#[test]
fn an_output_may_have_the_tokens_of_the_answer_as_it_was_saved_or_as_it_was_cleaned() {
    let sandbox = with_a_sum();
    sandbox.write("test/sample-1.out", "\u{feff}1\u{a0}000\r\n");
    for command in ["cat test/sample-1.out", "echo 1\u{a0}000", "echo 1 000"] {
        run(&sandbox, command, &[]).expect(0, &[]);
    }
    sandbox.write("test/sample-1.out", "1 000");
    run(&sandbox, "echo 1\u{a0}000", &[]).expect(1, &["1 WA"]);
}

#[test]
fn what_needs_one_of_our_problems_says_so_and_their_cases_stay_theirs() {
    let sandbox = with_a_sum();
    sandbox.add_case("mul-tong/1.in", "mul-tong/1.out");
    let stored = format!("{}/testdata/mul-tong/example.in", root().display());
    for (more, cause) in [
        (&["--stress"][..], "--stress needs a generator"),
        (&["--on", "luogu"], "--on needs one of our problems"),
        (&["mul-tnog"], "neither a problem"),
        (&["mul-tong", "-e", "0.1"], "-e is for other problems, as mul-tong has its own"),
        (&["mul-tong", "--brute", "/bin/sh"], "--brute is for other problems"),
        (&["mul-tong", "--stress", "--gen", "/bin/sh"], "--gen is for other problems"),
        (&["mul-tong", "-i"], "-i is for other problems"),
        (&["mul-tong", "--files", "a"], "--files is for other problems"),
        (&["mul-tong", "--checker", "/bin/sh"], "--checker is for other problems"),
        (&[&stored], "name the one problem that test/sample-1.in belongs to"),
    ] {
        run(&sandbox, SUM, more).expect(2, &[cause]);
    }
    for cases in [&["--data", "mul-tong"][..], &["mul-tong/1.in"], &[&stored]] {
        let report = sandbox.judge(&[&["--run", "echo 7"], cases].concat());
        report.expect(1, &["MB  mul-tong/", "explain:"]).lacks(UNNAMED);
    }
}

#[test]
#[cfg(feature = "all-tools")]
fn every_language_is_a_whole_program_with_the_same_limits() {
    let sandbox = with_a_sum();
    let c = "#include <stdio.h>\nint g[1];\nint main() { int a, b; scanf(\"%d%d\", &a, &b);\n\
        #ifdef ONLINE_JUDGE\nprintf(\"%d\", a + b + 0 * ((volatile int *)g)[a]);\n#endif\n}";
    let java = "class A { public static void main(String[] a) { java.util.Scanner s = \
        new java.util.Scanner(System.in); System.out.print(s.nextInt() + s.nextInt()); } }";
    let sources = [
        ("a.c", c),
        ("a.cpp", c),
        ("A.java", java),
        ("a.js", "console.log(eval(require('fs').readFileSync(0, 'utf8').replace(' ', '+')))"),
        ("a.py", "print(sum(map(int, input().split())))"),
        ("a.rs", "#[cfg(ONLINE_JUDGE)] fn main() { print!(\"3\") }"),
    ];
    sources.iter().for_each(|(name, code)| sandbox.write(name, code));
    let report = sandbox.judge(&[&sources.map(|it| it.0)[..], &["--data", "test"]].concat());
    assert_eq!(report.expect(0, &[]).text.matches("Limits: 10 s and 1024 MB").count(), 6);
    sandbox.judge(&["a.c", "--data", "test", "--debug"]).expect(1, &["RE ", "a.c:5: "]);
    sandbox.write("a.c", "typo");
    sandbox.judge(&["a.c", "--data", "test"]).expect(1, &["CE          -         -  a.c\n"]);
}

#[test]
fn an_output_txt_in_the_programs_folder_is_an_old_output() {
    let sandbox = Sandbox::new();
    for folder in [".", "1"] {
        sandbox.write(&format!("{folder}/input.txt"), "1 2");
        sandbox.write(&format!("{folder}/output.txt"), "4");
    }
    sandbox.write_script("wrong", "echo 4");
    sandbox.write_script("elsewhere/right", SUM);
    let line = "output.txt is taken for a program's old output. If it is the answer, rename it to ans.txt.";
    for programs in [&["wrong"][..], &["--run", SUM], &["elsewhere/right", "wrong"]] {
        let report = sandbox.judge(&[programs, &["input.txt"]].concat());
        report.expect(1, &["0 of 1 cases passed, 1 ??"]).once(line).lacks("WA");
    }
    sandbox.judge(&["wrong", "1"]).expect(0, &[]).lacks("old output");
    for answer in ["ans.txt", "answer.txt"] {
        sandbox.write(answer, "3");
        sandbox.judge(&["wrong", "input.txt"]).expect(1, &["1 WA", "like output.txt"]);
        std::fs::remove_file(sandbox.here.join(answer)).unwrap();
    }
}

#[test]
fn an_editors_output_is_old_under_its_other_names_and_above_the_programs_folder() {
    for (input, output, answer) in [
        ("input.txt", "output.txt", "ans.txt"),
        ("in.txt", "out.txt", "ans.txt"),
        ("input", "output", "ans"),
        ("in", "out", "ans"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write_script("a/src/wrong", "echo 4");
        for folder in ["a", "a/src", "a/sr", "a/src/1"] {
            sandbox.write(&format!("{folder}/{input}"), "1 2");
            sandbox.write(&format!("{folder}/{output}"), "4");
        }
        let judge = |folder| sandbox.judge(&["a/src/wrong", &format!("{folder}/{input}")]);
        for folder in ["a", "a/src"] {
            judge(folder).expect(1, &["1 ??", &format!("rename it to {folder}/{answer}.")]);
        }
        for folder in ["a/sr", "a/src/1"] {
            judge(folder).expect(0, &[]).lacks("old output");
        }
    }
}

#[test]
fn capitals_count_without_the_flag_and_a_flag_is_named_only_if_it_would_pass_the_output() {
    let sandbox = with_a_sum();
    sandbox.write("test/sample-1.out", "Yes 0.5 100000");
    for (output, more, hint) in [
        ("YES 0.5 100000", &[][..], Some("--ignore-case")),
        ("Yes 0.50001 100000", &[], Some("--error")),
        ("YES 0.50001 100000", &["-i"], Some("--error")),
        ("YES 0.50001 100000", &[], None),
        ("Yes 0.50001 100000", &["-e", "1e-9"], None),
        ("Yes 0.6 100000", &[], None),
        ("Yes 0.5 100001", &[], None),
    ] {
        let report = run(&sandbox, &format!("echo {output}"), more).expect(1, &["1 WA"]);
        let named =
            ["--ignore-case", "--error"].into_iter().find(|flag| report.text.contains(flag));
        assert_eq!(named, hint, "{}", report.text);
    }
    let terms = "each case. Numbers may differ by 1e-4. Capitals don't count.\n";
    run(&sandbox, "echo yES .50001 100000", &["-i", "-e", ".0001"]).expect(0, &[terms]);
    let report = run(&sandbox, "echo yES 7", &["--ignore-case"]);
    sandbox.paste(&report, "rerun:").expect(1, &["token 2"]);

    let ours = sandbox.judge(&["mul-tong", "cases", "--run", "echo 1.0 2 8 9 10"]);
    ours.expect(1, &["1 WA"]).lacks("--error");
}

#[test]
fn a_program_may_use_files_of_the_users_names() {
    let sandbox = with_a_sum();
    for (files, input, output) in [("paint", "paint.in", "paint.out"), ("a b,$c", "a b", "$c")] {
        let body = format!("exec <'{input}' >'{output}'; {SUM}");
        sandbox.write_script("sol", &body);
        let before = sandbox.every_file();
        sandbox.judge(&["sol", "test", "--files", files]).expect(0, &[]);
        run(&sandbox, &body, &["--files", files]).expect(0, &[]);
        assert_eq!(sandbox.every_file(), before);
        let report = run(&sandbox, SUM, &["--files", files]);
        sandbox.paste(&report, "rerun:").expect(1, &[&format!("{output} was not written")]);
    }

    sandbox.write_script("sol", "echo 3 >paint.out");
    sandbox.judge(&["sol", "test"]).expect(1, &["1 WA"]).once("add --files paint.");
    sandbox.judge(&["sol", "mul-tong", "cases"]).expect(1, &["1 WA"]).lacks("--files");
    sandbox.write("paint.in", "1 2");
    sandbox.write("paint.out", "3");
    let old = sandbox.judge(&["sol", "paint.in", "--files", "paint"]);
    old.expect(1, &["1 ??", "rename it to paint.ans"]);
    run(&sandbox, "true", &["--files", "paint"]).expect(2, &["paint.in is in this folder"]);

    sandbox.write("1/input.txt", "1 2");
    sandbox.write("1/output.txt", "3");
    sandbox.write_script("sol", "echo 3 >output.txt");
    sandbox.judge(&["sol", "1", "--files", "input.txt,output.txt"]).expect(0, &[]);
}

#[test]
fn the_file_that_files_names_is_an_answer_away_from_the_program() {
    let sandbox = Sandbox::new();
    for folder in ["SUM/test1", "SUM/test2"] {
        sandbox.write(&format!("{folder}/SUM.INP"), "1 2");
        sandbox.write(&format!("{folder}/SUM.OUT"), "3");
    }
    for (printed, status, tally) in [(3, 0, "2 of 2 cases passed"), (4, 1, "2 WA")] {
        sandbox.write_script("SUM/sol", &format!("echo {printed} >SUM.OUT"));
        sandbox
            .judge(&["SUM/sol", "SUM/test1", "SUM/test2", "--files", "SUM.INP,SUM.OUT"])
            .expect(status, &[tally]);
    }
}

#[test]
fn a_stale_output_beside_its_input_loses_to_an_answer_in_another_folder() {
    let sandbox = Sandbox::new();
    for (name, text) in [("in/1.in", "1 2"), ("in/1.out", "4"), ("ans/1.ans", "3")] {
        sandbox.write(name, text);
    }
    sandbox.judge(&["--run", "echo 4", "in"]).expect(1, &["1 WA", "like in/1.out"]);
    let mut inside = sandbox.command(&["--run", SUM, "1.in"]);
    Transcript::of(inside.current_dir(sandbox.here.join("in"))).expect(0, &[]);
}

#[test]
fn a_file_beside_its_input_does_not_win_for_being_nearer() {
    let sandbox = Sandbox::new();
    for (name, text) in [("in/1.in", "1 2"), ("in/1.out", "4"), ("answers/1.out", "3")] {
        sandbox.write(name, text);
    }
    for command in ["echo 4", SUM] {
        let shown = ["1 ??", "in/1.out and answers/1.out differ"];
        sandbox.judge(&["--run", command, "in"]).expect(1, &shown);
    }
    sandbox.write("in/1.out", "3");
    sandbox.judge(&["--run", SUM, "in"]).expect(0, &[]);
}

#[test]
fn an_output_beside_any_executable_may_be_old() {
    for (input, output, more) in
        [("sum.in", "sum.out", &["--files", "sum"][..]), ("input.txt", "output.txt", &[])]
    {
        let sandbox = Sandbox::new();
        let input = format!("build/{input}");
        sandbox.write(&input, "1 2");
        sandbox.write(&format!("build/{output}"), "4");
        sandbox.write_script("wrong", "echo 4 | tee sum.out");
        let judge = || sandbox.judge(&[&["wrong", &input], more].concat());
        judge().expect(0, &[]);
        std::os::unix::fs::symlink(binary("misbehave"), sandbox.here.join("build/main")).unwrap();
        judge()
            .expect(1, &["1 ??", &format!("build/{output} is taken for a program's old output")]);
    }
}

#[test]
fn one_old_output_does_not_make_an_answer_of_another() {
    let sandbox = Sandbox::new();
    for (name, text) in [("input.txt", "1 2"), ("output.txt", "4"), ("out.txt", "4")] {
        sandbox.write(name, text);
    }
    let report = sandbox.judge(&["--run", "echo 4", "input.txt"]);
    let report = report.expect(1, &["1 ??", ".txt may be an old output"]);
    report.lacks("another file is the answer").lacks("no readable");
}

#[test]
fn a_folder_of_bare_inputs_gets_the_way_to_name_them() {
    let sandbox = Sandbox::new();
    sandbox.write("my tests/01", "1 2");
    sandbox.write("empty/.hidden", "");
    let shown = ["no cases (NAME.in) in my tests\n", "can be named, as in 'my tests'/*\n"];
    sandbox.judge(&["--run", SUM, "my tests"]).expect(2, &shown);
    sandbox.judge(&["--run", SUM, "my tests/01"]).expect(1, &["output: 3\n"]);
    sandbox.judge(&["--run", SUM, "empty"]).expect(2, &["no cases"]).lacks("*");
}
