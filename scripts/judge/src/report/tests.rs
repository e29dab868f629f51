use super::commands::{quote, quote_path};
use super::{failure, notes, Obstacle, Report, Tally};
use crate::case_text::{CaseText, NoAnswer};
use crate::cases::Case;
use crate::check::{Cause, Outcome};
use crate::process::{Status, Usage};
use crate::program::{Program, Terms};
use crate::run::Run;
use crate::samples::{case, jugs, limits, text};
use std::path::PathBuf;
use std::time::Duration;
use tool_support::tokens::Difference;

fn outcome(cause: Cause, input: &str) -> Outcome {
    let run = Run { output: Some(vec![]), ..Run::default() };
    Outcome { cause, case: text(input, "1 2"), run: Some(run) }
}

/// The output differs at the given place.
fn wrong(input: &str, answer: &str, output: &str, at: [usize; 3]) -> Outcome {
    let [start, answer_end, output_end] = at;
    let difference = Difference { expected: start..answer_end, found: start..output_end };
    let run = Run { output: Some(output.into()), ..Run::default() };
    Outcome { cause: Cause::Differs(difference), case: text(input, answer), run: Some(run) }
}

fn describe(outcome: &Outcome) -> Vec<String> {
    failure::describe(outcome, "1.in".as_ref(), false)
}

/// The whole report on these cases, each given by its name and its outcome, out of `planned`.
fn report(is_terminal: bool, planned: usize, outcomes: Vec<(&str, Outcome)>) -> String {
    let cases = Vec::from_iter(outcomes.iter().map(|(name, _)| case(name)));
    let terms = Terms { problem: jugs(), rules: jugs().rules.clone(), limits: limits() };
    let program = Program::command(terms, "true".as_ref()).unwrap();
    let (mut out, mut tally) = (Vec::new(), Tally::new(None));
    let mut report = Report::new(&mut out, is_terminal, vec!["judge.sh".into()]);
    (report.planned, report.has_colour) = (planned, false);
    for (case, (_, outcome)) in cases.iter().zip(outcomes) {
        report.case(&program, case, &outcome).unwrap();
        tally.add(case, outcome);
    }
    report.tally(&tally, &program.rules).unwrap();
    String::from_utf8(out).unwrap().replace(" --manifest-path /project/Cargo.toml", "")
}

fn three_cases() -> Vec<(&'static str, Outcome)> {
    vec![
        ("a", outcome(Cause::Crashed(Status::Exited(1)), "10 20\n")),
        ("b", wrong("7\n", "1 2", "1 3", [2, 3, 3])),
        ("c", outcome(Cause::Right, "")),
    ]
}

const B_IN_FULL: &str = "\
WA    0.000 s    0.0 MB  jugs/b
    token 2: expected '2', found '3'
    input:  7
    answer: 1 2
    output: 1 3
    explain: cargo run -qr -p jugs -- --explain b.in
    rerun: judge.sh jugs b.in
";

#[test]
#[cfg(unix)]
fn a_pipe_gets_every_failure_in_full() {
    let a = "RE    0.000 s    0.0 MB  jugs/a\n    exit status 1\n    input:  10 20\n    answer: 1 2\n    \
        output: (nothing)\n    explain: cargo run -qr -p jugs -- --explain a.in\n    rerun: judge.sh jugs a.in\n";
    let end = "AC    0.000 s    0.0 MB  jugs/c\n\n1 of 3 cases passed, 1 WA, 1 RE\n";
    assert_eq!(report(false, 3, three_cases()), [a, B_IN_FULL, end].concat());
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_line_for_each_case_and_then_the_shortest_failure() {
    let lines = "RE    0.000 s    0.0 MB  jugs/a\nWA    0.000 s    0.0 MB  jugs/b\nAC    0.000 s    0.0 MB  jugs/c\n\n";
    let end = "\nStopped after 3 of 9 cases.\n\
        Another failure: a.in\n\
        Put that path in the rerun command to see it, or add | less to see them all.\n\
        1 of 3 cases passed, 1 WA, 1 RE\n";
    assert_eq!(report(true, 9, three_cases()), [lines, B_IN_FULL, end].concat());
    let alone = report(true, 1, vec![three_cases().remove(1)]);
    assert_eq!(alone, format!("{B_IN_FULL}\n0 of 1 cases passed, 1 WA\n"));
}

#[test]
fn a_failure_with_long_texts_still_fits_a_screen() {
    let mut noisy =
        outcome(Cause::Crashed(Status::Exited(1)), &format!("{}\n", "x".repeat(200)).repeat(50));
    let run = noisy.run.as_mut().unwrap();
    (run.output, run.stderr) = (Some("9 ".repeat(999).into()), "debug\n".repeat(999) + "Error\n");
    let shown = report(true, 2, vec![("a", noisy), ("b", outcome(Cause::Right, ""))]);
    assert!(shown.contains("stderr: Error\n") && shown.lines().count() <= 23, "{shown}");
    assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
}

#[test]
fn a_missing_answer_does_not_hide_a_real_failure() {
    let case = CaseText::new("".into());
    let missing = Outcome { cause: Cause::NoAnswer(NoAnswer::Missing), case, run: None };
    assert_eq!(describe(&missing)[0], "no readable answer file: 1.out, .ans, .ok or .sol");
    let shown = report(
        true,
        2,
        vec![("a", missing), ("b", outcome(Cause::Crashed(Status::Exited(1)), "long"))],
    );
    assert!(shown.starts_with("??          -         -  jugs/a\n") && shown.contains("jugs b.in"));
    assert!(shown.ends_with("0 of 2 cases passed, 1 RE, 1 ??\n"), "{shown}");
}

#[test]
fn each_cause_has_its_words() {
    for (cause, words) in [
        (Cause::NotWritten("a.out".into()), "a.out was not written"),
        (Cause::NotReturned, "the function ended the process, and returned nothing"),
        (Cause::Refused("a string\n".into()), "a string"),
        (Cause::OverMemory { megabytes: 9, stack: None }, "over the memory limit of 9 MB"),
        (
            Cause::OverMemory { megabytes: 9, stack: Some(8 << 20) },
            "over the memory limit of 9 MB\nthe stack grew to 8 MB; the recursion may not end",
        ),
    ] {
        let shown = describe(&outcome(cause, "7")).join("\n");
        assert!(shown.starts_with(&format!("{words}\ninput:")), "{shown}");
    }
}

#[test]
fn a_token_is_shown_short_and_with_every_byte_visible() {
    let zeros = "0".repeat(99);
    for (output, found) in [
        ("", "the end of the output"),
        ("\0", r"'\x00'"),
        ("\u{feff}1", r"'\xef\xbb\xbf1'"),
        (&zeros, &format!("'{}'...", &zeros[..40])),
    ] {
        let reason = describe(&wrong("", "1", output, [0, 1, output.len()])).remove(0);
        assert_eq!(reason, format!("token 1: expected '1', found {found}"));
    }
}

#[test]
fn a_timeout_tells_working_from_waiting_and_from_a_busy_machine() {
    for (clock, cpu, asleep, ending) in [
        (2, 2, Some(0), "CPU time 2.000 s"),
        (2, 0, Some(2), "; the program was mostly waiting"),
        (4, 2, Some(0), "CPU time 2.000 s"),
        (20, 1, Some(0), "; the machine was busy, so try again when it is idle"),
        (4, 1, None, "; the program was mostly waiting, or the machine was busy"),
    ] {
        let mut slow = outcome(Cause::OverTime(limits().time), "");
        let [clock, cpu] = [clock, cpu].map(Duration::from_secs);
        let usage = Usage { clock, cpu, asleep: asleep.map(Duration::from_secs), memory: 0 };
        slow.run.as_mut().unwrap().measured.usage = usage;
        let lines = describe(&slow);
        assert!(
            lines[0] == "over the time limit of 2 s" && lines[1].ends_with(ending),
            "{lines:?}"
        );
    }
}

#[test]
fn long_texts_are_cut_around_the_first_difference() {
    for space in [" ", "\n"] {
        let numbers = String::from_iter((1000..9000).map(|number| number.to_string() + space));
        let (input, output) =
            (("x".repeat(300) + "\n").repeat(300), numbers.replace("5000", "oops"));
        let outcome = wrong(&input, &numbers, &output, [20_000, 20_004, 20_004]);
        let shown = report(false, 1, vec![("a", outcome)]);
        for (label, token) in [("answer:", "5000"), ("output:", "oops")] {
            let is_there = shown.lines().any(|line| line.contains(label) && line.contains(token));
            assert!(is_there && shown.contains(&format!("{label} ... 499")), "{shown}");
        }
        assert!(shown.lines().count() < 28 && shown.len() < 1600, "{shown}");
        assert!(!shown.contains("explain:"));
    }
}

#[test]
fn a_long_output_keeps_its_last_lines() {
    for count in [20, 20_000] {
        let output = "debug\n".repeat(count) + "1 2\n";
        let shown = describe(&wrong("7", "1 2", &output, [0, 1, 5])).join("\n");
        assert!(shown.ends_with("output: ...\noutput: debug\noutput: 1 2"), "{shown}");
    }
}

#[test]
fn control_characters_are_escaped_wherever_they_come_from() {
    let mut odd = wrong("\x1b]0;title\x07", "\u{9b}2J", "\x1b[31m물통\rx", [0, 4, 11]);
    odd.run.as_mut().unwrap().stderr = "\x1b[31m".into();
    let shown = report(false, 1, vec![("a\x1b[2J\nb", odd)]);
    for part in [
        r"jugs/a\x1b[2J\nb",
        r"output: \x1b[31m물통\rx",
        r"stderr: \x1b[31m",
        r"input:  \x1b]0;title\x07",
    ] {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
}

#[test]
fn a_word_is_quoted_as_a_shell_needs_it() {
    for (word, quoted) in [
        ("물통/a-1.in", "물통/a-1.in"),
        ("", "''"),
        ("b c", "'b c'"),
        ("it's", r"'it'\''s'"),
        ("$(x);*", "'$(x);*'"),
        ("a\n'\x1b", r"$'a\n\'\x1b'"),
    ] {
        assert_eq!(quote(word.as_ref()), quoted);
    }
    #[cfg(unix)]
    assert_eq!(quote_path("-1.in".as_ref()), "./-1.in");
}

#[test]
fn only_timeouts_earn_the_note_that_the_rest_was_right() {
    let says_right = |causes: Vec<Cause>| {
        let outcomes = Vec::from_iter(causes.into_iter().map(|cause| ("a", outcome(cause, ""))));
        report(false, outcomes.len(), outcomes).matches("finished was right").count()
    };
    let slow = || Cause::OverTime(limits().time);
    assert_eq!(says_right(vec![Cause::Right, slow(), slow()]), 1);
    assert_eq!(says_right(vec![Cause::Right, slow(), Cause::Crashed(Status::Exited(1))]), 0);
    assert_eq!(says_right(vec![Cause::Right]) + says_right(vec![slow()]), 0);
}

#[test]
fn one_line_names_a_few_unused_files() {
    let files = ["a", "b", "c", "d", "e"].map(PathBuf::from);
    assert_eq!(
        notes::unused(&files).unwrap(),
        "Not part of any case, so not used: a, b, c and 2 more."
    );
    assert_eq!(notes::unused(&files[..1]).unwrap(), "Not part of any case, so not used: a.");
    assert_eq!(notes::unused(&[]), None);
}

#[test]
fn each_solution_gets_one_row() {
    let cases: [Case; 3] = ["a", "b", "c"].map(case);
    let mut tallies = ["a.c", "long.py", "C.java"].map(|name| Tally::new(Some(name.as_ref())));
    let mut right = outcome(Cause::Right, "");
    let usage = Usage { clock: Duration::from_millis(1500), memory: 3 << 20, ..Usage::default() };
    right.run.as_mut().unwrap().measured.usage = usage;
    tallies[0].add(&cases[0], right);
    tallies[0].add(&cases[1], outcome(Cause::Right, ""));
    cases.iter().zip(three_cases()).for_each(|(case, (_, outcome))| tallies[1].add(case, outcome));
    tallies[2].obstacle = Some(Obstacle::CompileError);
    let rows = [
        "Solution  Passed  Verdicts    Slowest  Memory  Simplest failure",
        "a.c          2/3  stopped     1.500 s  3.0 MB  -",
        "long.py      1/3  1 WA, 1 RE  0.000 s  0.0 MB  b",
        "C.java         -  CE                -       -  -",
    ];
    assert_eq!(super::table::table(&tallies, 3, false), rows);
    assert!(super::table::table(&tallies[..1], 2, false)[1].contains("2/2  AC  "));
    assert!(super::table::table(&tallies, 9, false)[2].contains("1/9  1 WA, 1 RE, stopped  "));
}

#[test]
fn wide_letters_stay_in_line_and_a_long_name_moves_no_other_row() {
    let long = "folder/".repeat(6) + "a.c";
    // The second name is spelled as on a Mac, with a letter for each sound.
    let names = ["물통.py", "\u{1106}\u{116e}\u{11af}.c", &long];
    let tallies = names.map(|name| Tally::new(Some(name.as_ref())));
    let result = "     0/3  stopped         -       -  -";
    let rows = [
        "Solution  Passed  Verdicts  Slowest  Memory  Simplest failure".to_string(),
        format!("물통.py {result}"),
        format!("{}    {result}", names[1]),
        long.clone(),
        format!("        {result}"),
    ];
    assert_eq!(super::table::table(&tallies, 3, true), rows);
    assert_eq!(super::table::table(&tallies, 3, false)[3], format!("{long}{result}"));
}

#[test]
fn on_a_terminal_files_of_one_folder_get_a_row_each_that_fits() {
    let names =
        ["plain_bfs", "textbook_dijkstra"].map(|it| format!("crates/valet/solutions/{it}.cpp"));
    let mut tallies = [0, 1].map(|at| Tally::new(Some(names[at].as_ref())));
    let case = case("car-goes-away-from-the-exit");
    tallies[0].add(&case, outcome(Cause::Crashed(Status::Exited(1)), ""));
    tallies[1].add(&case, outcome(Cause::Right, ""));
    let rows = [
        "Solution               Passed  Verdicts  Slowest  Memory  Simplest failure",
        "plain_bfs.cpp             0/1  1 RE      0.000 s  0.0 MB  car-goes-away-from-...",
        "textbook_dijkstra.cpp     1/1  AC        0.000 s  0.0 MB  -",
    ];
    assert_eq!(super::table::table(&tallies, 1, true), rows);
    let piped = super::table::table(&tallies, 1, false).remove(1);
    assert!(piped.starts_with(&names[0]) && piped.ends_with("-the-exit"), "{piped}");
}
