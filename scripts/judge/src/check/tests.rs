use super::tokens::first_difference;
use super::verdict::choose;
use super::{Cause, Run};
use crate::problem::Comparison;
use crate::process::{Limit, Measured, Status};
use crate::samples::limits;

/// The first differing token's number, and its two forms.
fn difference(answer: &str, output: &str) -> Option<String> {
    let found = first_difference(answer.as_bytes(), output.as_bytes())?;
    Some(format!("{}:{}:{}", found.number, &answer[found.expected], &output[found.found]))
}

#[test]
fn only_tokens_count_and_every_byte_of_them_does() {
    assert_eq!(difference("1 2 8 9 10\n", "\n 1\t2\r\n8 \x0b9\x0c10"), None);
    assert_eq!(difference("", " \n"), None);
    for (output, expected) in [
        ("1 2 8 9", "5:10:"),
        ("1 2 8 9 10 11", "6::11"),
        ("1 2 8 9 100", "5:10:100"),
        ("1 2 8 9 1", "5:10:1"),
        ("1 2 89 10", "3:8:89"),
        ("1 2 08 9 11", "3:8:08"),
        ("", "1:1:"),
        ("1 2 8 9 10\n\0", "6::\0"),
        ("1 2 8 9 10\x1a", "5:10:10\x1a"),
        ("\u{feff}1 2 8 9 10", "1:1:\u{feff}1"),
    ] {
        assert_eq!(difference("1 2 8 9 10\n", output).unwrap(), expected);
    }
}

#[test]
fn white_space_counts_as_each_comparison_says() {
    let place = |output: &str, comparison| {
        let found = super::spacing::first_misspacing(b"1 2\n3\n", output.as_bytes(), comparison)?;
        Some((found.line, found.column))
    };
    for (output, by_lines, exactly) in [
        ("1 2\n3\n", None, None),
        ("1 2\n3", None, None),
        ("1 2\n3 ", None, Some((2, 2))),
        ("1 2 \r\n3\n", None, Some((1, 4))),
        ("1 2\n3\n\n", None, Some((3, 1))),
        ("1  2\n3\n", Some((1, 3)), Some((1, 3))),
        ("1 2 3\n", Some((1, 4)), Some((1, 4))),
        ("\n1 2\n3\n", Some((1, 1)), Some((1, 1))),
    ] {
        assert_eq!(place(output, Comparison::Tokens), None, "{output:?}");
        assert_eq!(place(output, Comparison::Lines), by_lines, "{output:?}");
        assert_eq!(place(output, Comparison::Exact), exactly, "{output:?}");
    }
}

#[test]
fn a_long_output_is_compared_to_its_end() {
    let numbers = |last: u32, space| String::from_iter((1..=last).map(|n| n.to_string() + space));
    let answer = numbers(300_000, "\n");
    assert_eq!(difference(&answer, &numbers(300_000, " ")), None);
    assert_eq!(difference(&answer, &(numbers(299_999, " ") + "7")).unwrap(), "300000:300000:7");
}

fn run(broken: Option<Limit>, status: i32, output: Option<&str>) -> Run {
    let measured = Measured { broken, status: Status::of_exit(status), ..Measured::default() };
    Run { measured, output: output.map(Vec::from), ..Run::default() }
}

fn cause(run: Run) -> Cause {
    choose(&run, "3", &limits(), Comparison::Tokens, None)
}

#[test]
fn the_first_cause_that_applies_is_chosen() {
    let over_memory = Cause::OverMemory { megabytes: 128, stack: None };
    assert_eq!(cause(run(Some(Limit::Time), 137, Some("3"))), Cause::OverTime(limits().time));
    assert_eq!(cause(run(Some(Limit::Memory), 0, Some("3"))), over_memory);
    assert_eq!(cause(Run { is_heap_full: true, ..run(None, 1, None) }), over_memory);
    assert_eq!(cause(run(None, 124, Some("3"))), Cause::Crashed(Status::Exited(124)));
    assert_eq!(cause(run(None, 0, None)), Cause::NotReturned);
    assert!(matches!(cause(run(None, 0, Some("4"))), Cause::Differs(_)));
    assert_eq!(cause(Run { is_heap_full: true, ..run(None, 0, Some("3")) }), Cause::Right);
    let missing = choose(&run(None, 0, None), "3", &limits(), Comparison::Tokens, Some("a".into()));
    assert_eq!(missing, Cause::NotWritten("a".into()));
}

#[test]
fn a_drivers_reason_explains_a_wrong_value_but_fails_no_right_one() {
    let refused = |output| cause(Run { refusal: Some("why".into()), ..run(None, 0, Some(output)) });
    assert_eq!([refused("'3'"), refused("3")], [Cause::Refused("why".into()), Cause::Right]);
}

#[test]
fn only_a_large_stack_is_blamed() {
    for (bytes, stack) in [(31 << 20, None), (32 << 20, Some(32 << 20))] {
        let mut run = run(Some(Limit::Memory), 137, None);
        run.measured.stack = bytes;
        assert_eq!(cause(run), Cause::OverMemory { megabytes: 128, stack });
    }
}
