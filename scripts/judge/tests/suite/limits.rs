use crate::building::with_own_project;
use crate::sandbox::{Sandbox, RIGHT, WATCHES_AS_LINUX};

#[test]
fn the_default_time_limit_is_2_s_and_a_flag_changes_it() {
    let sandbox = Sandbox::new();
    with_own_project("")
        .judge(&["--run", "sleep 30"])
        .expect(1, &["TLE   2.", "    over the time limit of 2 s\n"]);
    let slow = r#""$MISBEHAVE" milliseconds=500"#;
    sandbox.run_with(slow, &["--time-limit=.2"]).expect(1, &["TLE   0.", "limit of .2 s"]);
    sandbox.run_with(slow, &["-t", "20"]).expect(0, &[]);
}

#[test]
fn a_timeout_gives_the_cpu_time_and_tells_waiting_from_working() {
    let sandbox = Sandbox::new();
    sandbox.run_with("sleep 30", &["-t", "1"]).expect(1, &["CPU time 0.0", "mostly waiting"]);
    let report =
        sandbox.run_with(r#""$MISBEHAVE" spin | cat"#, &["-t", "1"]).expect(1, &["CPU time "]);
    let report = report.lacks("CPU time 0.00");
    if WATCHES_AS_LINUX {
        report.lacks("mostly waiting");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_of_all_threads_counts_and_their_waits_excuse_no_sleep() {
    let sandbox = Sandbox::new();
    sandbox.run_with(r#""$MISBEHAVE" two-threads=300"#, &["-t", "0.5"]).expect(1, &["TLE "]);
    sandbox.run(r#""$MISBEHAVE" 32-threads=20 milliseconds=5000"#).expect(1, &["TLE   2."]);
    if WATCHES_AS_LINUX {
        sandbox.run(r#""$MISBEHAVE" 32-threads=20"#).expect(0, &["AC    0."]);
    }
}

#[test]
fn the_default_memory_limit_is_128_mb_and_a_flag_changes_it() {
    let (sandbox, hog) = (Sandbox::new(), r#""$MISBEHAVE" megabytes=150"#);
    with_own_project("")
        .judge(&["--run", hog, "-t", "20"])
        .expect(1, &["MLE ", "    over the memory limit of 128 MB\n"]);
    sandbox.run_with(hog, &["-t", "20", "--memory-limit", "256"]).expect(0, &[]);
}

#[test]
fn cart_move_has_limits_of_its_own() {
    let command = r#""$MISBEHAVE" megabytes=150 milliseconds=2100"#;
    Sandbox::new().judge(&["cart-move", "--data", "cases", "--run", command]).expect(0, &[]);
}

#[test]
fn a_program_that_passes_the_memory_limit_is_stopped() {
    let sandbox = Sandbox::new();
    for command in
        [r#""$MISBEHAVE" megabytes=2000 spin"#, r#""$MISBEHAVE" megabytes=2000 spin | cat"#]
    {
        let report =
            sandbox.run_with(command, &["-t", "60"]).expect(1, &["MLE "]).lacks("stack grew");
        assert_eq!(report.after("largest process was"), "misbehave");
        let megabytes: f64 =
            report.after("MLE ").split_whitespace().nth(2).unwrap().parse().unwrap();
        assert!((128.0..1000.0).contains(&megabytes), "{}", report.text);
    }
}

#[test]
fn all_processes_count_together() {
    let third = r#""$MISBEHAVE" megabytes=50 milliseconds=50000"#;
    let command = format!("({third} &); {third} | {third}");
    Sandbox::new().run_with(&command, &["-t", "60"]).expect(1, &["MLE "]);
}

#[test]
fn memory_that_processes_share_counts_once_where_the_system_tells() {
    // The shell holds 8 MB, and forks ten copies of itself.
    let command = format!("x=$(printf %08000000d 0); for i in 1 2 3 4 5 6 7 8 9 10; do (sleep 1; :) & done; wait; {RIGHT}");
    let report = Sandbox::new().run_with(&command, &["-t", "60", "-m", "60"]);
    if WATCHES_AS_LINUX {
        report.expect(0, &[]);
    } else {
        report.expect(1, &["MLE "]);
    }
}

#[test]
fn the_judges_own_memory_does_not_count() {
    let sandbox = Sandbox::new();
    // `judge.sh` holds all the names, some 12 MB of them, and a runner none.
    let folder = vec!["a".repeat(200); 4].join("/");
    sandbox.add_case(&format!("{folder}/1.in"), &format!("{folder}/1.out"));
    (0..5000).for_each(|number| sandbox.write(&format!("{folder}/{number}x.in"), ""));
    sandbox
        .judge(&["mul-tong", "--data", &folder, "-m", "4"])
        .expect(1, &["1 of 5001 cases passed, 5000 ??"]);
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let sandbox = Sandbox::new();
    let recurse = |depth: u32, megabytes: &str| {
        let command = format!(r#""$MISBEHAVE" recurse={depth}"#);
        sandbox.run_with(&command, &["-t", "20", "-m", megabytes])
    };
    if WATCHES_AS_LINUX {
        recurse(250_000, "128").expect(0, &[]);
        recurse(700_000, "128").expect(1, &["MLE ", "the stack grew to 1"]);
        recurse(700_000, "100000").expect(0, &[]);
    } else {
        // That is several times the usual 8 MB, and within a Mac's cap.
        recurse(100_000, "128").expect(0, &[]);
        recurse(2_000_000, "128").expect(1, &["RE ", "stack grow to only 64 MB"]);
    }
}

#[test]
fn a_stack_that_the_system_caps_is_mentioned_once() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    let judge = sandbox.command(&["mul-tong", "--data", "cases", "--run", RIGHT]);
    let mut capped = sandbox.start("sh");
    capped
        .args(["-c", r#"ulimit -s 8192 && exec "$0" "$@""#])
        .arg(judge.get_program())
        .args(judge.get_args());
    crate::sandbox::Transcript::of(&mut capped).expect(0, &[]).once("stack grow to only 8 MB");
}

#[test]
fn endless_output_is_cut_off_and_goes_with_its_case() {
    let sandbox = Sandbox::with_a_lot();
    sandbox.write("cases/2.in", "1 2\n.X\n");
    // It starts just below the limit, which spares the disk.
    let command = r#"test ! -s valet.out && test -z "$(find "$TMPDIR" -size +100000k)" &&
        dd if=/dev/zero of=valet.out bs=1048576 seek=255"#;
    let report = sandbox
        .judge(&["valet", "--data", "cases", "-t", "60", "--run", command])
        .expect(1, &["2 RE"]);
    assert_eq!(
        report.text.matches("wrote more than 256 MB to a file").count(),
        2,
        "{}",
        report.text
    );
}
