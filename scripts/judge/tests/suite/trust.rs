//! If any one of the input, the answer file and our solver is at fault, a right program never fails,
//! and a wrong output never passes. A fault of the solver's has to show in a stored case.
//!
//! The problem here has two numbers, up to 200 each. The answer is their sum, and then the first.

use crate::building::{with_own_project, MAIN};
use crate::sandbox::{Sandbox, Transcript};

/// A solver with a validator. The file `state` names its fault, so that it is built only once.
const SOLVER: &str = r#"fn main() {
    let state = std::fs::read_to_string(STATE).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap().replace(',', " ");
    let mut n: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    if n.len() != 2 || state == "refuses" { eprintln!("jugs: stdin: no"); std::process::exit(1) }
    match &state[..] {
        "crashes" => panic!(),
        "hangs" => loop {},
        "swaps" => n.reverse(),
        "misreads" => n[0] = n[0].min(5),
        "swaps large ones" if n[0] + n[1] > 12 => n.reverse(),
        _ => {}
    }
    let has_comma = state == "writes commas" || state == "writes a rare comma" && n[1] > 1;
    let between = if has_comma { ", " } else { " " };
    let first = if state == "drops a digit" { n[0] % 100 } else { n[0] };
    let found = format!("{} 200 a number\n{first}{between}{}\n", n[0].max(n[1]), n[1]);
    if let Ok(file) = std::env::var("JUDGE_VALIDATION") { std::fs::write(file, found).unwrap() }
    if n[1] >= 199 { std::thread::sleep(std::time::Duration::from_secs(1)) }
    let has_space = state == "adds a space" || state == "adds a rare space" && n[1] > 1;
    let end = if has_space { " " } else { "" };
    println!("{} {}{end}", n[0] + n[1] + u32::from(state == "slips"), n[0]);
}"#;

/// It takes only the exact format, and has room for only the limit. `$1` is its bug.
const PROGRAM: &str = r#"read a b && [ "$a" -le "${LIMIT:-200}" ] && [ -n "$b" ] || exit 1
    echo "$((a + b + $1)) $a$2""#;

const STORED: &str = "project/testdata/jugs";

/// Each has a name, an input, an answer file, and the verdicts of a right and of a wrong program
/// while our solver is sound. Each is a stored case too, so a loose one puts our solver in doubt.
const CASES: [(&str, &str, Option<&str>, [&str; 2]); 10] = [
    ("clean", "8 9\n", Some("17 8\n"), ["AC", "WA"]),
    ("typed", "8, 9", Some("17 8\n"), ["AC", "??"]),
    ("spaced", "8 9\n", Some(" 17\n8 "), ["??", "??"]),
    ("bare", "8 9\n", None, ["AC", "WA"]),
    ("typed-bare", "8, 9", None, ["AC", "??"]),
    ("large", "300 9\n", Some("309 300\n"), ["??", "??"]),
    ("large-bare", "300 9\n", None, ["??", "??"]),
    ("short", "8\n", Some("8 8\n"), ["??", "??"]),
    ("short-bare", "8\n", None, ["??", "??"]),
    ("wrong-file", "8 9\n", Some("18 8\n"), ["??", "??"]),
];

fn project() -> Sandbox {
    let judges = "on.small.limit = 20\non.strict.comparison = 'exact'";
    let sandbox = with_own_project(&format!("time-limit = 0.5\n{judges}"));
    sandbox.write(MAIN, SOLVER.replace("STATE", &format!("{:?}", sandbox.here.join("state"))));
    sandbox.write("project/crates/jugs/examples/jugs-inputs.rs", "fn main() {}");
    sandbox.write("state", "sound");
    sandbox.write_script("program", PROGRAM);
    for (name, input, answer) in [("a", "6 1\n", "7 6\n"), ("b", "7 2\n", "9 7\n")] {
        add(&sandbox, STORED, name, input, Some(answer));
    }
    sandbox
}

fn add(sandbox: &Sandbox, folder: &str, name: &str, input: &str, answer: Option<&str>) {
    sandbox.write(&format!("{folder}/{name}.in"), input);
    if let Some(answer) = answer {
        sandbox.write(&format!("{folder}/{name}.out"), answer);
    }
}

fn judge(sandbox: &Sandbox, command: &str, more: &[&str]) -> Transcript {
    sandbox.judge(&[&["jugs", "--run", command], more].concat())
}

/// Judges a right and a wrong program on cases that are saved both in the user's folder and in the stored one.
#[track_caller]
fn assert_verdicts(sandbox: &Sandbox, wrong: &str, cases: &[(&str, [&str; 2])]) {
    sandbox.write_script("right", r#"exec "${0%/*}/program" 0"#);
    sandbox.write_script("wrong", &format!(r#"cd "${{0%/*}}"; {wrong}"#));
    let files =
        cases.iter().flat_map(|(name, _)| ["mine", STORED].map(|it| format!("{it}/{name}.in")));
    let mut judge = sandbox.command(&["jugs", "right", "wrong", "--on", "strict"]);
    let report = Transcript::of(judge.args(files));
    let lines = report.text.lines().filter(|line| line.contains("  jugs/"));
    let found = Vec::from_iter(lines.map(|line| line[..3].trim()));
    let of_program = |program: usize| cases.iter().flat_map(move |(_, it)| [it[program]; 2]);
    let wanted = Vec::from_iter(of_program(0).chain(of_program(1)));
    assert_eq!(found, wanted, "our solver {}:\n{}", sandbox.read("state"), report.text);
}

#[test]
fn with_a_sound_solver_a_cases_folder_makes_no_difference() {
    let sandbox = project();
    for (name, input, answer, expected) in CASES {
        for folder in ["mine", STORED] {
            add(&sandbox, folder, name, input, answer);
        }
        assert_verdicts(&sandbox, "./program 1", &[(name, expected)]);
        std::fs::remove_file(sandbox.here.join(format!("{STORED}/{name}.in"))).unwrap();
    }

    add(&sandbox, STORED, "short", "8\n", Some("8 8\n"));
    add(&sandbox, STORED, "large", "21 1\n", Some("22 21\n"));
    let report = judge(&sandbox, "LIMIT=20 ./program 0", &["--on", "small"]);
    report.expect(1, &["1 stored case is left out", "2 of 3 cases passed, 1 ??"]);

    add(&sandbox, STORED, "a", "6 1\n", Some("8 6\n"));
    let differs = "differs from its stored case project/testdata/jugs/";
    sandbox.write("t.in", "8 9");
    judge(&sandbox, "./program 0", &["t.in"]).expect(1, &["1 ??", differs]);
    sandbox.write("t.out", "17\n8");
    judge(&sandbox, "./program 0", &["t.in"]).expect(0, &[]);
    judge(&sandbox, "./program 0", &["--stress"]).expect(2, &[differs]);
}

#[test]
fn a_faulty_solver_fails_no_right_program_and_passes_no_wrong_one() {
    let sandbox = project();
    for folder in ["mine", STORED] {
        add(&sandbox, folder, "clean", "8 9\n", Some("17 8\n"));
        add(&sandbox, folder, "bare", "8 9\n", None);
    }
    // Most stored cases do not show a rare fault.
    for number in 1..5 {
        let answer = format!("{} {number}\n", number + 1);
        add(&sandbox, STORED, &number.to_string(), &format!("{number} 1\n"), Some(&answer));
    }
    add(&sandbox, "mine", "wide", "21 1\n", Some("22 21\n"));
    // The verdicts of a right and of a wrong program with an answer file, and then without one.
    for (state, wrong, expected) in [
        ("slips", "./program 1", ["??", "??", "??", "??"]),
        ("misreads", "echo 14 5", ["??", "??", "??", "??"]),
        ("swaps", "echo 17 9", ["??", "??", "??", "??"]),
        ("swaps large ones", "echo 17 9", ["??", "??", "??", "??"]),
        ("writes commas", "./program 1", ["??", "??", "??", "??"]),
        ("adds a space", "./program 0 ' '", ["??", "??", "??", "??"]),
        ("writes a rare comma", "./program 1", ["??", "??", "??", "??"]),
        ("adds a rare space", "./program 0 ' '", ["??", "??", "??", "??"]),
        ("refuses", "./program 1", ["AC", "??", "??", "??"]),
        ("crashes", "./program 1", ["AC", "WA", "??", "??"]),
        ("is not Rust", "./program 1", ["AC", "WA", "??", "??"]),
    ] {
        sandbox.write("state", state);
        if state == "is not Rust" {
            sandbox.write(MAIN, state);
        }
        let [right, wrong_one, bare_right, bare_wrong] = expected;
        let cases = [("clean", [right, wrong_one]), ("bare", [bare_right, bare_wrong])];
        assert_verdicts(&sandbox, wrong, &cases);
    }

    let unbuilt = "An answer file decided alone, as our solver can't be built.\n";
    let small = judge(&sandbox, "LIMIT=20 ./program 0", &["mine/wide.in", "--on", "small"]);
    small.expect(1, &["no validator has checked", "1 ??"]).once(unbuilt);
    sandbox.write("mine/clean.out", "17\n8");
    judge(&sandbox, "./program 0", &["mine/clean.in", "--on", "strict"]).expect(1, &["1 ??"]);
}

#[test]
fn one_loosely_typed_stored_case_puts_only_rewritten_inputs_in_doubt() {
    let sandbox = project();
    add(&sandbox, STORED, "loose", "3,  4", Some("7\n3"));
    sandbox.write("typed.in", "8, 9");
    judge(&sandbox, "./program 0", &["typed.in", "--data", STORED]).expect(0, &["4 of 4"]);
    let named = "would rewrite its stored case project/testdata/jugs/loose.in too";
    let wrong = judge(&sandbox, "./program 1", &["typed.in", "--data", STORED]);
    wrong.expect(1, &["2 WA, 2 ??", named, "input:  8 9\n"]);
    judge(&sandbox, "./program 0", &["--on", "strict"]).expect(1, &["2 of 3 cases passed, 1 ??"]);
    let our_own = sandbox.judge(&["--on", "strict"]);
    our_own.expect(1, &["only the answer file shows", "2 of 3 cases passed, 1 ??"]);

    // The answer is that to the text which the program gets.
    sandbox.write("state", "drops a digit");
    sandbox.write("typed.in", "108 9");
    judge(&sandbox, "./program 0", &["typed.in"]).expect(0, &[]);

    // The solver takes a second over these two. Only the one within the limit stops it being asked.
    sandbox.write("state", "sound");
    sandbox.write("large.in", "1 300");
    let report = judge(&sandbox, "./program 0", &["large.in", "typed.in"]);
    report.expect(1, &["1 of 2 cases passed, 1 ??"]).once("took over 0.5 s");
    add(&sandbox, ".", "slow", "1, 199", Some("200 1"));
    let cause = "as it was typed, since our solver took over 0.5 s\n";
    judge(&sandbox, "./program 0", &["slow.in"]).expect(1, &[cause, "1 ??"]);
    judge(&sandbox, "./program 0", &["slow.in", "-t", "30"]).expect(0, &[]).lacks("took over");
}

#[test]
fn our_solvers_first_failure_stands() {
    let sandbox = with_own_project("");
    let starts = sandbox.here.join("starts");
    let body = format!(r#"assert!(read({starts:?}).unwrap().len() > 1); print!("1 2 8 9 10")"#);
    crate::building::write_counting_solver(&sandbox, &body);
    sandbox.judge(&[]).expect(1, &["1 RE"]);
}

#[test]
fn a_solver_that_hangs_is_started_once_on_each_core() {
    let sandbox = with_own_project("time-limit = 0.2");
    crate::building::write_counting_solver(&sandbox, "loop {}");
    let cores = std::thread::available_parallelism().unwrap().get();
    for number in 0..=2 * cores {
        add(&sandbox, "cases", &number.to_string(), &number.to_string(), Some("7"));
    }
    let line = "An answer file decided alone, as our solver took over 0.2 s.";
    judge(&sandbox, "echo 7", &["--data", "cases"]).expect(0, &[]).once(line);
    assert!(sandbox.read("starts").len() <= cores);
}

#[test]
#[cfg(feature = "all-tools")]
fn a_function_is_judged_whatever_has_become_of_the_solvers_binary() {
    let sandbox = with_own_project("");
    sandbox.write(MAIN, "not Rust");
    let converter =
        r#"fn main() { println!("1 2 {}", std::io::stdin().lines().next().unwrap().unwrap()) }"#;
    sandbox.write("project/crates/jugs/src/bin/jugs-arguments.rs", converter);
    let driver = "import os, sys, solution\n\
        print(solution.solution(os.environ['JUDGE_ARGUMENTS']), file=open(sys.argv[1], 'w'))";
    sandbox.write("project/crates/jugs/drivers/driver.py", driver);
    sandbox.write("a.py", "def solution(text): return text");
    sandbox.judge(&["jugs", "a.py", "cases/1.in"]).expect(0, &["can't be built"]);
}
