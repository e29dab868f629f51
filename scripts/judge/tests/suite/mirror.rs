//! Through a relative path, a command can't destroy what a file holds.

use crate::sandbox::{Sandbox, RIGHT};
use rustix::process::Signal;
use std::os::unix::fs::symlink;

const DROPPED: &str = "were dropped; an absolute path would keep them";

fn with_two_cases() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    sandbox
}

#[test]
fn a_lone_file_is_not_overwritten_whatever_it_is_called_or_holds() {
    for name in ["milk3.in", "input.txt", "in", "notes", "deep/er/a b", "../above"] {
        for text in ["mine", "8 9 10\nand more"] {
            let sandbox = with_two_cases();
            sandbox.write(name, text);
            sandbox.write_script("unnamed", &format!("cat >'{name}'; {RIGHT}"));
            let before = sandbox.every_file();
            let file = name.trim_start_matches("../");
            sandbox.run("./unnamed").expect(0, &[]).once(&format!("{file} {DROPPED}"));
            assert_eq!(sandbox.every_file(), before, "{name} with {text:?}");
        }
    }
}

#[test]
fn what_the_command_names_is_safe_in_a_folder_beside_the_users_too() {
    let sandbox = Sandbox::new();
    sandbox.write("../beside/deep/file", "mine");
    let before = sandbox.every_file();
    for change in [
        "echo 7 >../beside/deep/file",
        "cd ../beside; echo 7 >deep/file",
        "rm -r ../beside/",
        r#"sh -c 'echo 7 > "../beside/deep/file"'"#,
        "cat >../beside/deep/file <<END\nit's\nEND\n:",
    ] {
        sandbox.run(&format!("{change}; {RIGHT}")).expect(0, &[]).once(DROPPED);
        assert_eq!(sandbox.every_file(), before, "{change}");
    }
}

#[test]
fn a_script_that_finds_its_own_folder_stays_in_the_mirror() {
    let sandbox = Sandbox::new();
    sandbox.add_case("input.txt", "output.txt");
    let script = r#"cd "$(dirname "$(readlink -f "$0")")"; echo 42 >output.txt; cat output.txt"#;
    sandbox.write_script("run.sh", script);
    let before = sandbox.every_file();
    for _ in 0..2 {
        sandbox.judge(&["mul-tong", "input.txt", "--run", "./run.sh"]).expect(1, &["1 WA"]);
    }
    assert_eq!(sandbox.every_file(), before);
}

#[test]
fn each_case_starts_from_the_users_files() {
    let sandbox = with_two_cases();
    let file = "cases/1.out";
    for change in
        ["echo 7 >@", "echo 7 >>@", "rm @", "mv @ moved", "chmod 0 @ cases", "rm @; mkfifo @"]
    {
        let command =
            format!("test -n \"$(find @ -perm -400)\" && cat @; {change}").replace('@', file);
        sandbox.run(&command).expect(0, &["2 of 2"]);
    }
    assert_eq!(sandbox.read(file), "1 2 8 9 10\n");
}

#[test]
fn a_program_that_passes_for_an_answer_is_there_among_many_cases() {
    let sandbox = Sandbox::new();
    (1..=200).for_each(|n| sandbox.add_case(&format!("{n}.in"), &format!("{n}.out")));
    sandbox.write("a.in", "8 9 10");
    sandbox.write_script("a.out", RIGHT);
    sandbox.write("run.sh", "./a.out");
    let report = sandbox.judge(&["mul-tong", "--data", ".", "--run", "sh run.sh"]);
    report.expect(1, &["201 of 202 cases passed, 1 WA\n"]);
}

#[test]
fn this_runs_cases_are_never_links_however_many_there_are() {
    let sandbox = Sandbox::new();
    (2..=150).for_each(|n| sandbox.add_case(&format!("cases/{n}.in"), &format!("cases/{n}.out")));
    sandbox.write("../elsewhere/answer", "1 2 8 9 10");
    sandbox.write("cases/0.in", "8 9 10");
    symlink("../../elsewhere/answer", sandbox.here.join("cases/0.out")).unwrap();
    sandbox.write_script("vandal", r#"for file in cases/*; do echo 7 >"$file"; done"#);
    let before = sandbox.every_file();
    sandbox.run_with("./vandal", &["--fail-fast"]).expect(1, &["1 WA"]).lacks("too large");
    assert_eq!(sandbox.every_file(), before);
}

#[test]
fn a_log_gets_each_cases_addition_once_and_no_case_sees_anothers() {
    for (name, text) in [("log", ""), ("deep/times.out", "old\n"), ("../log", "old\n")] {
        let sandbox = with_two_cases();
        sandbox.write(name, text);
        let script = format!("grep -q 8 {name}; seen=$?; cat >>{name}; test $seen = 1 && {RIGHT}");
        sandbox.write_script("unnamed", &script);
        sandbox.run("./unnamed").expect(0, &[]).lacks(DROPPED);
        assert_eq!(sandbox.read(name), format!("{text}8 9 10\n8 9 10\n"));
    }
}

#[test]
fn each_case_is_run_once_and_every_kind_of_log_gets_its_lines() {
    let sandbox = with_two_cases();
    sandbox.write("cases/2.in", "08 9 10");
    for name in ["seen", "relative", "absolute", "overwritten"] {
        sandbox.write(name, "");
    }
    let logs = r#"grep -qxF "$x" seen || echo "$x" >>seen
        echo "$x" >>relative; echo "$x" >>"$HERE/absolute"; echo "$x" >overwritten"#;
    sandbox.run(&format!("read x; {logs}; {RIGHT}")).expect(0, &[]).lacks(DROPPED);
    for name in ["seen", "relative", "absolute", "overwritten"] {
        assert_eq!(sandbox.read(name), "8 9 10\n08 9 10\n", "{name}");
    }
}

#[test]
fn nothing_is_added_to_an_input_even_if_it_has_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("typed.in", "8 9 1");
    sandbox.run(&format!("cat >typed.in; {RIGHT}")).expect(0, &[]).once(DROPPED);
    assert_eq!(sandbox.read("typed.in"), "8 9 1");
}

#[test]
fn what_the_user_takes_out_of_a_log_during_a_run_stays_gone() {
    for user in [r#": >"$HERE/log""#, r#"rm "$HERE/log""#] {
        let sandbox = with_two_cases();
        sandbox.write("log", "old\n");
        sandbox.run(&format!("{user}; echo new >>log; {RIGHT}")).expect(0, &[]).lacks(DROPPED);
        assert_eq!(sandbox.read("log"), "new\n");
    }
}

#[test]
fn a_file_that_the_user_saves_during_a_run_stays_whole() {
    let sandbox = with_two_cases();
    let longer = format!("# a first line that is new\n{RIGHT}");
    sandbox.write("sol.sh", RIGHT);
    sandbox.write("longer", &longer);
    let command = r#"cp longer "$HERE/sol.sh"; chmod +x sol.sh; sh sol.sh"#;
    sandbox.run(command).expect(0, &["2 of 2"]).lacks(DROPPED);
    assert_eq!(sandbox.read("sol.sh"), longer);
}

#[test]
fn a_new_file_is_named_as_dropped() {
    for (ending, name) in [("2>>new.log", "new.log"), ("| tee cases/last.txt", "cases/last.txt")] {
        let report = with_two_cases().run(&format!("{RIGHT} {ending}"));
        report.expect(0, &[]).once(&format!("changes to {name} {DROPPED}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_opens_but_cannot_be_read_is_left_out() {
    let sandbox = Sandbox::new();
    // The loopback device has no speed to give. An input that is a link is copied.
    symlink("/sys/class/net/lo/speed", sandbox.here.join("evicted.in")).unwrap();
    sandbox.write("evicted.out", "");
    sandbox.run(&format!("test -e evicted.i* || {RIGHT}")).expect(0, &[]);
}

#[test]
fn an_interrupt_loses_nothing_of_a_log() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "old\n");
    let command = r#"cat >>log; echo yes >"$HERE/stuck"; sleep 60"#;
    let arguments = ["mul-tong", "cases/1.in", "-t", "60", "--run", command];
    sandbox.interrupt(&arguments, "stuck", Signal::INT).expect(130, &[]);
    assert_eq!(sandbox.read("log"), "old\n8 9 10\n");
}

#[test]
fn the_judges_own_use_of_its_files_is_no_dropped_change() {
    let sandbox = Sandbox::new();
    sandbox.write("valet.in", "mine");
    sandbox.write("valet.out", "mine");
    let command = format!("{RIGHT} >valet.out");
    sandbox.judge(&["valet", "--data", "cases", "--run", &command]).expect(0, &[]).lacks(DROPPED);
}

#[test]
fn a_file_that_is_too_large_to_copy_is_named_once_and_can_be_read() {
    let sandbox = with_two_cases();
    std::fs::File::create(sandbox.here.join("film")).unwrap().set_len(300 << 20).unwrap();
    let report = sandbox.run(&format!("test -s f*m && {RIGHT}")).expect(0, &[]);
    report.once("too large or too many to copy, so the command can change them: film\n");
}

#[test]
fn a_link_to_the_systems_files_still_leads_there() {
    let sandbox = Sandbox::new();
    symlink("/dev", sandbox.here.join("dev")).unwrap();
    symlink("/dev/stdin", sandbox.here.join("typed")).unwrap();
    symlink("loop", sandbox.here.join("loop")).unwrap();
    for file in ["dev/stdin", "typed"] {
        sandbox.run(&format!("printf '1 2 '; cat {file}")).expect(0, &[]);
    }
}

const NAMES: &str = "in out input.txt output.txt 1.in 1.out 1.ANS a.out valet.in 01 01.a run.sh \
    mine.py .hidden -n target log 물통 é it's $x * a\nb x.C Makefile";

/// Fills the user's folder, and one beside it that only links lead to.
fn litter(sandbox: &Sandbox, random: &mut fastrand::Rng) {
    let names = Vec::from_iter(NAMES.split(' '));
    let mut folders = vec![sandbox.here.clone()];
    let mut targets = Vec::new();
    for outside in ["../beside/file", "../beside/deep/file"] {
        sandbox.write(outside, outside);
        targets.push(sandbox.here.join(outside));
    }
    targets.push(sandbox.here.join("../beside/deep"));
    for _ in 0..random.usize(5..60) {
        let path = random.choice(&folders).unwrap().join(random.choice(&names).unwrap());
        if path.symlink_metadata().is_ok() {
            continue;
        }
        match random.u8(..8) {
            0 | 1 => {
                std::fs::create_dir(&path).unwrap();
                folders.push(path.clone());
            }
            2 => symlink(random.choice(&targets).unwrap(), &path).unwrap(),
            _ => std::fs::write(&path, "spoiled\n".repeat(random.usize(..3))).unwrap(),
        }
        targets.push(path);
    }
}

#[test]
fn no_command_changes_any_seeded_folder_and_each_case_starts_alike() {
    let each_file =
        |action| format!("find -L . -type f -exec sh -c 'for f; do {action}; done' - {{}} +");
    let vandals = [
        each_file(r#"test -s "$f" && echo other >"$f""#),
        each_file(r#": >"$f""#),
        each_file(r#"mv "$f" "$f.moved""#),
        each_file(r#"rm -f "$f""#),
        "rm -rf ./*/* ./* ./.[a-z]*".to_string(),
    ];
    for seed in 0..25 {
        let sandbox = with_two_cases();
        litter(&sandbox, &mut fastrand::Rng::with_seed(seed));
        let sums = r#"find -L . -type f -exec cksum {} + | sort | cksum >>"$HERE/../sums""#;
        let vandal = &vandals[seed as usize % vandals.len()];
        sandbox.write_script("vandal", &format!("{sums}\n{vandal}\n{RIGHT}"));
        let before = sandbox.every_file();
        let report = sandbox.run_with("./vandal 2>/dev/null", &["-t", "60"]);
        let sums = sandbox.read("../sums");
        std::fs::remove_file(sandbox.here.join("../sums")).unwrap();
        let context = format!("seed {seed}, {vandal}\n{:#?}\n{}", before.keys(), report.text);
        assert!(sandbox.every_file() == before && report.status == Some(0), "{context}");
        let sums = Vec::from_iter(sums.lines());
        assert!(sums.len() == 2 && sums[0] == sums[1], "{sums:?} {context}");
    }
}
