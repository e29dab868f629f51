//! `--run` means what it means in the user's shell, and leaves the user's folder as it was.

use crate::sandbox::{Sandbox, Transcript, RIGHT};
use std::os::unix::fs::symlink;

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

#[test]
fn a_program_that_the_command_rebuilds_is_the_one_judged() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    sandbox.write_script("a.out", RIGHT);
    sandbox.write_script("wrong", "echo 7");
    let before = sandbox.every_file();
    sandbox.run("rm a.out && cp wrong a.out && ./a.out").expect(1, &["2 WA"]);
    sandbox.run("./a.out && mv wrong a.out").expect(0, &[]);
    assert_eq!(sandbox.every_file(), before);
}

#[test]
fn a_change_of_directory_is_followed() {
    let sandbox = Sandbox::new();
    sandbox.write_script("run", RIGHT);
    sandbox.write_script("other/run", "echo 7");
    sandbox.run("cd other && ./run").expect(1, &["1 WA"]);
    sandbox.run("cd other && ../run").expect(0, &[]);
}

#[test]
fn a_new_file_is_seen_by_neither_the_next_case_nor_the_user() {
    let sandbox = Sandbox::new();
    sandbox.add_case("cases/2.in", "cases/2.out");
    sandbox.write("deep/er/kept", "");
    sandbox.write("../beside/kept", "");
    symlink(sandbox.here.join("deep"), sandbox.here.join("shortcut")).unwrap();
    let litter = |file: &str| format!("test -e {file} || {{ touch {file} && {RIGHT}; }}");
    sandbox.write_script("unnamed", &litter("deep/er/new"));
    let before = sandbox.every_file();
    for file in
        ["new", ".new", "cases/new", "deep/er/new", "shortcut/new", "../new", "../beside/new"]
    {
        sandbox.run(&litter(file)).expect(0, &["2 of 2"]);
    }
    sandbox.run("./unnamed").expect(0, &["2 of 2"]);
    sandbox.run(&format!("mkdir -p locked/in && chmod 0 locked && {RIGHT}")).expect(0, &["2 of 2"]);
    sandbox
        .run(&format!("rm -r deep && ln -s \"$HERE/deep\" deep && {RIGHT}"))
        .expect(0, &["2 of 2"]);
    assert_eq!(sandbox.every_file(), before);
}

#[test]
fn case_files_stay_untouched_even_when_there_are_many() {
    let sandbox = Sandbox::new();
    (1..=150)
        .for_each(|number| sandbox.add_case(&format!("{number}.in"), &format!("{number}.out")));
    sandbox.write("valet.out", "mine");
    sandbox.write("table.in", "1 2 8 9 10");
    sandbox.write_script("vandal", "for file in 1.in 1.out 98.out 99.in cases/1.out valet.out /dev/stdin; do echo 7 >$file; done; cat table.in");
    let before = sandbox.every_file();
    sandbox.judge(&["mul-tong", "1.in", "2.in", "--run", "./vandal"]).expect(0, &["2 of 2"]);
    sandbox.judge(&["mul-tong", "1.in", "--run", "cat 99.out"]).expect(0, &[]);
    assert_eq!(sandbox.every_file(), before);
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
