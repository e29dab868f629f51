use super::commands::{quote, quote_path};
use super::excerpt::{Focus, Room, Row, Text};
use super::section::Space;
use super::{failure, notes, Obstacle, Report, Tally};
use crate::arguments::Arguments;
use crate::case_text::{CaseText, NoAnswer};
use crate::cases::Case;
use crate::check::{Cause, Outcome};
use crate::process::{Status, Usage};
use crate::program::{Program, Terms};
use crate::run::Run;
use crate::samples::{case, jugs, limits, text};
use std::path::PathBuf;
use std::time::Duration;
use tool_support::screen::{Size, USUAL};
use tool_support::tokens::{first_difference, Tolerance};

fn outcome(cause: Cause, input: &str) -> Outcome {
    let run = Run { output: Some(vec![]), ..Run::default() };
    Outcome { cause, case: text(input, "1 2"), run: Some(run) }
}

fn wrong(input: &str, answer: &str, output: &str) -> Outcome {
    let difference =
        first_difference(answer.as_bytes(), output.as_bytes(), Tolerance::default()).unwrap();
    let run = Run { output: Some(output.into()), ..Run::default() };
    Outcome { cause: Cause::Differs(difference), case: text(input, answer), run: Some(run) }
}

fn describe(outcome: &Outcome) -> Vec<String> {
    let program = program();
    let sections = failure::describe(&program, outcome, "1.in".as_ref());
    sections.iter().flat_map(|it| it.rows(Space::Pipe)).map(|row| row.to_line()).collect()
}

fn program() -> Program {
    let terms = Terms { problem: jugs(), rules: jugs().rules.clone(), limits: limits() };
    Program::command(terms, "true".as_ref()).unwrap()
}

/// The whole report on these cases, each given by its name and its outcome, out of `planned`.
fn report(is_terminal: bool, planned: usize, outcomes: Vec<(&str, Outcome)>) -> String {
    report_on(is_terminal.then_some(USUAL), planned, &[], outcomes)
        .replace(" --manifest-path /project/Cargo.toml", "")
}

fn report_on(
    screen: Option<Size>,
    planned: usize,
    notes: &[String],
    outcomes: Vec<(&str, Outcome)>,
) -> String {
    let cases = Vec::from_iter(outcomes.iter().map(|(name, _)| case(name)));
    let program = program();
    let (mut out, mut tally) = (Vec::new(), Tally::new(None));
    let arguments = Arguments::parse("judge.sh".as_ref(), &[], &[]).unwrap().unwrap();
    let mut report = Report::new(&mut out, screen, &arguments);
    (report.planned, report.has_colour) = (planned, false);
    report.notes = notes.into();
    for (case, (_, outcome)) in cases.iter().zip(outcomes) {
        report.case(&program, case, &outcome).unwrap();
        tally.add(case, outcome);
    }
    report.tally(&tally, &program).unwrap();
    String::from_utf8(out).unwrap()
}

fn three_cases() -> Vec<(&'static str, Outcome)> {
    vec![
        ("a", outcome(Cause::Crashed(Status::Exited(1)), "10 20\n")),
        ("b", wrong("7\n", "1 2", "1 3")),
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
fn a_pipe_gets_the_details_of_every_failure() {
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
    (run.output, run.stderr) =
        (Some("9 ".repeat(999).into()), ("debug\n".repeat(999) + "Error\n").into());
    let shown = report(true, 2, vec![("a", noisy), ("b", outcome(Cause::Right, ""))]);
    let shown = shown.split_once("\n\n").unwrap().1;
    assert!(shown.contains("stderr: Error\n") && shown.lines().count() <= 23, "{shown}");
    assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
}

#[test]
fn a_crash_with_many_lines_on_every_side_still_fits_a_screen() {
    let many = "7\n".repeat(99);
    let mut crash = outcome(Cause::Crashed(Status::Exited(1)), &many);
    crash.case.answer = Ok(many.clone().into());
    let run = crash.run.as_mut().unwrap();
    (run.output, run.stderr) = (Some(many.clone().into()), many.into());
    let shown = report(true, 2, vec![("a", crash), ("b", outcome(Cause::Right, ""))]);
    assert!(shown.split_once("\n\n").unwrap().1.lines().count() <= 23, "{shown}");
}

#[test]
fn a_missing_answer_does_not_hide_a_real_failure() {
    let case = CaseText::new("".into());
    let missing = Outcome { cause: Cause::NoAnswer, case, run: None };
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
        (&zeros[..40], &format!("'{}'", &zeros[..40])),
    ] {
        let reason = describe(&wrong("", "1", output)).remove(0);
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

fn numbers(space: &str) -> String {
    String::from_iter((1000..9000).map(|number| number.to_string() + space))
}

/// The lines on a wrong output, less those of its input.
fn comparison(answer: &str, output: &str) -> String {
    let mut lines = describe(&wrong("7", answer, output));
    lines.retain(|line| !line.starts_with("input:"));
    lines.join("\n")
}

#[test]
fn one_long_line_is_cut_around_the_difference() {
    let shown = comparison(&numbers(" "), &numbers(" ").replace("5000", "oops"));
    let wanted = "\
token 4001: expected '5000', found 'oops'
answer: ...(19969 bytes) 4994 4995 4996 4997 4998 4999 5000 5001 5002 5003 5004 5005 5006 ...(19965 bytes)
output: ...(19969 bytes) 4994 4995 4996 4997 4998 4999 oops 5001 5002 5003 5004 5005 5006 ...(19965 bytes)";
    assert_eq!(shown, wanted);
}

#[test]
fn many_lines_stand_side_by_side_and_each_side_has_its_own_numbers() {
    let output = numbers("\n").replace("5000", "oops").replacen('\n', " ", 1);
    let wanted = "\
line 4001, token 1 (line 4000 of the output): expected '5000', found 'oops'
answer:                    output:
  (3998 lines left out)      (3997 lines left out)
  3999 | 4998                3998 | 4998
  4000 | 4999                3999 | 4999
> 4001 | 5000              > 4000 | oops
  4002 | 5001                4001 | 5001
  4003 | 5002                4002 | 5002
  (3997 lines left out)      (3997 lines left out)";
    assert_eq!(comparison(&numbers("\n"), &output), wanted);
}

#[test]
fn a_side_that_has_ended_is_marked_at_its_end() {
    let wanted = "\
line 2, token 2: expected '3', found the end of the output
answer:      output:
               1 | 1
  1 | 1        2 | 2
> 2 | 2 3    > (the end)";
    assert_eq!(comparison("1\n2 3\n", "1\n2\n"), wanted);
    assert!(comparison("1\n", "1\n2").starts_with("line 2, token 1: expected the end"));
    assert!(comparison("1\n2\n", "").contains("> 1 | 1    > (nothing)"));
}

#[test]
fn a_long_output_keeps_its_last_lines() {
    for count in [20, 20_000] {
        let shown = comparison("1 2", &("debug\n".repeat(count) + "1 2\n"));
        let cut = format!("({} lines left out)\n", count - 4);
        assert!(
            shown.contains(&cut) && shown.ends_with(&format!("{} | 1 2", count + 1)),
            "{shown}"
        );
    }
}

#[test]
fn a_long_token_is_shown_where_it_differs() {
    let start = "1234567890".repeat(15);
    let shown = comparison(&format!("{start}1"), &format!("{start}2"));
    let reason = "token 1, character 151: expected ...'345678901', found ...'345678902'\n";
    assert!(shown.starts_with(reason) && shown.contains("901\noutput: ...(1"), "{shown}");
    let shown = comparison(&"물".repeat(50), &("물".repeat(40) + "문"));
    assert!(shown.starts_with("token 1, character 41: "), "{shown}");
    assert!(comparison(&start, &start[..149])
        .contains("150: expected ...'234567890', found ...'23456789'"));
}

#[test]
fn without_an_answer_the_output_gets_its_room() {
    for (count, rows) in [(24, 24), (25, 10)] {
        let run = Run { output: Some("7\n".repeat(count).into()), ..Run::default() };
        let case = CaseText { answer: Err(NoAnswer::NoSolver), ..text("7", "") };
        let shown = describe(&Outcome { cause: Cause::NoAnswer, case, run: Some(run) });
        assert_eq!(shown.iter().filter(|line| line.starts_with("output:")).count(), rows);
    }
}

#[test]
fn any_wrong_output_of_many_lines_fits_a_screen_and_marks_both_sides() {
    let mut random = fastrand::Rng::with_seed(1);
    let words = ["7", "12345", "물통", "\t", "\x1b", "\r", "", &"9".repeat(90)];
    for _ in 0..150 {
        let mut text = |lines: usize| {
            let (lines, length) = (random.usize(2..lines), random.usize(1..20));
            let mut line = || {
                Vec::from_iter((0..length).map(|_| words[random.usize(..words.len())])).join(" ")
            };
            String::from_iter((0..lines).map(|_| line() + "\n"))
        };
        let [input, start, answer, output] = [30, 30, 9, 9].map(&mut text);
        let (answer, output) = (format!("{start}a {answer}"), format!("{start}b {output}"));
        let shown = report(true, 1, vec![("a", wrong(&input, &answer, &output))]);
        let fits = shown.lines().count() <= 23
            && shown.lines().all(|line| tool_support::screen::width(line) <= 80);
        assert!(fits && shown.matches('>').count() == 2, "{answer:?} {output:?}\n{shown}");
        assert_eq!(
            shown.matches("--full").count(),
            usize::from(shown.contains(" left out)") || shown.contains("...("))
        );
    }
}

/// The rows that a terminal of this width needs for this text.
fn height(text: &str, columns: usize) -> usize {
    let rows = |line: &str| {
        let (mut rows, mut column) = (1, 0);
        for letter in line.chars() {
            let width = if letter.is_ascii() { 1 } else { 2 };
            if column + width > columns {
                (rows, column) = (rows + 1, 0);
            }
            column += width;
        }
        rows
    };
    text.lines().map(rows).sum()
}

#[test]
fn any_failure_fits_the_terminal_from_its_verdict_on_and_keeps_its_commands_and_notes() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = |letter: &str| {
            let lines = [0, 1, 2, 4, 9, 12, 13, 30, 70][random.usize(..9)];
            let line = letter.repeat([1, 1, 3, 30, 70, 120][random.usize(..6)]) + "\n";
            line.repeat(lines)
        };
        let [input, start, answer, output, stderr, said, printed] =
            ["i", "s", "a", "물", "e물", "q", "p"].map(&mut text);
        let mut failure = wrong(&input, &format!("{start}a{answer}"), &format!("{start}b{output}"));
        let run = failure.run.as_mut().unwrap();
        (run.stderr, run.printed) = (stderr.into(), printed.repeat(random.usize(..2)).into());
        match random.usize(..6) {
            0 => failure.cause = Cause::Crashed(Status::Exited(1)),
            1 => failure.cause = Cause::OverTime(limits().time),
            2 => failure.cause = Cause::Refused(said),
            3 => failure.cause = Cause::CheckerFault(said),
            _ => {}
        }
        let mut outcomes = vec![("a", failure)];
        if random.bool() {
            outcomes.push(("b", outcome(Cause::Crashed(Status::Exited(1)), &"long".repeat(9999))));
        }
        let note = |place| format!("Note {place}: {}", "n".repeat(place * 20));
        let notes = Vec::from_iter((0..random.usize(..9)).map(note));
        let rows = [24, 24, 25, 31, 50][random.usize(..5)];
        let columns = [80, 80, 79, 60, 45][random.usize(..5)];
        let shown = report_on(Some(Size { rows, columns }), outcomes.len(), &notes, outcomes);

        let verdict =
            shown[..shown.rfind(" MB  jugs/").unwrap()].rfind('\n').map_or(0, |at| at + 1);
        assert!(
            height(&shown[verdict..], columns) < rows,
            "seed {seed}, {rows}x{columns}:\n{shown}"
        );
        assert!(shown.contains("rerun: judge.sh jugs "), "seed {seed}:\n{shown}");
        assert!(notes.iter().all(|note| shown.matches(note).count() == 1), "seed {seed}:\n{shown}");
    }
}

fn with_stderr(mut outcome: Outcome, lines: usize) -> Vec<(&'static str, Outcome)> {
    outcome.run.as_mut().unwrap().stderr = "debug\n".repeat(lines).into();
    vec![("a", outcome)]
}

#[test]
fn stderr_gets_the_rows_that_the_other_texts_do_not_need() {
    for rows in [24, 60] {
        let shown = report_on(
            Some(Size { rows, ..USUAL }),
            1,
            &[],
            with_stderr(wrong("7\n", "1", "2"), 999),
        );
        assert_eq!(height(&shown, 80), rows - 1, "{shown}");
        assert_eq!(shown.matches("stderr: debug").count(), rows - 13, "{shown}");
    }
}

#[test]
fn a_long_input_gets_the_rows_that_the_texts_below_it_do_not_need() {
    let failure = wrong(&"7\n".repeat(999), "1", "2");
    let shown = report_on(Some(Size { rows: 60, ..USUAL }), 1, &[], vec![("a", failure)]);
    assert!(height(&shown, 80) >= 57, "{shown}");
}

#[test]
fn the_tally_stays_last_however_small_the_screen_is() {
    for columns in [1, 4, 5] {
        let failure = vec![("a", wrong("물\t\x1b", "1", "2"))];
        let shown = report_on(Some(Size { columns, ..USUAL }), 1, &["A note.".into()], failure);
        assert!(shown.starts_with("A note.\n"), "{shown}");
        assert!(shown.ends_with("\n\n0 of 1 cases passed, 1 WA\n"), "{shown}");
    }
}

#[test]
fn a_crashs_message_keeps_its_last_lines_on_a_crowded_screen() {
    let many = "7\n".repeat(99);
    let mut crash = outcome(Cause::Crashed(Status::Exited(1)), &many);
    let run = crash.run.as_mut().unwrap();
    run.measured.status = Status::Exited(1);
    run.output = Some(many.into());
    let notes = Vec::from_iter((0..20).map(|place| format!("Note {place}.")));
    let shown = report_on(Some(USUAL), 1, &notes, with_stderr(crash, 99));
    assert!(shown.matches("stderr: debug").count() >= 4, "{shown}");
}

#[test]
fn blank_lines_of_stderr_are_dropped_only_from_a_screen_that_is_too_low_for_all() {
    for (is_terminal, lines, has_blanks) in [(true, 2, true), (true, 99, false), (false, 99, true)]
    {
        let mut failure = wrong("7\n", "1", "2");
        failure.run.as_mut().unwrap().stderr = "debug\n\n".repeat(lines).into();
        let shown = report(is_terminal, 1, vec![("a", failure)]);
        assert_eq!(shown.contains("stderr:\n"), has_blanks, "{shown}");
    }
}

#[test]
fn a_small_input_stays_whole_beside_an_endless_stderr() {
    let drawing = "#.#\n".repeat(9);
    let shown = report(true, 1, with_stderr(wrong(&drawing, "1\n2\n3\n4", "1\n2\n0\n4"), 999));
    assert_eq!(shown.matches("input:  #.#").count(), 9, "{shown}");
    assert!(shown.contains("> 3 | 3") && shown.contains("stderr: debug"), "{shown}");
}

#[test]
fn a_cut_of_two_texts_that_stand_side_by_side_gets_the_note_on_full() {
    let answer = numbers("\n");
    for is_terminal in [false, true] {
        let shown =
            report(is_terminal, 1, vec![("a", wrong("7", &answer, &answer.replace("5000", "x")))]);
        assert!(shown.contains("lines left out)    ") && shown.contains(notes::CUT), "{shown}");
    }
}

#[test]
fn an_excerpt_of_any_bytes_accounts_for_every_line_and_keeps_to_its_room() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let alphabet = &b"7777 \xeb\xac\xbc\xff\r\n\n"[..random.usize(1..=12)];
        let bytes =
            Vec::from_iter((0..random.usize(..200)).map(|_| *random.choice(alphabet).unwrap()));
        let places = [
            Focus::Nothing,
            Focus::End,
            Focus::Byte(random.usize(..=bytes.len().saturating_sub(1))),
        ];
        let text = Text::new(&bytes, places[random.usize(..3)]);
        let lines = random.usize(1..13);
        let room = Room { lines, context: random.usize(..=lines), columns: 50 };
        let rows = Vec::from_iter(text.rows(room));
        let left_out = |row: &Row| row.to_line()[1..].split(' ').next()?.parse::<usize>().ok();
        let lines =
            rows.iter().map(|row| row.number.map_or_else(|| left_out(row).unwrap_or(0), |_| 1));
        let input = bytes.escape_ascii();
        assert_eq!(
            lines.sum::<usize>(),
            bytes.split_inclusive(|&byte| byte == b'\n').count(),
            "{input}"
        );
        assert!(
            rows.iter().all(|row| tool_support::screen::width(&row.to_line()) <= 50),
            "{input}"
        );
    }
}

#[test]
fn control_characters_are_escaped_wherever_they_come_from() {
    let mut odd = wrong("\x1b]0;title\x07", "\u{9b}2J", "\x1b[31m물통\rx");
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
fn one_input_is_not_plural() {
    assert_eq!([1, 2].map(|count| super::excerpt::amount(count, "input")), ["1 input", "2 inputs"]);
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
