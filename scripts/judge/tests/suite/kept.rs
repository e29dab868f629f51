//! What is kept between runs saves time, and never decides a verdict.

use crate::sandbox::{Sandbox, Transcript};
use rustix::process::Signal;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

const MAKING: &str = "for later runs";
const INCLUDE: &str = "#include <bits/stdc++.h>\n";
const CPP: &str = "#include <bits/stdc++.h>\nint main() { puts(ANSWER); }";
const JAVA: &str =
    r#"class Main { public static void main(String[] a) { System.out.print("1 2 8 9 10"); } }"#;
/// Stands in for GCC's header, which takes seconds to precompile.
const HEADER: &str = "#include <cstdio>\n#define ANSWER \"1 2 8 9 10\"\n";

fn with_own_target() -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.target = sandbox.here.join("target");
    sandbox.write("include/bits/stdc++.h", HEADER);
    sandbox.write("a.cpp", CPP);
    sandbox.write("a.java", JAVA);
    sandbox
}

fn example(sandbox: &Sandbox) -> String {
    format!("{}/testdata/mul-tong/example.in", sandbox.project.display())
}

fn command(sandbox: &Sandbox, name: &str) -> Command {
    let mut command = sandbox.command(&[name, &example(sandbox), "-t", "30"]);
    command.env("CPLUS_INCLUDE_PATH", sandbox.here.join("include"));
    command
}

fn judge(sandbox: &Sandbox, name: &str) -> Transcript {
    Transcript::of(&mut command(sandbox, name))
}

fn kept_files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(&sandbox.target).min_depth(3).into_iter().flatten();
    entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path()).collect()
}

/// Makes `bin/NAME` a tool that does `first`, and returns a PATH that finds it.
pub fn wrap(sandbox: &Sandbox, name: &str, first: &str) -> String {
    let real = which::which(name).unwrap();
    let script = format!("{first}\nexec '{}' \"$@\"", real.display());
    sandbox.write_script(&format!("bin/{name}"), &script);
    format!("{}/bin:{}", sandbox.here.display(), crate::cargo::path().to_str().unwrap())
}

#[test]
fn each_kept_file_that_is_cut_short_or_deleted_is_made_again() {
    let sandbox = with_own_target();
    judge(&sandbox, "a.cpp").expect(0, &[]).once(MAKING);
    let files = kept_files(&sandbox);
    assert_eq!(files.len(), 3, "{files:?}");
    for file in &files {
        let bytes = fs::read(file).unwrap();
        fs::remove_file(file).unwrap();
        judge(&sandbox, "a.cpp").expect(0, &[]).once(MAKING);
        fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
        judge(&sandbox, "a.cpp").expect(0, &[]).once(MAKING);
    }
    judge(&sandbox, "a.cpp").expect(0, &[]).lacks(MAKING);
}

#[test]
fn damage_that_keeps_the_size_and_the_time_is_seen() {
    let sandbox = with_own_target();
    judge(&sandbox, "a.cpp").expect(0, &[]);
    let file = kept_files(&sandbox).into_iter().find(|it| it.extension() == Some("gch".as_ref()));
    let file = file.unwrap();
    let about = file.metadata().unwrap();
    fs::write(&file, vec![0; about.len() as usize]).unwrap();
    File::open(&file).unwrap().set_modified(about.modified().unwrap()).unwrap();
    judge(&sandbox, "a.cpp").expect(0, &[]).once(MAKING);
}

#[test]
fn a_stale_header_is_replaced() {
    let sandbox = with_own_target();
    judge(&sandbox, "a.cpp").expect(0, &[]);
    sandbox.write("include/bits/stdc++.h", HEADER.replace("10", "11"));
    judge(&sandbox, "a.cpp").expect(1, &["found '11'"]).once(MAKING);
    sandbox.write("other/bits/stdc++.h", HEADER);
    let mut elsewhere = command(&sandbox, "a.cpp");
    Transcript::of(elsewhere.env("CPLUS_INCLUDE_PATH", "other")).expect(0, &[]).once(MAKING);
    assert_eq!(kept_files(&sandbox).len(), 3);
}

#[test]
fn a_header_that_fails_in_use_decides_nothing_and_is_made_again() {
    for fault in ["echo 'a.cpp:1:1: error: bad' >&2; exit 1", "kill -SEGV $$"] {
        let sandbox = with_own_target();
        let path = wrap(&sandbox, "g++", &format!(r#"case "$*" in *" -I "*) {fault}; esac"#));
        for _ in 0..2 {
            let report = Transcript::of(command(&sandbox, "a.cpp").env("PATH", &path));
            report.expect(0, &[]).once(MAKING).lacks("built as");
        }
    }
}

#[test]
fn two_first_runs_at_once_both_pass_and_leave_one_whole_folder() {
    for name in ["a.cpp", "a.java"] {
        let sandbox = with_own_target();
        let start =
            || command(&sandbox, name).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        for run in [start(), start()] {
            Transcript::from(run.unwrap().wait_with_output().unwrap()).expect(0, &["1 of 1"]);
        }
        judge(&sandbox, name).expect(0, &[]).lacks(MAKING);
        assert_eq!(kept_files(&sandbox).len(), 3);
    }
}

#[test]
fn an_interrupt_while_it_is_being_made_leaves_nothing_that_counts() {
    for (name, tool, making) in [("a.cpp", "g++", "*.gch"), ("a.java", "javac", "*MakeJar.java")] {
        for signal in [Signal::INT, Signal::KILL] {
            let sandbox = with_own_target();
            let stick = format!(
                r#"case "$*" in {making}) [ -e stuck ] || {{ echo yes >stuck; sleep 60; }}; esac"#
            );
            let mut judge = command(&sandbox, name);
            judge.env("PATH", wrap(&sandbox, tool, &stick));
            let report = sandbox.interrupt_command(&judge, "stuck", signal).lacks("cases passed");
            if signal == Signal::INT {
                report.expect(130, &[]);
                assert_eq!(kept_files(&sandbox), [""; 0].map(PathBuf::from));
            }
            Transcript::of(&mut judge).expect(0, &[]).once(MAKING);
        }
    }
}

#[test]
fn a_file_is_judged_without_what_cannot_be_written() {
    let sandbox = with_own_target();
    for (name, shelf) in [("a.cpp", "target/cpp-headers"), ("a.java", "target/java-helpers")] {
        sandbox.write(shelf, "not a folder");
        judge(&sandbox, name).expect(0, &[]).lacks(MAKING);
    }
}

#[test]
fn a_file_that_does_not_include_the_header_pays_nothing() {
    let sandbox = with_own_target();
    sandbox.write("a.cpp", format!("{HEADER}// {CPP}"));
    judge(&sandbox, "a.cpp").expect(0, &[]).lacks(MAKING);
    assert!(!sandbox.target.exists());
}

#[test]
fn with_gccs_own_header_a_file_gets_the_report_that_it_gets_without() {
    let mut sandbox = with_own_target();
    sandbox.write("blocked/cpp-headers", "not a folder");
    // Only the first standard has a precompiled header, and each of the others takes seconds.
    let others =
        r#"case "$*" in *++17*) ;; *-std=*) echo 'g++: error: no such standard' >&2; exit 1; esac"#;
    let path = wrap(&sandbox, "g++", others);
    let print = r#"signed main() { std::cout << "1 2 8 9 " << (TEN); }"#;
    for (start, ten, status) in [
        (INCLUDE, "10", 0),
        ("#define _GLIBCXX_DEBUG\n", "10 * (sizeof(std::vector<char>) > 24)", 0),
        ("#pragma GCC optimize(\"O3\")\n", "10", 0),
        ("", "std::set<std::complex<int>>{{}, {}}.size()", 1),
    ] {
        sandbox.write("a.cpp", format!("{start}{INCLUDE}{}", print.replace("TEN", ten)));
        let [with, without] = ["target", "blocked"].map(|target| {
            sandbox.target = sandbox.here.join(target);
            let mut judge = sandbox.command(&["a.cpp", &example(&sandbox)]);
            let judged = judge.env("PATH", &path).output().unwrap();
            let text = String::from_utf8_lossy(&judged.stdout).into_owned();
            assert_eq!(judged.status.code(), Some(status), "{start}{ten}\n{text}");
            assert_eq!(text.contains("complex<int>"), status == 1, "{text}");
            Vec::from_iter(text.lines().filter(|it| !it.starts_with("AC ")).map(String::from))
        });
        assert_eq!(with, without, "{start}{ten}");
    }
    sandbox.target = sandbox.here.join("target");
    assert_eq!(kept_files(&sandbox).len(), 3);
}

#[test]
fn the_jdk_takes_its_archive_and_a_damaged_helper_is_made_again() {
    let sandbox = with_own_target();
    judge(&sandbox, "a.java").expect(0, &[]);
    let folder = kept_files(&sandbox)[0].with_file_name("");
    let mut java = sandbox.start("java");
    java.args(["-Xshare:on", &format!("-XX:SharedArchiveFile={}compiler.jsa", folder.display())]);
    java.arg("-Xlog:class+load").arg("-cp").arg(folder.join("helper.jar"));
    let loaded = Transcript::of(java.args(["MakeJar", "a.jar", "-", "a.java"]));
    loaded.expect(0, &["JavaCompiler source: shared objects file"]);
    fs::write(folder.join("helper.jar"), "").unwrap();
    judge(&sandbox, "a.java").expect(0, &[]).once(MAKING);
}

#[test]
fn a_users_macro_keeps_the_precompiled_header() {
    let sandbox = with_own_target();
    // With `-H`, GCC marks a precompiled header that it uses with `!`.
    let log = r#"case $* in *-DLOCAL*) set -- "$@" -H; exec 2>"${0%/*}/log"; esac"#;
    let path = wrap(&sandbox, "g++", log);
    Transcript::of(command(&sandbox, "a.cpp").arg("-DLOCAL").env("PATH", path)).expect(0, &[]);
    assert!(sandbox.read("bin/log").starts_with("! "), "{}", sandbox.read("bin/log"));
}
