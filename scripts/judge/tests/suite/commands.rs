//! `--run` does what the command does at the prompt, and `judge.sh` touches no file but its own.

use crate::sandbox::{Sandbox, Transcript, RIGHT};
use rustix::process::Signal;
use std::os::unix::fs::symlink;
use test_support::project::binary;

#[test]
fn relative_paths_work() {
    let sandbox = Sandbox::new();
    for name in ["my code/a.sh", "mine.sh", "../beside/b.sh", "sh/.hidden/c.sh"] {
        sandbox.write_script(name, RIGHT);
    }
    sandbox.write("table.txt", "1 2 8 9 10");
    sandbox.write("8", "");
    sandbox.write_script("reader", "cat table.txt");
    sandbox.write_script("climber", "../beside/b.sh");
    symlink("../beside", sandbox.here.join("shortcut")).unwrap();
    for command in [
        "sh mine.sh",
        "./mine.sh",
        "'my code/a.sh'",
        r#"sh "my code"/a.sh"#,
        r"true&&my\ code/a.sh",
        "A=1 sh <mine.sh",
        r#"sh "../it's a folder/mine.sh""#,
        "dd if=cases/1.out",
        "sh mi*.sh",
        "sh -c 'sh mine.sh'",
        "PATH=.:$PATH mine.sh",
        r#"sh "$PWD/mine.sh""#,
        "sh/.hidden/c.sh",
        "./reader",
        "./climber",
        "shortcut/../beside/b.sh",
        RIGHT,
    ] {
        sandbox.run(command).expect(0, &[]);
    }
}

fn with_two_cases() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    sandbox
}

#[test]
fn a_file_that_the_command_rewrites_holds_what_it_wrote() {
    let sandbox = with_two_cases();
    // Each new text starts with the old one, as a lock file's does after a first dependency.
    sandbox.write("Cargo.lock", "old\n");
    sandbox.write("lib.sh", "true\n");
    sandbox.write("all.sh", "true\n");
    sandbox.write("main.sh", RIGHT);
    let lock = "printf 'old\\nnew\\n' >Cargo.lock";
    sandbox.run(&format!("{lock}; cat lib.sh main.sh >all.sh && sh all.sh")).expect(0, &[]);
    assert_eq!(sandbox.read("Cargo.lock"), "old\nnew\n");
    assert_eq!(sandbox.read("all.sh"), format!("true\n{RIGHT}"));
}

#[test]
fn a_program_that_the_command_rebuilds_is_the_one_judged() {
    // A build tool such as CMake writes by absolute paths.
    for program in ["sol", "build/src/sol"] {
        let sandbox = with_two_cases();
        sandbox.write_script(program, RIGHT);
        sandbox.write_script("wrong", "echo 7");
        sandbox.run(&format!(r#"cp wrong "$HERE/{program}" && ./{program}"#)).expect(1, &["2 WA"]);
    }
}

#[test]
fn new_files_stay_and_nothing_is_said_of_them() {
    let sandbox = with_two_cases();
    let command = format!("echo profile >prof; echo line >>new.log; {RIGHT}");
    sandbox.run(&command).expect(0, &[]).lacks("judge.sh:");
    assert_eq!([sandbox.read("prof"), sandbox.read("new.log")], ["profile\n", "line\nline\n"]);
}

#[test]
fn a_case_is_read_before_its_command_starts() {
    Sandbox::new().run("echo 7 | tee cases/1.out").expect(1, &["answer: 1 2 8 9 10", "1 WA"]);
}

const VALET: [&str; 3] = ["valet", "cases", "--run"];

fn with_two_lots() -> Sandbox {
    let sandbox = Sandbox::with_a_lot();
    sandbox.write("cases/2.in", sandbox.read("cases/1.in"));
    sandbox
}

#[test]
fn a_file_with_the_name_of_one_of_the_judges_stops_the_run_and_is_untouched() {
    for name in ["valet.in", "valet.out"] {
        for is_broken_link in [false, true] {
            let sandbox = Sandbox::with_a_lot();
            if is_broken_link {
                symlink("absent", sandbox.here.join(name)).unwrap();
            } else {
                sandbox.write(name, "mine");
            }
            let before = sandbox.every_file();
            let shown = [&format!("{name} is in this folder"), "Move it, or name your executable"];
            // The cases of the other problems would come first.
            sandbox.judge(&["--run", "touch ran"]).expect(2, &shown);
            assert_eq!(sandbox.every_file(), before);
        }
    }
}

#[test]
fn a_second_judge_in_the_folder_is_refused_and_spoils_nothing() {
    let sandbox = with_two_lots();
    let second =
        r#"{ "$JUDGE" "$PROJECT" "$CARGO_TARGET_DIR" judge.sh valet --run true; } 2>>said"#;
    let command = format!("{second}; grep -q cX valet.in && echo 7 >valet.out");
    let mut first = sandbox.command(&[&VALET[..], &[&command, "-t", "60"]].concat());
    first.env("JUDGE", binary("judge")).env("PROJECT", &sandbox.project);
    Transcript::of(&mut first).expect(0, &["2 of 2"]);
    assert_eq!(sandbox.read("said").matches("valet.in is in this folder already").count(), 2);
}

#[test]
fn the_judges_files_go_however_the_run_ends_and_no_link_is_written_through() {
    let sandbox = with_two_lots();
    sandbox.write("mine", "mine");
    let before = sandbox.every_file();
    for command in ["echo 7 >valet.out", "exit 1", "rm valet.in; ln -s mine valet.out"] {
        sandbox.judge(&[&VALET[..], &[command]].concat()).once("of 2 cases");
        assert_eq!(sandbox.every_file(), before, "{command}");
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let arguments = [&VALET[..], &["echo 7 >valet.out; sleep 60", "-t", "60"]].concat();
        sandbox.interrupt(&arguments, "valet.out", signal).expect(128 + signal.as_raw(), &[]);
        assert_eq!(sandbox.every_file(), before, "{signal:?}");
    }
}

#[test]
fn an_input_file_that_someone_else_saves_stops_the_run_and_stays() {
    // Editors write in place, or rename a new file.
    for saving in ["cat mine >valet.in", "cp mine new; mv new valet.in", "ln -sf mine valet.in"] {
        let sandbox = with_two_lots();
        sandbox.write("mine", "2 3\n.Xc\nccc\n");
        let command = format!("echo 7 >valet.out; {saving}");
        let report = sandbox.judge(&[&VALET[..], &[&command]].concat());
        report.expect(2, &["valet.in was changed during the run"]).lacks("valet/1");
        assert_eq!(sandbox.read("valet.in"), "2 3\n.Xc\nccc\n");
        assert!(!sandbox.here.join("valet.out").exists());
    }
}

#[test]
fn sh_runs_it_where_there_is_no_bash() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["mul-tong", "cases/1.in", "--run", "echo ${0##*/}"]);
    Transcript::of(command.env("PATH", sandbox.path_of(&["sh", "cargo", "rustc"])))
        .expect(1, &["found 'sh'"]);
    if which::which("bash").is_ok() {
        sandbox.run("echo ${0##*/}").expect(1, &["found 'bash'"]);
    }
}
