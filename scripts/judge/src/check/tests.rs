use super::approval::is_approval;
use super::verdict::{compare, output_of};
use super::Cause;
use crate::problem::{Comparison, JudgeFiles, Rules};
use crate::process::{Limit, Measured, Status};
use crate::run::Run;
use crate::samples::{limits, text};

#[test]
fn white_space_counts_as_each_comparison_says() {
    let place = |output: &str, comparison| {
        let found = super::spacing::first_misspacing(b"1 2\n3\n", output.as_bytes(), comparison)?;
        Some((found.line, found.column))
    };
    use Comparison::{Bytes, Exact, Lines, LinesWithTabs, PaddedLines, Tokens};
    for (output, passes, difference) in [
        ("1 2\n3\n", &[Lines, LinesWithTabs, PaddedLines, Exact, Bytes][..], (0, 0)),
        ("1 2\n3", &[Lines, LinesWithTabs, PaddedLines, Exact], (2, 2)),
        ("1 2\n3 ", &[Lines, LinesWithTabs, PaddedLines], (2, 2)),
        ("1 2\n3\n\n \n", &[Lines, LinesWithTabs, PaddedLines], (3, 1)),
        ("1 2 \r\n3\n", &[Lines, PaddedLines], (1, 4)),
        ("1 2\n3\t\n", &[Lines], (2, 2)),
        ("1  2\n3\n", &[], (1, 3)),
        ("1 2 3\n", &[], (1, 4)),
        ("\n1 2\n3\n", &[], (1, 1)),
    ] {
        assert_eq!(place(output, Tokens), None, "{output:?}");
        for comparison in [Lines, LinesWithTabs, PaddedLines, Exact, Bytes] {
            let expected = (!passes.contains(&comparison)).then_some(difference);
            assert_eq!(place(output, comparison), expected, "{output:?}");
        }
    }
}

fn run(broken: Option<Limit>, status: i32, output: Option<&str>) -> Run {
    let measured = Measured { broken, status: Status::of_exit(status), ..Measured::default() };
    Run { measured, output: output.map(Vec::from), ..Run::default() }
}

fn cause(run: Run) -> Cause {
    match output_of(&run, &limits(), None) {
        Ok(output) => {
            compare(&text("", "3"), output, run.side_output.as_deref(), &Rules::default())
        }
        Err(cause) => cause,
    }
}

#[test]
fn the_first_cause_that_applies_is_chosen() {
    let over_memory = Cause::OverMemory { megabytes: 128, stack: None };
    assert_eq!(cause(run(Some(Limit::Time), 137, Some("3"))), Cause::OverTime(limits().time));
    assert_eq!(cause(run(Some(Limit::Memory), 0, Some("3"))), over_memory);
    assert_eq!(cause(Run { ran_out_of_heap: true, ..run(None, 1, None) }), over_memory);
    assert_eq!(cause(run(None, 124, Some("3"))), Cause::Crashed(Status::Exited(124)));
    assert_eq!(cause(run(None, 0, None)), Cause::NotReturned);
    assert!(matches!(cause(run(None, 0, Some("4"))), Cause::Differs(_)));
    assert_eq!(cause(Run { ran_out_of_heap: true, ..run(None, 0, Some("3")) }), over_memory);
    let missing = output_of(&run(None, 0, None), &limits(), Some(&JudgeFiles::named("a"))).err();
    assert_eq!(missing, Some(Cause::NotWritten("a.out".into())));
}

#[test]
fn a_drivers_reason_explains_a_wrong_value_but_fails_no_right_one() {
    let refused =
        |output| cause(Run { side_output: Some("why".into()), ..run(None, 0, Some(output)) });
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

#[test]
fn each_form_of_approval_is_told_from_its_near_misses() {
    for printed in [
        "",
        " \n\t\r\n",
        "OK",
        "ok 3 numbers\n",
        "OK! n = 8",
        "Ok: the sum is 5",
        "  [OK]\r\n",
        "AC",
        "ac.",
        "Accepted!",
        "** CORRECT **",
        "OK 1\n\nOK 2\nCorrect\n",
    ] {
        assert!(is_approval(printed), "{printed:?}");
    }
    for printed in [
        "Correct answer is 2",
        "Accepted: 0",
        "AC 3/10",
        "Incorrect",
        "not ok",
        "Okay",
        "OK2",
        "WRONG",
        "Score: 100",
        "1.0",
        "partially correct",
        "Test 1: OK",
        "OK\nWRONG\nOK",
        "OK\rWRONG",
        "OK\n50",
        ":(",
        "Correct: \u{274c}",
    ] {
        assert!(!is_approval(printed), "{printed:?}");
    }
}
