//! A copy of the project, which a test may change.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;
use test_support::cargo::judge;
use test_support::project::{binary, root};
use test_support::transcript::Transcript;

pub const PROBLEMS: [&str; 3] = ["valet", "mul-tong", "cart-move"];

/// The rest of a crate that needs only to define `fn is_right() -> bool`.
const PROBE: &str = r#"
pub struct Probe;
pub const JUDGE: Probe = Probe;
impl Probe {
    pub fn run(&self) -> std::process::ExitCode {
        println!("{}", is_right());
        std::process::ExitCode::SUCCESS
    }
}
"#;

pub struct ProjectCopy(TempDir);

impl ProjectCopy {
    pub fn new() -> Self {
        let copy = ProjectCopy(tempfile::Builder::new().prefix("it's a folder").tempdir().unwrap());
        for top in ["Cargo.toml", "Cargo.lock", "crates", "scripts"] {
            copy.take(top, "");
        }
        // CI's own run of the bundler judges the Rust files on the rest.
        copy.take("testdata", "example");
        // These spare each copy from building `judge.sh` and solvers of its own. The answer files decide.
        copy.write(
            "scripts/judge.sh",
            r#"PATH=${0%/*}/stubs:$PATH exec "$JUDGE" "${0%/scripts/*}" "$CARGO_TARGET_DIR" "$0" "$@""#,
        );
        copy.write_script(
            "scripts/stubs/cargo",
            r#"case $* in metadata* | *-arguments*) PATH=${PATH#*:} exec cargo "$@"; esac; exit 1"#,
        );
        // Optimising takes most of a test's time. CI bundles with the real compiler too.
        copy.write_script(
            "compiler",
            r#"for word; do shift; [ "$word" = -O ] || set -- "$@" "$word"; done; exec rustc "$@" $MORE"#,
        );
        copy
    }

    /// Saves three compiles of each submission, for a test that is not about editions.
    pub fn with_one_edition(self) -> Self {
        let refusal = r#"case $* in *"--edition 2021"*) ;; *--edition*) exit 1; esac; for word;"#;
        self.edit("compiler", "for word;", refusal);
        self
    }

    /// Copies the files under `top` whose names start in this way.
    pub fn take(&self, top: &str, start: &str) {
        for file in walkdir::WalkDir::new(root().join(top)).into_iter().map(Result::unwrap) {
            if file.file_type().is_file() && file.file_name().to_str().unwrap().starts_with(start) {
                let name = file.path().strip_prefix(root()).unwrap().to_str().unwrap();
                self.write(name, fs::read(file.path()).unwrap());
            }
        }
    }

    /// Adds the problem `probe`, whose one case passes if its `is_right()` is true.
    pub fn with_probe(library: &str) -> Self {
        let copy = ProjectCopy::new();
        let dependencies = "[dependencies]\nbfs-core.workspace = true\nlexopt.workspace = true\n";
        copy.write(
            "crates/probe/Cargo.toml",
            format!(
                "[package]\nname = 'probe'\nedition = '2021'\nversion = '0.1.0'\n{dependencies}"
            ),
        );
        copy.write("crates/probe/src/main.rs", "");
        copy.write("crates/probe/src/lib.rs", format!("{library}{PROBE}"));
        copy.write("testdata/probe/1.in", "");
        copy.write("testdata/probe/1.out", "true");
        copy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn write_script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "no {old:?} in {name}");
        self.write(name, self.read(name).replace(old, new));
    }

    /// The bundler, with the arguments that `bundle.sh` would give it.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(binary("bundle"));
        command.args([self.0.path(), &self.path("target")]).arg("bundle.sh").args(arguments);
        command.current_dir(&self.0).env("JUDGE", judge()).env("RUSTC", self.path("compiler"));
        command.env("CARGO_BUILD_BUILD_DIR", self.path("target"));
        command
    }

    pub fn bundle(&self, arguments: &[&str]) -> Transcript {
        Transcript::of(&mut self.command(arguments))
    }

    /// Bundles a problem, which must succeed, and returns its submission.
    #[track_caller]
    pub fn submission(&self, problem: &str) -> String {
        self.bundle(&["--lang=rust", problem]).expect(0, &[]);
        self.read(&format!("target/submit/{problem}.rs"))
    }

    pub fn submitted(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("target/submit")).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
