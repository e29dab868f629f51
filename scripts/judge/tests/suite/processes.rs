//! However a run ends, nothing is left behind.

use crate::sandbox::{on_terminal, Sandbox, Transcript, RIGHT};
use rustix::process::Signal;
use std::process::Stdio;
use test_support::project::binary;

/// Starts a child in its process group, and another in a session of its own with no open files.
const SPAWNER: &str = r#"
trap '' INT TERM HUP
sleep 60 >/dev/null 2>&1 &
inside=$!
"$MISBEHAVE" detach milliseconds=60000 >/dev/null 2>&1 &
"$MISBEHAVE" milliseconds=200
echo $$ $inside $! >"$HERE/pids"
"#;

#[cfg(all(target_os = "linux", not(feature = "as-on-a-mac")))]
fn is_alive(pid: i32) -> bool {
    rustix::process::test_kill_process(rustix::process::Pid::from_raw(pid).unwrap()).is_ok()
}

/// Only Linux lets `judge.sh` reap an orphan. Elsewhere a dead one is a zombie for a while.
#[cfg(not(all(target_os = "linux", not(feature = "as-on-a-mac"))))]
fn is_alive(pid: i32) -> bool {
    let pid = sysinfo::Pid::from(pid as usize);
    let mut system = sysinfo::System::new();
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[pid]), true);
    system.process(pid).is_some_and(|process| process.status() != sysinfo::ProcessStatus::Zombie)
}

#[track_caller]
fn assert_left_nothing(sandbox: &Sandbox) {
    let pids = sandbox.read("pids");
    assert_eq!(pids.split_whitespace().count(), 3);
    assert_eq!(pids.split_whitespace().find(|pid| is_alive(pid.parse().unwrap())), None);
    assert_eq!(sandbox.temporary.read_dir().unwrap().count(), 0);
}

#[test]
fn an_ordinary_end_and_a_timeout_leave_nothing_behind() {
    for (ending, limit, status) in [("", "60", 0), ("wait", "3", 1)] {
        let sandbox = Sandbox::new();
        sandbox.run_with(&format!("{SPAWNER}{ending}"), &["-t", limit]).expect(status, &[]);
        assert_left_nothing(&sandbox);
    }
}

#[test]
fn an_interrupt_leaves_nothing_behind() {
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
        let (sandbox, command) = (Sandbox::new(), format!("{SPAWNER}wait"));
        let arguments = ["mul-tong", "cases/1.in", "-t", "60", "--run", &command];
        assert_eq!(sandbox.interrupt(&arguments, "pids", signal).expect(status, &[]).text, "");
        assert_left_nothing(&sandbox);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let mut judge = sandbox.command(&["mul-tong", "cases/1.in", "-t", "60", "--run", SPAWNER]);
    let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(judge.stdout.take());
    assert_eq!(Transcript::from(judge.wait_with_output().unwrap()).expect(141, &[]).text, "");
    assert_left_nothing(&sandbox);
}

#[test]
fn a_program_cannot_wait_on_the_terminal() {
    let command = format!("read x </dev/tty && {RIGHT}");
    let (status, shown) = on_terminal(&Sandbox::new().command(&[
        "mul-tong",
        "cases/1.in",
        "-t",
        "60",
        "--run",
        &command,
    ]));
    assert!(
        status.code() == Some(1) && shown.contains("1 RE") && shown.contains("/dev/tty"),
        "{shown}"
    );
}

#[test]
fn an_interrupt_stops_a_compiler_and_leaves_nothing_behind() {
    let mut sandbox = Sandbox::new();
    let spawner = SPAWNER.replace("$MISBEHAVE", binary("misbehave").to_str().unwrap());
    sandbox.write_script(
        "stuck",
        &format!("echo >\"$TMPDIR/cc123.s\"{}wait", spawner.replace("$HERE", ".")),
    );
    sandbox.write("a.rs", "");
    sandbox.rustc = Some("./stuck");
    sandbox.interrupt(&["mul-tong", "a.rs"], "pids", Signal::TERM).expect(143, &[]).lacks("CE");
    assert_left_nothing(&sandbox);
}
