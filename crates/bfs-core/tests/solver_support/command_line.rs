//! What every solver's binary does with its test data, its arguments and its streams.

use super::program::{failure, run, run_in, success, testdata, NAME};
use crate::{EXAMPLE, EXECUTABLE};
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn every_case_in_testdata_gets_its_answer() {
    let paths = fs::read_dir(testdata()).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        // A user's own answer file may be spaced and encoded in any way; the output may not.
        let mut answer = fs::read(input.with_extension("out"))
            .unwrap_or_else(|error| panic!("no answer for {input:?}: {error}"));
        answer.retain(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
        let answer = String::from_utf8(answer).unwrap();
        let line = answer.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        assert_eq!(success(run(&[], fs::read(&input).unwrap())), line, "{input:?}");
    }
}

#[test]
fn a_file_or_a_dash_is_answered_on_stdout() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("-my case"), EXAMPLE.0).unwrap();
    for arguments in [&["./-my case"][..], &["--", "-my case"]] {
        assert_eq!(success(run_in(directory.path(), arguments, "")), EXAMPLE.1);
    }
    assert_eq!(success(run(&["-"], EXAMPLE.0)), EXAMPLE.1);
    let explained = success(run_in(directory.path(), &["./-my case", "--explain"], ""));
    assert_eq!(explained, success(run(&["--explain"], EXAMPLE.0)));
    assert!(explained.starts_with(EXAMPLE.1) && explained.lines().count() > 1);
}

#[test]
fn help_and_version_are_printed() {
    for flag in ["-h", "--help"] {
        let help = success(run(&[flag], ""));
        for part in [NAME, "Input:", "Example:", EXAMPLE.1, "--explain"] {
            assert!(help.contains(part), "no {part:?} in {help}");
        }
    }
    for flag in ["-V", "--version"] {
        let version = format!("{NAME} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(success(run(&[flag], "")), version);
    }
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, named) in [
        (&["--fast"][..], "--fast"),
        (&["-x"], "-x"),
        (&["--a\nb"], "--a\\nb"),
        (&["--explain=yes"], "yes"),
        (&["one", "two"], "two"),
    ] {
        let message = failure(run(arguments, EXAMPLE.0), 2);
        assert!(message.contains(named) && message.contains("--help"), "{message}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for (path, shown) in [("absent.in", "absent.in"), (".", "."), ("a\nb", "a\\nb")] {
        let message = failure(run(&[path], EXAMPLE.0), 1);
        assert!(message.starts_with(&format!("cannot read {shown}: ")), "{message}");
    }
}

fn run_with_stdout(arguments: &[&str], stdout: Stdio) -> std::process::Output {
    let mut child = Command::new(EXECUTABLE)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(EXAMPLE.0.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&["-"][..], &["--explain", "-"]] {
        assert_eq!(success(run_with_stdout(arguments, Stdio::piped())), "");
    }
}

#[cfg(target_os = "linux")]
mod devices {
    use super::*;
    use std::io::{BufRead, BufReader};
    use std::time::Duration;

    fn open(path: &str) -> fs::File {
        fs::File::options().read(true).write(true).open(path).unwrap()
    }

    #[test]
    fn a_full_disk_is_an_error() {
        for arguments in [&["-"][..], &["--explain", "-"]] {
            let message = failure(run_with_stdout(arguments, open("/dev/full").into()), 1);
            assert!(message.starts_with("cannot write stdout: "), "{message}");
        }
    }

    #[test]
    fn endless_input_is_refused() {
        assert_eq!(
            failure(run(&["/dev/zero"], ""), 1),
            "/dev/zero: line 1: expected at most 4 MiB of input, found more"
        );
    }

    #[test]
    fn waiting_on_a_terminal_is_announced() {
        for arguments in [&[][..], &["-"], &["--explain"]] {
            let directory = tempfile::tempdir().unwrap();
            let mut child = Command::new(EXECUTABLE)
                .current_dir(&directory)
                .args(arguments)
                .stdin(open("/dev/ptmx"))
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            let stderr = BufReader::new(child.stderr.take().unwrap());
            let (sender, receiver) = std::sync::mpsc::channel();
            std::thread::spawn(move || sender.send(stderr.lines().next()));
            let line = receiver.recv_timeout(Duration::from_secs(10));
            child.kill().unwrap();
            child.wait().unwrap();
            assert!(line.unwrap().unwrap().unwrap().contains("terminal"));
        }
    }
}
