//! What every solver's binary does with its arguments and its streams.

#![allow(missing_docs)] // Each public function is a test, and its name says what it shows.

use crate::solver::{success, Solver};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

pub fn a_file_or_a_dash_is_answered_on_stdout(solver: &Solver) {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("-my case"), solver.example.0).unwrap();
    for arguments in [&["./-my case"][..], &["--", "-my case"]] {
        assert_eq!(success(solver.run_in(directory.path(), arguments, "")), solver.example.1);
    }
    assert_eq!(success(solver.run(&["-"], solver.example.0)), solver.example.1);
    let explained = success(solver.run_in(directory.path(), &["./-my case", "--explain"], ""));
    assert_eq!(explained, success(solver.run(&["--explain"], solver.example.0)));
    assert!(explained.starts_with(solver.example.1) && explained.lines().count() > 1);
}

pub fn help_and_version_are_printed(solver: &Solver) {
    for flag in ["-h", "--help"] {
        let help = success(solver.run(&[flag], ""));
        for part in [solver.name, "Input:", "Example:", solver.example.1, "--explain"] {
            assert!(help.contains(part), "no {part:?} in {help}");
        }
    }
    for flag in ["-V", "--version"] {
        let version = format!("{} {}\n", solver.name, solver.version);
        assert_eq!(success(solver.run(&[flag], "")), version);
    }
}

pub fn bad_arguments_are_named(solver: &Solver) {
    for (arguments, named) in [
        (&["--fast"][..], "--fast"),
        (&["-x"], "-x"),
        (&["--a\nb"], "--a\\nb"),
        (&["--explain=yes"], "yes"),
        (&["one", "two"], "two"),
    ] {
        let message = solver.failure(solver.run(arguments, solver.example.0), 2);
        assert!(message.contains(named) && message.contains("--help"), "{message}");
    }
}

pub fn an_unreadable_file_is_named(solver: &Solver) {
    for (path, shown) in [("absent.in", "absent.in"), (".", "."), ("a\nb", "a\\nb")] {
        let message = solver.failure(solver.run(&[path], solver.example.0), 1);
        assert!(message.starts_with(&format!("cannot read {shown}: ")), "{message}");
    }
}

fn run_with_stdout(solver: &Solver, arguments: &[&str], stdout: Stdio) -> std::process::Output {
    let mut child = Command::new((solver.executable)())
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(solver.example.0.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

pub fn a_closed_pipe_ends_it_quietly(solver: &Solver) {
    for arguments in [&["-"][..], &["--explain", "-"]] {
        assert_eq!(success(run_with_stdout(solver, arguments, Stdio::piped())), "");
    }
}

fn open(path: &str) -> fs::File {
    fs::File::options().read(true).write(true).open(path).unwrap()
}

pub fn a_full_disk_is_an_error(solver: &Solver) {
    for arguments in [&["-"][..], &["--explain", "-"]] {
        let message =
            solver.failure(run_with_stdout(solver, arguments, open("/dev/full").into()), 1);
        assert!(message.starts_with("cannot write stdout: "), "{message}");
    }
}

pub fn endless_input_is_refused(solver: &Solver) {
    let message = solver.failure(solver.run(&["/dev/zero"], ""), 1);
    let refusal = "MiB of input, found more; each problem sets its own limit";
    let limit = solver.input_limit();
    assert_eq!(message, format!("/dev/zero: line 1: expected at most {limit} {refusal}"));
}

pub fn waiting_on_a_terminal_is_announced(solver: &Solver) {
    for arguments in [&[][..], &["-"], &["--explain"]] {
        let directory = tempfile::tempdir().unwrap();
        let mut child = Command::new((solver.executable)())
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
