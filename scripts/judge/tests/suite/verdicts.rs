//! AC, WA and RE.

use crate::sandbox::{Sandbox, RIGHT};

#[test]
fn the_solver_passes_with_its_time_and_memory_and_no_colour() {
    let report = Sandbox::new().judge(&["mul-tong", "--data", "cases"]);
    let report = report.expect(0, &["\n1 of 1 cases passed\n"]).lacks("\x1b");
    let shape = report.text.replace(|c: char| c.is_ascii_digit(), "9");
    assert!(shape.starts_with("AC    9.999 s    9.9 MB  mul-tong/9\n\n"), "{}", report.text);
}

#[test]
fn only_tokens_count_however_the_answer_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.run(r"printf '\n 1\t2\r\n8 \v9\f10'").expect(0, &[]);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}1 2 8 9 10\r\n".encode_utf16().flat_map(bytes).collect()
    };
    for answer in [
        b"\xef\xbb\xbf1 2 8 9 10\r\n\x1a".to_vec(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        sandbox.write("cases/1.out", answer);
        sandbox.run(RIGHT).expect(0, &[]);
        sandbox.run("cat cases/1.out").expect(0, &[]);
        sandbox.run("echo 1 2 8 9 1").expect(1, &["token 5: expected '10', found '1'"]);
    }
}

#[test]
fn the_first_differing_token_and_stderr_are_shown() {
    let shown = [
        "WA ",
        "token 3: expected '8', found '08'",
        "    stderr: oops\n",
        "\n0 of 1 cases passed, 1 WA\n",
    ];
    Sandbox::new().run("echo 1 2 08 9 11; echo oops >&2").expect(1, &shown);
}

#[test]
fn output_that_is_short_long_empty_or_odd_is_wrong() {
    let sandbox = Sandbox::new();
    for (command, reason) in [
        ("echo 1 2 8 9", "token 5: expected '10', found the end of the output"),
        ("echo 1 2 8 9 10 11", "token 6: expected the end of the output, found '11'"),
        ("echo 1 2 8 9 100", "token 5: expected '10', found '100'"),
        ("echo 1 2 89 10", "token 3: expected '8', found '89'"),
        ("true", "token 1: expected '1', found the end of the output"),
        (r"printf '1 2 8 9 10\n\0'", "token 6: expected the end of the output, found '^@'"),
        (r"printf '\357\273\2771 2 8 9 10'", "token 1: expected '1', found 'M-oM-;M-?1'"),
        ("printf %099d 0", &format!("found '{}'...", "0".repeat(40))),
    ] {
        sandbox.run(command).expect(1, &["WA ", reason]);
    }
}

#[test]
fn a_long_output_is_compared_to_its_end() {
    let sandbox = Sandbox::new();
    let numbers =
        |last: u32, space: &str| (1..=last).map(|n| n.to_string() + space).collect::<String>();
    sandbox.write("cases/1.out", numbers(300_000, "\n"));
    sandbox.write("right", numbers(300_000, " "));
    sandbox.write("wrong", numbers(299_999, " ") + "7");
    sandbox.run("cat right").expect(0, &[]);
    sandbox.run("cat wrong").expect(1, &["token 300000: expected '300000', found '7'"]);
    sandbox.run("tail -n +2 cases/1.out").expect(1, &["token 1: expected '1', found '2'"]);
}

#[test]
fn a_right_answer_does_not_excuse_a_crash() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{RIGHT}; exit 124")).expect(1, &["RE ", "    exit status 124\n"]);
    sandbox.run("kill -SEGV $$").expect(1, &["RE ", "exit status 139 (SIGSEGV)"]);
    sandbox.run("no-such-program").expect(1, &["RE ", "not found"]);
}

#[test]
fn valet_is_judged_through_its_files_only() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.out", "8 9 10");
    sandbox.write("valet.in", "mine");
    sandbox.write("valet.out", "8 9 10");
    let run = |command| sandbox.judge(&["--data", "cases", "valet", "--run", command]);
    run("cat valet.in - > ./valet.out; echo noise").expect(0, &[]);
    run("cat valet.in").expect(1, &["WA ", "valet.out was not written", "stdout: 8 9 10"]);
    run("mkfifo valet.out").expect(1, &["WA ", "valet.out was not written"]);
    assert_eq!([sandbox.read("valet.in"), sandbox.read("valet.out")], ["mine", "8 9 10"]);
}

#[test]
fn valet_in_is_an_exact_copy_of_the_case() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.out", "same");
    for bytes in [&b"\xff\xfe2\0\n\0"[..], b"\xe9\x01\x7f \r\n\n", &[b'0'; 70_000]] {
        sandbox.write("cases/1.in", bytes);
        let command = r#"cmp valet.in "$HERE/cases/1.in" && echo same >valet.out"#;
        sandbox.judge(&["--data", "cases", "valet", "--run", command]).expect(0, &[]);
    }
}
