//! Other systems and states of the machine, as far as Linux can stand in for them.

use crate::sandbox::{script, Sandbox, Transcript, RIGHT};
use std::process::Command;

/// `command`, started by a shell script that ends by running its own arguments.
fn wrapped(sandbox: &Sandbox, wrapper: &[&str], command: &Command) -> Transcript {
    let mut wrapped = sandbox.start(wrapper[0]);
    Transcript::of(wrapped.args(&wrapper[1..]).arg(command.get_program()).args(command.get_args()))
}

#[test]
fn dash_or_busybox_beside_rust_is_enough() {
    let sandbox = Sandbox::new();
    Transcript::of(sandbox.start("dash").arg(script()).arg("mul-tong")).expect(0, &[]);
    let path = sandbox.path_of(&["cargo", "rustc", "cc", "ld"]);
    Transcript::of(
        Command::new(which::which("busybox").unwrap()).args(["--install", "-s"]).arg(&path),
    )
    .expect(0, &[]);
    for more in [&[][..], &["--run", RIGHT]] {
        let mut command = sandbox.start(path.join("sh"));
        command.arg(script()).args(["mul-tong", "cases/1.in"]).args(more).env("PATH", &path);
        Transcript::of(&mut command).expect(0, &["1 of 1"]);
    }
}

/// Runs `judge.sh` with a disk of 4 MB in place of the folder that this variable names.
fn with_a_small_disk(sandbox: &Sandbox, variable: &str, arguments: &[&str]) -> Transcript {
    let mount = format!(r#"mount -t tmpfs -o size=4m none "${variable}" && cd "$HERE""#);
    let script = format!(r#"{mount} && exec "$0" "$@""#);
    wrapped(sandbox, &["unshare", "-rm", "sh", "-c", &script], &sandbox.command(arguments))
}

#[test]
fn a_full_disk_is_an_error_and_no_verdict() {
    let sandbox = Sandbox::new();
    let judge = |command| {
        with_a_small_disk(&sandbox, "TMPDIR", &["mul-tong", "cases/1.in", "--run", command])
    };
    judge(RIGHT).expect(0, &[]);
    judge(r#"cat /dev/zero >"$TMPDIR/filler"; echo 1 2 8 9 10"#)
        .expect(2, &["No space left"])
        .lacks("mul-tong/1");
}

#[test]
fn outputs_that_a_full_disk_has_cut_get_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("t.in", "1");
    sandbox.write_script("brute", "seq 1000000 2>&-; echo right 2>&-; true");
    sandbox.write_script("wrong", "seq 1000000 2>&-; echo wrong 2>&-; true");
    let arguments = ["wrong", "t.in", "--brute", "brute"];
    sandbox.judge(&arguments).expect(1, &["1 WA"]);
    with_a_small_disk(&sandbox, "TMPDIR", &arguments).expect(2, &["No space left"]).lacks("AC");

    // A command writes its output file in the user's folder, which may be on another disk.
    let stored = format!("{}/testdata/valet/example-1.in", sandbox.project.display());
    let command = "cat /dev/zero >filler; echo 7 >valet.out; true";
    with_a_small_disk(&sandbox, "HERE", &[&stored, "--run", command]).expect(2, &["No space left"]);
}

#[test]
fn nohup_is_honoured() {
    let sandbox = Sandbox::new();
    let command = format!("kill -HUP $(ps -o ppid= -p $PPID); sleep 0.2; {RIGHT}");
    wrapped(&sandbox, &["nohup"], &sandbox.command(&["mul-tong", "cases/1.in", "--run", &command]))
        .expect(0, &[]);
}

#[test]
#[cfg(not(feature = "as-on-a-mac"))]
fn a_busy_machine_changes_no_verdict() {
    let sandbox = Sandbox::new();
    // Each rival has a session of its own, as Linux may share a core out by sessions.
    let rivals = r#"for i in 1 2 3; do "$MISBEHAVE" detach spin & all="$all $!"; done
        "$0" "$@"; status=$?; kill $all; exit $status"#;
    for (action, status, shown) in [
        ("work=450", 0, "AC    0."),
        ("two-threads=250", 0, "AC    0."),
        ("two-threads=600", 1, "TLE   1."),
        ("work=1200", 1, "TLE   1."),
        ("milliseconds=1200", 1, "mostly waiting"),
    ] {
        let command = format!(r#""$MISBEHAVE" {action}"#);
        let judge = sandbox.command(&["mul-tong", "cases/1.in", "-t", "1", "--run", &command]);
        wrapped(&sandbox, &["taskset", "-c", "0", "sh", "-c", rivals], &judge)
            .expect(status, &[shown]);
    }
}

#[test]
#[cfg(not(feature = "as-on-a-mac"))]
fn a_wait_for_the_disk_is_no_sleep() {
    let sandbox = Sandbox::new();
    // No disk is slow on demand, but Linux gives a parent the same state `D` during `vfork`.
    let wait = "if (!vfork()) { usleep(700000); _exit(0); }";
    sandbox.write("a.c", format!(r#"main() {{ {wait} puts("1 2 8 9 10"); }}"#));
    sandbox.judge(&["mul-tong", "a.c", "cases/1.in", "-t", "0.5"]).expect(0, &["AC    0.0"]);
}
