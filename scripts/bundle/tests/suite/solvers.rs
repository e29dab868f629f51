//! The real submissions.

use crate::copy::{ProjectCopy, PROBLEMS};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};
use test_support::cargo::solver;
use test_support::transcript::Transcript;

/// What a program prints and writes, given its input as `stdin` or in a file of another name.
fn behaviour(program: &Path, input: &[u8], name: &str) -> (Output, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), input).unwrap();
    let mut command = Command::new(program);
    if let Ok(stdin) = File::open(folder.path().join("stdin")) {
        command.stdin(stdin);
    }
    (command.current_dir(&folder).output().unwrap(), fs::read(folder.path().join("valet.out")).ok())
}

#[test]
fn each_is_clean_in_every_edition_and_behaves_as_its_cargo_binary() {
    let copy = ProjectCopy::new();
    for problem in PROBLEMS {
        // With this, an edition that gives a warning fails, and is missing from the header.
        Transcript::of(copy.command(&["--lang=rust", problem]).env("MORE", "-Dwarnings"))
            .expect(0, &[&format!("bytes\n{problem}.rs: ")]);
        let submission = copy.read(&format!("target/submit/{problem}.rs"));
        let page = format!("crates/{problem}/README.md");
        assert!(submission.lines().nth(2).unwrap().contains(&page), "{problem}");
        assert!(submission.len() < 30_000, "{problem}.rs has {} bytes", submission.len());
        let others = PROBLEMS
            .iter()
            .filter(|&&other| other != problem)
            .flat_map(|other| [other.to_string(), other.replace('-', "_")]);
        for text in ["cfg(test)", "assert", "explain", "--help", "lexopt", "summar", "trait Words"]
            .map(String::from)
            .into_iter()
            .chain(others)
        {
            assert!(!submission.contains(&text), "{text:?} in {problem}.rs");
        }

        let (file, program) =
            (copy.path(&format!("target/submit/{problem}.rs")), copy.path("program"));
        let knows_2024 =
            Transcript::of(Command::new("rustc").args(["--edition=2024", "--print=sysroot"]))
                .status
                == Some(0);
        let editions = &["2015", "2018", "2021", "2024"][..3 + usize::from(knows_2024)];
        assert!(submission.contains(&format!("in editions {}.", editions.join(", "))), "{problem}");
        Transcript::of(Command::new("rustc").arg("-o").args([&program, &file])).expect(0, &[]);

        let built = solver(problem);
        for input in [
            &b""[..],
            b"\xff",
            b"2 3\r\n.cx\r\nccc",
            b"\xff\xfe8\0,\09\0,\09\0",
            b"{{1,4},{2,3}};",
            b"1 4\n2 2",
        ] {
            for name in ["stdin", "valet.in"] {
                assert_eq!(
                    behaviour(&program, input, name),
                    behaviour(&built, input, name),
                    "{}",
                    input.escape_ascii()
                );
            }
        }
    }
}
