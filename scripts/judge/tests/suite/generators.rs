//! `--stress` with the user's generator and brute force. The problem here is to print the last of some
//! numbers.

use crate::sandbox::{assert_fits, Sandbox, Transcript};
use rustix::process::Signal;
use test_support::project::binary;

/// The seeds of a search with `--seed 1`.
const SEEDS: [u64; 7] = [1, 1327217886, 506952123, 1834170008, 1013904245, 193638482, 1520856367];
/// Its inputs get shorter with each of those seeds, and are all the same from the seventh on.
const GENERATOR: &str = r#"n=$((($1 - 1) * 828308341 % 2147483648 + 1))
    [ $n -lt 7 ] || { echo 1; exit; }; echo $(seq $n 7)"#;
const RIGHT: &str = r#"read line; echo "${line##* }""#;

fn with_helpers() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_script("gen", GENERATOR);
    sandbox.write_script("brute", RIGHT);
    sandbox.write_script("sol", RIGHT);
    sandbox
}

/// For a search that runs until its time is up. The pause keeps it from using the cores all that time.
fn write_slow_generator(sandbox: &Sandbox, body: &str) {
    sandbox.write_script("gen", &format!("sleep 0.02; {body}"));
}

/// It does `bug` on an input that starts with a number from 2 to 4.
fn with_bug(bug: &str) -> String {
    format!(r#"read line; case $line in [234]*) {bug}; esac; echo "${{line##* }}""#)
}

fn arguments<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&["sol", "--stress=60", "--seed", "1", "--gen", "gen"], more].concat()
}

/// Shrinking gets half a second, and a helper three.
fn stress(sandbox: &Sandbox, more: &[&str]) -> Transcript {
    Transcript::of(sandbox.command(&arguments(more)).env("JUDGE_HASTE", "10"))
}

/// From the seventh seed on it crashes, which ends a search or its shrinking at once.
fn end_at_the_seventh_seed(sandbox: &Sandbox) {
    sandbox.write_script("gen", &GENERATOR.replace("echo 1; exit", "echo oops >&2; exit 3"));
}

#[test]
fn a_wrong_answer_is_shrunk_by_later_seeds_and_saved_outside_the_users_folder() {
    let sandbox = with_helpers();
    sandbox.write_script("sol", &with_bug("echo 0"));
    let before = sandbox.every_file();
    let shown = [
        "after 1 that passed",
        "input:  4 5 6 7\n",
        &format!("\n\ngen was given the seed {}, and brute gave the answer.\n", SEEDS[3]),
        "answer.\nThe failing input has 8 bytes, down from 12.\n",
    ];
    let report = stress(&sandbox, &["--brute", "brute"]).expect(1, &shown);
    assert_eq!(sandbox.every_file(), before);
    assert!(
        report.after("rerun:").contains("/stress/wa-") && !report.after("rerun:").contains("--")
    );
    sandbox.paste(&report, "rerun:").expect(1, &["expected '7', found '0'"]);
}

#[test]
fn each_other_verdict_needs_no_brute_force_and_outlasts_a_fault_of_the_generators() {
    let sandbox = with_helpers();
    end_at_the_seventh_seed(&sandbox);
    sandbox.write_script("check", r#"read out <"$2"; [ "$out" = 7 ]"#);
    let memory = format!("'{}' megabytes=30", binary("misbehave").display());
    for (bug, more, verdict) in [
        ("exit 1", &[][..], "RE"),
        ("sleep 60", &["-t", ".2"], "TLE"),
        (&memory, &["-m", "20"], "MLE"),
        ("echo 0", &["--checker", "check"], "WA"),
    ] {
        sandbox.write_script("sol", &with_bug(bug));
        let fault = format!("with the seed {}: gen failed: exit status 3\noops", SEEDS[6]);
        let shown = ["input:  4 5 6 7\n", &fault];
        let report = sandbox.judge(&arguments(more)).expect(2, &shown).lacks("answer:");
        sandbox.paste(&report, "rerun:").expect(1, &[&format!("1 {verdict}\n")]);
    }
}

#[test]
fn only_different_inputs_count_and_the_last_line_says_if_no_answer_was_compared() {
    let sandbox = with_helpers();
    write_slow_generator(&sandbox, "echo $(($1 % 2))");
    let ending =
        "\n2 inputs passed. Without --brute, no answer was compared for a generated input.\n";
    let shown = ["Most generated inputs were repeats", "%.\nThe generator may have few inputs"];
    let report = stress(&sandbox, &["--stress=1"]).expect(0, &shown);
    assert!(report.text.ends_with(ending), "{}", report.text);

    write_slow_generator(&sandbox, r#"[ "$#" = 1 ] && [ "$1" -lt 2147483648 ] && echo "$1""#);
    sandbox.write("t.in", "1 2");
    let report = sandbox.judge(&["sol", "t.in", "--stress=1", "--gen", "gen", "--brute", "brute"]);
    report.expect(0, &[": 1 of 1 named, and "]).lacks("repeats").lacks("compared");
}

#[test]
fn a_named_case_is_tried_first_and_shrunk_too() {
    let sandbox = with_helpers();
    end_at_the_seventh_seed(&sandbox);
    sandbox.write_script("sol", &with_bug("exit 1"));
    sandbox.write("t.in", "2 2 2 2 2");
    stress(&sandbox, &["t.in"]).expect(2, &["after 0 that", "has 8 bytes, down from 10."]);
}

#[test]
fn a_helpers_fault_is_never_the_programs() {
    for (fault, cause) in [("exit 3", "failed: exit status 3"), ("sleep 60", "took over 30 s")] {
        let sandbox = with_helpers();
        let stress =
            |more| Transcript::of(sandbox.command(&arguments(more)).env("JUDGE_HASTE", "60"));
        sandbox.write_script("brute", &with_bug(fault));
        let shown = [
            &format!("brute {cause}\ngen was given the seed {}. The input is in ", SEEDS[1]),
            ":\n2 3 4 5 6 7\n",
        ];
        stress(&["--brute", "brute"]).expect(2, &shown).lacks("rerun");
        sandbox.write_script("gen", &format!("{fault}; echo 1"));
        stress(&[]).expect(2, &[&format!("with the seed 1: gen {cause}")]).lacks("rerun");
    }
    let sandbox = with_helpers();
    sandbox.write_script("check", "exit 3");
    stress(&sandbox, &["--checker", "check"]).expect(2, &["check failed", "given the seed 1"]);

    sandbox.write_script("sol", "exit 1");
    sandbox.write_script("brute", &with_bug("exit 3"));
    stress(&sandbox, &["--brute", "brute"]).expect(2, &["RE ", "rerun:", "brute failed"]);
}

#[test]
fn an_interrupt_keeps_the_smallest_failure_so_far() {
    let sandbox = with_helpers();
    let stuck = format!("echo yes >\"{}/stuck\"; sleep 60", sandbox.here.display());
    sandbox.write_script("gen", &GENERATOR.replace("echo 1; exit", &stuck));
    sandbox.write_script("sol", &with_bug("exit 1"));
    let report = sandbox.interrupt(&arguments(&[]), "stuck", Signal::INT);
    let report = report.expect(130, &["cut short", "input:  4 5 6 7\n"]).lacks("gen failed");
    sandbox.paste(&report, "rerun:").expect(1, &["1 RE"]);
    assert_eq!(sandbox.temporary.read_dir().unwrap().count(), 0);
}

#[test]
fn the_brute_force_answers_a_typed_input_once_and_no_case_with_an_answer_file() {
    let sandbox = with_helpers();
    sandbox.write("t.in", "1 2");
    sandbox.write_script("wrong", "echo 0");
    sandbox.write_script("brute", &format!(r#"echo + >>"${{0%/*}}/starts"; {RIGHT}"#));
    let report = sandbox.judge(&["sol", "wrong", "t.in", "--brute", "brute"]);
    let report = report.expect(1, &["1/1  AC", "answer: 2\n"]).once("brute gave the answer");
    assert_eq!(sandbox.read("starts"), "+\n");
    sandbox.paste(&report, "rerun:").expect(1, &["1 WA"]);

    sandbox.write_script("brute", "exit 3");
    sandbox
        .judge(&["sol", "wrong", "t.in", "--brute", "brute"])
        .expect(2, &[])
        .once("t.in: brute failed");
    sandbox.write("t.out", "2");
    sandbox.judge(&["sol", "t.in", "--brute", "brute"]).expect(0, &[]);
}

#[test]
fn with_files_the_brute_force_may_use_them_or_its_streams() {
    let sandbox = with_helpers();
    sandbox.write("t.in", "1 2");
    let with_files = format!("echo noise; exec <a.in >a.out; {RIGHT}");
    sandbox.write_script("sol", &with_files);
    for brute in [RIGHT, &with_files] {
        sandbox.write_script("brute", brute);
        sandbox.judge(&["sol", "t.in", "--files", "a", "--brute", "brute"]).expect(0, &[]);
    }
}

#[test]
#[cfg(feature = "all-tools")]
fn a_generator_in_any_language_gets_its_seed() {
    let sandbox = with_helpers();
    sandbox.write_script("sol", "read n; [ $n = 1 ]");
    let c = "#include <stdio.h>\nint main(int n, char **v) { puts(v[1]); }";
    for (name, code) in [
        ("g.c", c),
        ("g.cpp", c),
        ("g.java", "class G { public static void main(String[] v) { System.out.println(v[0]); } }"),
        ("g.js", "console.log(process.argv[2])"),
        ("g.py", "import sys\nprint(sys.argv[1])"),
        ("g.rs", r#"fn main() { print!("{}", std::env::args().nth(1).unwrap()) }"#),
    ] {
        sandbox.write(name, code);
        let mut judge = sandbox.command(&["sol", "--stress", "--seed", "1", "--gen", name]);
        let report = Transcript::of(judge.env("JUDGE_HASTE", "2")).expect(1, &["after 1 that"]);
        assert_eq!(report.after("input:"), report.after("given the seed").trim_end_matches('.'));
    }
}

#[test]
#[cfg(feature = "all-tools")]
fn helpers_are_compiled_without_checks_and_their_errors_are_no_verdict() {
    let sandbox = with_helpers();
    let bug = "#include <stdio.h>\nint g[3];\nint main() { int n;\n#ifndef ONLINE_JUDGE\n\
        freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);\n#endif\n\
        scanf(\"%d\", &n); printf(\"%d\", 0 * ((volatile int *)g)[n]); }";
    sandbox.write("a.c", bug);
    sandbox.write("typo.c", "typo");
    let stress = |generator, brute| {
        let helpers = ["--gen", generator, "--brute", brute];
        sandbox.judge(
            &[&["a.c", "--stress", "--seed=1", "--debug", "--files=a"], &helpers[..]].concat(),
        )
    };
    stress("gen", "a.c").expect(1, &["RE ", "a.c:7: ", "ONLINE_JUDGE was left undefined"]);
    for (generator, brute) in [("typo.c", "brute"), ("gen", "typo.c")] {
        stress(generator, brute).expect(2, &["typo.c does not compile", "typo.c:1:"]).lacks("CE ");
    }
}

#[test]
fn a_search_passes_only_if_it_has_met_two_answers() {
    let brute = &["--stress=1", "--brute", "brute"][..];
    for (generator, brute_force, more, shown) in [
        ("echo 7", RIGHT, brute, "gen made this input for every seed:\n7\nIt may ignore its seed"),
        ("true", RIGHT, &["--stress=1"], "for every seed:\n(nothing)\n"),
        (GENERATOR, "echo 7", brute, "inputs:\n7\nCheck that brute"),
        (
            "echo $1",
            "echo 7.00$(cat)",
            &[brute, &["-e", ".1"]].concat(),
            "brute gave the same answer",
        ),
    ] {
        let sandbox = with_helpers();
        sandbox.write_script(
            "sol",
            "read n rest; if [ \"$n\" = named ]; then echo 3; else echo 7; fi",
        );
        write_slow_generator(&sandbox, generator);
        sandbox.write_script("brute", brute_force);
        // A named case counts as neither a second input nor a second answer.
        sandbox.write("t.in", "named");
        sandbox.write("t.out", "3");
        stress(&sandbox, &[more, &["t.in"]].concat()).expect(2, &[shown]).lacks("passed");
    }
}

#[test]
fn with_a_checker_two_inputs_are_enough_whatever_their_answers_are() {
    let sandbox = with_helpers();
    write_slow_generator(&sandbox, "echo $1");
    sandbox.write_script("sol", "echo YES; cat");
    sandbox.write_script("brute", "echo YES");
    sandbox.write_script("check", r#"cat "$3" "$1" | cmp -s - "$2""#);
    let helpers = ["--stress=1", "--brute", "brute", "--checker", "check"];
    stress(&sandbox, &helpers).expect(0, &[" inputs passed"]);
    write_slow_generator(&sandbox, "echo 7");
    stress(&sandbox, &helpers).expect(2, &["made this input for every seed"]);
}

#[test]
fn seeds_are_scattered_and_the_seed_of_a_failure_makes_its_input_first() {
    let sandbox = with_helpers();
    // The first number of C++'s `default_random_engine`, from 1 to 8. Small seeds all give 1.
    write_slow_generator(&sandbox, "echo $(($1 * 16807 % 2147483647 / 268435456 + 1)) $1");
    sandbox.write_script("sol", "read n seed; [ $n != 8 ]");
    let report = stress(&sandbox, &[]).expect(1, &["input:  8 "]);
    let passed: usize = report.after(", after ").split(' ').next().unwrap().parse().unwrap();
    assert!(passed < 30, "{}", report.text);
    let seed = report.after("given the seed").trim_end_matches('.');
    stress(&sandbox, &["--seed", seed]).expect(1, &["after 0 that"]);

    write_slow_generator(&sandbox, "echo $1");
    sandbox.write_script("sol", "read seed; [ $seed = 18446744073709551615 ]");
    let report = stress(&sandbox, &["--seed", &u64::MAX.to_string()]).expect(1, &["after 1 that"]);
    assert!(report.after("input:").parse::<i32>().is_ok(), "{}", report.text);
}

#[test]
fn a_search_that_has_tested_nothing_blames_only_what_is_at_fault() {
    let sandbox = with_helpers();
    sandbox.write_script("sol", "sleep 0.5");
    let slow = sandbox.judge(&["--run", "./sol", "--stress=.3", "--gen", "gen"]);
    slow.expect(2, &["its time ran out"]).lacks("its seed");

    write_slow_generator(&sandbox, "echo $1");
    sandbox.write_script("sol", "true");
    sandbox.write_script("check", "echo OK");
    let silent = stress(&sandbox, &["--stress=1", "--checker", "check"]);
    silent.expect(2, &["every output was empty, and check may accept anything"]);
}

#[test]
fn a_helper_that_prints_nothing_and_leaves_a_file_has_written_to_the_wrong_place() {
    let sandbox = with_helpers();
    sandbox.write("t.in", "1 2");
    for (program, brute) in [(RIGHT, "echo 2 >paint.out"), (": >paint.out", ": >paint.out")] {
        sandbox.write_script("sol", program);
        sandbox.write_script("brute", brute);
        let shown = ["brute printed nothing, and wrote paint.out\n", "--files"];
        stress(&sandbox, &["--brute", "brute"]).expect(2, &shown).lacks("WA");
        sandbox.judge(&["sol", "t.in", "--brute", "brute"]).expect(2, &shown).lacks("AC");
    }
    sandbox.judge(&["sol", "t.in", "--brute", "brute", "--files", "paint"]).expect(0, &[]);
    if cfg!(feature = "all-tools") {
        // Node gets a file of ours in its folder.
        sandbox.write("silent.js", "");
        sandbox.judge(&["sol", "t.in", "--brute", "silent.js"]).expect(0, &[]);
    }

    sandbox.write_script("gen", "echo $(($1 % 10)) >input.txt");
    stress(&sandbox, &[]).expect(2, &["gen printed nothing, and wrote input.txt\n"]);
    sandbox.write_script("sol", "read n <input.txt; [ $n != 3 ] && : >output.txt");
    stress(&sandbox, &["--files", "input.txt,output.txt"]).expect(1, &["RE ", "input:  3\n"]);
}

#[test]
fn a_generator_gets_its_seed_on_stdin_and_an_empty_folder_and_its_input_is_cleaned() {
    let sandbox = with_helpers();
    let body = r#"[ ! -e log ] && : >log && read seed && printf '\357\273\277%s\r\n' "$seed""#;
    sandbox.write_script("gen", body);
    sandbox.write_script("sol", &format!(r#"read n; [ "$n" != {} ]"#, SEEDS[4]));
    stress(&sandbox, &[]).expect(1, &["after 4 that", &format!("input:  {}\n", SEEDS[4])]);
}

#[test]
fn a_failure_stays_on_the_screen_when_a_generator_fails_during_shrinking() {
    let sandbox = with_helpers();
    sandbox.write_script("gen", &GENERATOR.replace("echo 1; exit", "seq 99 >&2; exit 3"));
    sandbox.write_script("sol", &with_bug("seq 99 >&2; exit 1"));
    let shown = assert_fits(&sandbox.command(&arguments(&[])), [24, 80], 2);
    assert!(shown.contains("gen failed") && !shown.contains("cut short"), "{shown}");
}

#[test]
fn a_generator_that_never_stops_gets_the_words_that_a_program_gets() {
    let sandbox = with_helpers();
    sandbox.write_script("gen", "exec cat /dev/zero");
    sandbox.judge(&arguments(&[])).expect(2, &["gen failed: wrote more than 256 MB to a file"]);
}

#[test]
fn a_helper_is_excused_only_its_own_files() {
    let sandbox = with_helpers();
    sandbox.write_script("gen", "echo $1 >sum.out");
    let shown = ["gen printed nothing, and wrote sum.out\nIt has to print, or write sum.in.\n"];
    stress(&sandbox, &["--files", "sum"]).expect(2, &shown).lacks("rerun");

    sandbox.write("t.in", "1 2");
    sandbox.write_script("sol", "echo 2 >SUM.OUT");
    sandbox.write_script("brute", "echo 2 >sum.out");
    let report = sandbox.judge(&["sol", "t.in", "--files=SUM.INP,SUM.OUT", "--brute=brute"]);
    if sandbox.here.join("T.IN").exists() {
        report.expect(0, &[]);
    } else {
        report.expect(2, &["brute printed nothing, and wrote sum.out\n", "or write SUM.OUT."]);
    }
}

#[test]
fn a_traceback_fails_a_helper_whatever_its_status_and_other_stderr_does_not() {
    let traceback = r#"printf 'Error: deep\n\tat Slow.run(Slow.java:4)\ndone\n' >&2"#;
    for name in ["gen", "brute"] {
        let sandbox = with_helpers();
        sandbox.write_script(name, traceback);
        let shown = [&format!("{name} crashed, although its exit status was 0\n"), "Slow.java:4"];
        stress(&sandbox, &["--brute", "brute"]).expect(2, &shown).lacks("rerun");
    }
    let sandbox = with_helpers();
    let debugging = r#"printf 'Error: none\n    at depth 3\n' >&2"#;
    write_slow_generator(&sandbox, &format!("{debugging}; echo $1"));
    sandbox.write_script("brute", &format!("{debugging}; {RIGHT}"));
    stress(&sandbox, &["--stress=1", "--brute", "brute"]).expect(0, &[]);
}

#[test]
#[cfg(feature = "all-tools")]
fn a_helper_that_crashes_in_a_thread_has_failed() {
    let sandbox = with_helpers();
    let java = "class T { public static void main(String[] v) { \
        new Thread(null, () -> System.out.println(v[9]), \"\", 1 << 26).start(); } }";
    let python = "import threading\nthreading.Thread(target=lambda: print(1 // 0)).start()";
    let rust = "fn main() { let _ = std::thread::spawn(|| panic!(\"deep\")).join(); }";
    for (name, code, traceback) in [
        ("t.java", java, "(t.java:1)"),
        ("t.py", python, "ZeroDivisionError"),
        ("t.rs", rust, "panicked at t.rs:1"),
    ] {
        sandbox.write(name, code);
        for [generator, brute] in [[name, "brute"], ["gen", name]] {
            let report = sandbox.judge(&["sol", "--stress", "--gen", generator, "--brute", brute]);
            report.expect(2, &[&format!("{name} crashed"), traceback]).lacks("rerun");
        }
    }
}
