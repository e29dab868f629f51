//! The forms of input that every solver accepts or refuses.

#![allow(missing_docs)] // Each public function is a test, and its name says what it shows.

use crate::seeded;
use crate::solver::Solver;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::TestRunner;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

pub fn saved_and_typed_forms_give_the_clean_answer(solver: &Solver) {
    let (clean, answer) = solver.example;
    let crlf = clean.replace('\n', "\r\n");
    let forms = [
        crlf.clone(),
        clean.replace('\n', "\r"),
        clean.trim_end().to_string(),
        format!("\n \n{}", clean.replace('\n', "\n\n \t\n")),
        format!("  {}", clean.replace('\n', "  \n  ")),
        clean.replace(' ', "\t").replace('\n', "\t\n"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\u{202f}\u{2007}\n"),
        format!("\u{feff}{clean}"),
        format!("{crlf}\u{1a}"),
        format!("{}\u{1a}\r\n", clean.trim_end()),
        clean.replace('2', "0000000000002").replace('9', "009"),
        clean.to_string() + &" ".repeat((solver.input_limit() << 20) - clean.len()),
    ];
    for form in forms {
        solver.assert_accepted(form, answer);
    }
    solver.assert_accepted(utf16(&crlf, u16::to_le_bytes), answer);
    solver.assert_accepted(utf16(&crlf, u16::to_be_bytes), answer);
}

pub fn what_follows_the_data_is_refused_on_its_line(solver: &Solver) {
    let clean = solver.example.0;
    let line = clean.lines().count() + 1;
    let not_the_end = |found| format!("line {line}: expected the end of the input, found {found}");
    let not_text = format!("line {line}: expected UTF-8 or UTF-16 text, found other bytes");
    for line_end in ["\n", "\r\n", "\r"] {
        let text = clean.replace('\n', line_end);
        solver.assert_refused(text.clone() + "thanks all", &not_the_end("'thanks'"));
        solver.assert_refused(text.clone() + &"z".repeat(999), &not_the_end("'zzzzzzzz'..."));
        solver.assert_refused(text.clone() + "\u{1b}\0", &not_the_end(r"'\u{1b}\u{0}'"));
        solver.assert_refused(text.clone() + "\u{1a}z", &not_the_end(r"'\u{1a}z'"));
        solver.assert_refused([text.as_bytes(), b"\xE9\n\n"].concat(), &not_text);
        let wide = utf16(&text, u16::to_le_bytes);
        solver.assert_refused([&wide[..], b" "].concat(), &not_text);
        solver.assert_refused([&wide[..], b"\x00\xD8\n\0"].concat(), &not_text);
    }
    let mebibytes = solver.input_limit();
    let padding = " ".repeat((mebibytes << 20) + 1 - clean.len());
    let too_long =
        format!("at most {mebibytes} MiB of input, found more; each problem sets its own limit");
    solver
        .assert_refused(clean.to_string() + &padding, &format!("line {line}: expected {too_long}"));
}

pub fn a_title_or_no_data_is_refused(solver: &Solver) {
    let titled = format!("Input:\n{}", solver.example.0);
    for (input, found) in [(&titled[..], "'Input:'"), ("", "the end of the input")] {
        let message = solver.failure(solver.run(&["-"], input), 1);
        assert!(message.starts_with("stdin: line 1: expected "), "{message}");
        assert!(message.ends_with(&format!(", found {found}")), "{message}");
    }
}

/// Random bytes die at the first token, so most are spliced into a valid input.
fn damaged_input(clean: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![1 => any::<u8>(), 9 => select(&b"0123459 \n\r,;[]{}.cX#\x1a"[..])];
    let splice = (any::<Index>(), 0..4usize, vec(byte, 0..4));
    let spliced = vec(splice, 1..5).prop_map(move |splices| {
        let mut bytes = clean.as_bytes().to_vec();
        for (at, length, new) in splices {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), new);
        }
        bytes
    });
    let mark = select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]);
    let noise = (mark, vec(any::<u8>(), 0..40)).prop_map(|(mark, rest)| [mark, &rest].concat());
    prop_oneof![spliced, noise, "[0-5 \n]{0,30}".prop_map(String::into_bytes)]
}

/// `refusal` gives the line and the message with which the parser refuses a text, if it does.
pub fn no_text_makes_the_parser_panic(
    solver: &Solver,
    refusal: fn(&str) -> Option<(usize, String)>,
) {
    let check = |bytes: Vec<u8>| {
        if let Some((line, message)) = refusal(&String::from_utf8_lossy(&bytes)) {
            prop_assert!((1..=bytes.len() + 1).contains(&line), "{message}");
            prop_assert!(message.len() < 200 && !message.contains(char::is_control), "{message}");
        }
        Ok(())
    };
    TestRunner::new(seeded::cases(10_000)).run(&damaged_input(solver.example.0), check).unwrap();
}

pub fn any_bytes_get_an_answer_or_a_refusal(solver: &Solver) {
    let check = |bytes: Vec<u8>| {
        let output = solver.run(&["-"], bytes);
        if output.status.success() {
            prop_assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 1);
        } else {
            prop_assert!(solver.failure(output, 1).starts_with("stdin: line "));
        }
        Ok(())
    };
    TestRunner::new(seeded::cases(100)).run(&damaged_input(solver.example.0), check).unwrap();
}
