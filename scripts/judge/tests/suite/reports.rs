//! What a failure shows.

use crate::sandbox::{assert_fits, on_terminal, on_terminal_of, Sandbox, Transcript, RIGHT};
use rustix::process::{kill_process, Pid, Signal};
use std::io::Read;
use std::process::Stdio;

#[test]
fn the_rerun_command_judges_just_the_failed_case_again() {
    for (folder, name) in [("cases", "b c"), ("-cases", "-1"), ("cases", "it's")] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{folder}/{name}.in"), "7 7 6");
        sandbox.write(&format!("{folder}/{name}.out"), "0 6");
        let report =
            sandbox.judge(&["mul-tong", "--data", folder, "--run", "echo '1 2 8 9 10'", "-t", "3"]);
        let shown =
            [&format!("mul-tong/{name}")[..], "expected '0', found '1'", "0 of 1 cases", " -t 3 "];
        sandbox.paste(&report, "rerun:").expect(1, &shown).lacks("Compiling").lacks("Finished");
    }
}

#[test]
fn the_explain_command_explains_the_case() {
    let sandbox = Sandbox::new();
    sandbox.paste(&sandbox.run("true"), "explain:").expect(0, &["1 2 8 9 10\n", "1 in C after"]);
}

#[test]
fn a_command_that_may_be_a_bare_function_gets_one_hint() {
    let sandbox = Sandbox::new();
    let hint = "judge.sh cart-move SOURCE";
    let maze = format!("{}/testdata/cart-move/example-1.in", sandbox.project.display());
    sandbox
        .judge(&[&maze, &maze.replace("-1.in", "-2.in"), "--run", "true"])
        .expect(1, &[])
        .once(hint);
    sandbox.judge(&[&maze, "--run", "echo 99"]).expect(1, &[]).lacks(hint);
    sandbox.run("true").expect(1, &[]).lacks("SOURCE");
}

#[test]
fn a_terminal_gets_colour_unless_it_is_refused() {
    let sandbox = Sandbox::new();
    for (term, no_color, has_colour) in
        [("xterm", "", true), ("xterm", "1", false), ("dumb", "", false)]
    {
        let mut judge = sandbox.command(&["mul-tong", "cases/1.in", "--run", RIGHT]);
        let (status, shown) = on_terminal(judge.env("TERM", term).env("NO_COLOR", no_color));
        assert!(status.success() && shown.contains("\x1b[32mAC") == has_colour, "{shown:?}");
    }
}

#[test]
fn a_terminal_gets_one_failure_and_a_pipe_gets_all() {
    let sandbox = Sandbox::new();
    let arguments = ["mul-tong", "--run", "echo 7"];
    let (status, shown) = on_terminal(&sandbox.command(&arguments));
    assert!(status.code() == Some(1) && shown.matches("rerun:").count() == 1, "{shown}");
    assert!(shown.contains("input:  1 1 1\r\n"), "{shown}");
    let piped = sandbox.judge(&arguments).text;
    assert_eq!(piped.matches("rerun:").count(), shown.matches(" MB  ").count() - 1);
}

#[test]
fn the_advice_on_seeing_another_failure_works() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/it's.in", "10 20 30");
    sandbox.write("cases/it's.out", "10 20 30");
    let (_, text) =
        on_terminal(&sandbox.command(&["mul-tong", "--data", "cases", "--run", "true"]));
    let shown = Transcript { status: None, text };
    let rerun = shown.after("rerun:").replace("cases/1.in", shown.after("Another failure:"));
    Transcript::of(sandbox.start("sh").args(["-c", &rerun])).expect(1, &["input:  10 20 30"]);
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/3.in", "cases/3.out");
    sandbox.write("cases/2.in", "1 1 1");
    let ending = "Stopped after 2 of 3 cases.\n1 of 2 cases passed, 1 WA\n";
    sandbox.run_with(RIGHT, &["--fail-fast"]).expect(1, &[ending]).lacks("--fail-fast");
}

#[test]
fn an_interrupt_still_gives_the_tally_so_far() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/2.in", "stuck");
    sandbox.write("cases/2.out", "");
    let command = r#"grep stuck >"$HERE/stuck" && sleep 60"#;
    let arguments = ["mul-tong", "--data", "cases", "-t", "60", "--run", command];
    sandbox
        .interrupt(&arguments, "stuck", Signal::INT)
        .expect(130, &["Stopped after 1 of 2 cases.\n0 of 1 cases passed, 1 RE\n"]);
}

#[test]
fn a_passing_case_shows_its_stderr_only_when_it_is_run_alone() {
    let (sandbox, command) = (Sandbox::new(), format!("echo debug >&2; {RIGHT}"));
    let alone = sandbox.command(&["mul-tong", "cases/1.in", "--run", &command]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&alone.stderr), "    stderr: debug\n");
    assert!(!String::from_utf8_lossy(&alone.stdout).contains("debug"));
    sandbox.add_case("cases/2.in", "cases/2.out");
    sandbox.run(&command).expect(0, &[]).lacks("debug");
}

#[test]
fn a_program_that_ignores_its_judges_files_gets_one_hint() {
    let (sandbox, hint) = (Sandbox::with_a_lot(), "This judge reads valet.in and writes valet.out");
    sandbox.write("cases/2.in", sandbox.read("cases/1.in"));
    let judge = |command| sandbox.judge(&["valet", "cases", "--run", command]).expect(1, &[]);
    judge("cat valet.in").once(hint);
    judge("read n m").once(hint);
    judge("cat valet.in >valet.out").lacks(hint);
}

#[test]
fn timeouts_on_stored_cases_are_explained_once() {
    let (sandbox, note) = (Sandbox::new(), "hardest legal inputs");
    let stored = format!("{}/testdata/mul-tong/example.in", sandbox.project.display());
    let another = stored.replace("example.in", "largest-search.in");
    sandbox.judge(&[&stored, &another, "-t", ".1", "--run", "sleep 9"]).expect(1, &[]).once(note);
    sandbox.run_with("sleep 9", &["-t", ".1"]).expect(1, &["1 TLE"]).lacks(note);
}

#[test]
fn output_that_is_always_empty_gets_one_line_on_where_the_judge_looks() {
    let (sandbox, line) = (Sandbox::new(), "Every output was empty.");
    sandbox.write("cases/2.in", "1 1 1");
    sandbox.run("echo").expect(1, &["comes on stdin, and only stdout counts"]).once(line);
    sandbox.run("grep 8").expect(1, &[]).lacks(line);
    for failure in ["exit 1", "kill -SEGV $$", "sleep 9"] {
        sandbox.run_with(failure, &["-t", ".2"]).expect(1, &[]).lacks(line);
    }
    let valet = Sandbox::with_a_lot().judge(&[
        "valet",
        "cases/1.in",
        "--run",
        "cat valet.in; : >valet.out",
    ]);
    valet.expect(1, &["is in valet.in, and only valet.out counts"]).once(line);
}

#[test]
fn the_full_flag_is_named_once_after_a_cut_and_then_nothing_is_cut() {
    let sandbox = Sandbox::new();
    let lines =
        |mark: &str| String::from_iter((1..=600).map(|number| format!("{mark}{number}.\n")));
    let long = "x".repeat(5000);
    for name in ["cases/1", "cases/2"] {
        sandbox.write(&format!("{name}.in"), lines("i") + &long);
        sandbox.write(&format!("{name}.out"), lines("a"));
    }
    let command = r"seq -f 'e%g.' 50000 >&2; printf '\033\n' >&2; tr i o";
    let report = sandbox.judge(&["--run", command, "cases"]);
    report
        .expect(1, &["stderr: (49981 lines left out)\n", "input:  (596 lines left out)\n"])
        .once("--full");

    let full = sandbox.judge(&["--run", command, "cases/1.in", "--full"]);
    let full =
        full.expect(1, &["stderr: e1.\n", r"stderr: \x1b"]).lacks("--full").lacks("left out");
    for number in 1..=600 {
        assert!(["i", "a", "o", "e"]
            .iter()
            .all(|mark| full.text.contains(&format!(" {mark}{number}.\n"))));
    }
    assert_eq!(full.text.matches(&long).count(), 2);

    let passing = format!("seq 21 >&2; {RIGHT}");
    let sandbox = Sandbox::new();
    sandbox.run(&passing).expect(0, &["stderr: (1 line left out)\n"]).once("--full");
    sandbox.run_with(&passing, &["--full"]).expect(0, &["stderr: 1\n"]).lacks("--full");
    sandbox.run("echo 7").expect(1, &[]).lacks("--full");
    let unended = sandbox.run("printf %0300000d 0 >&2; echo oops >&2; exit 1");
    unended.expect(1, &["stderr: (37861 bytes left out)\n", "000oops\n"]).once("--full");
}

#[test]
fn a_verdict_stays_on_the_screen_and_a_tall_one_shows_more_of_stderr() {
    let judge = Sandbox::new();
    let judge = judge.command(&["mul-tong", "cases", "--run", "seq 999 >&2"]);
    let counts =
        [0, 10, 24, 50].map(|rows| assert_fits(&judge, [rows, 80], 1).matches("stderr:").count());
    assert_eq!(counts, [counts[0], counts[0], counts[0], counts[0] + 26]);
}

#[test]
fn a_verdict_stays_in_a_narrow_pane() {
    let sandbox = Sandbox::new();
    sandbox.write("long.in", format!("{}\n", "1234567 ".repeat(20)).repeat(99));
    sandbox.write("long.out", "7");
    let judge = sandbox.command(&["long.in", "--run", "tee /dev/stderr"]);
    for columns in [40, 60, 79, 200] {
        assert!(assert_fits(&judge, [50, columns], 1).contains("stderr: 1234567"));
    }
}

#[test]
fn compile_errors_get_the_room_that_a_failure_gets() {
    let sandbox = Sandbox::new();
    let lines = String::from_iter((1..=12).map(|number| format!("typo{number}();\n")));
    sandbox.write("a.rs", format!("fn main() {{\n{lines}}}"));
    let errors = |shown: &str| shown.rsplit("a.rs\r\n").next().unwrap().matches("error[").count();
    let judge = sandbox.command(&["a.rs", "cases"]);
    let [low, narrow, tall] = [[24, 80], [60, 40], [60, 80]].map(|it| assert_fits(&judge, it, 1));
    assert!(0 < errors(&low) && errors(&low) < errors(&narrow), "{low}{narrow}");
    assert!(errors(&narrow) < errors(&tall) && tall.contains("add --full"), "{tall}");
    let full = on_terminal_of([24, 80], &sandbox.command(&["a.rs", "cases", "--full"]));
    assert_eq!(errors(&full.lacks("left out").text), 12);

    let helper = ["--run", "true", "cases", "--checker", "a.rs"];
    let cut = on_terminal_of([24, 80], &sandbox.command(&helper)).expect(2, &["typo1", "--full"]);
    assert!(cut.text.split_once("judge.sh: ").unwrap().1.lines().count() < 24, "{}", cut.text);
    let full = sandbox.command(&[&helper[..], &["--full"]].concat());
    on_terminal_of([24, 80], &full).expect(2, &["typo12"]).lacks("left out");
}

#[test]
#[cfg(target_os = "linux")]
fn the_full_flag_holds_no_rows_and_an_interrupt_stops_it_while_nobody_reads() {
    let sandbox = Sandbox::new();
    let megabytes = 8;
    sandbox.write("cases/1.in", "7\n".repeat(megabytes << 19));
    let mut judge = sandbox.command(&["--run", "cat", "cases", "--full"]);
    let mut judge = judge.stdout(Stdio::piped()).spawn().unwrap();
    let mut stdout = judge.stdout.take().unwrap();
    stdout.read_exact(&mut [0; 200_000]).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(peak.parse::<usize>().unwrap() >> 10 <= 3 * 2 * megabytes + 50, "{peak} kB");
}
