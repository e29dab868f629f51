//! A user's folder, with an awkward name, a `TMPDIR` of its own and one mul-tong case in `cases`.

use rustix::process::{kill_process, Pid, Signal};
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use tempfile::TempDir;
use test_support::cargo::target_dir;
use test_support::project::{binary, root};
pub use test_support::transcript::Transcript;

pub const RIGHT: &str = "echo 1 2 8 9 10";

/// Whether `judge.sh` watches processes in Linux's way, which tells more than a Mac's.
pub const WATCHES_AS_LINUX: bool = cfg!(all(target_os = "linux", not(feature = "as-on-a-mac")));

pub struct Sandbox {
    pub here: PathBuf,
    pub temporary: PathBuf,
    pub project: PathBuf,
    pub target: PathBuf,
    /// What `RUSTC` is set to.
    pub rustc: Option<&'static str>,
    _top: TempDir,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        let top = tempfile::tempdir().unwrap();
        let [here, temporary] = ["it's a folder", "temporary files"].map(|name| {
            fs::create_dir(top.path().join(name)).unwrap();
            top.path().join(name).canonicalize().unwrap()
        });
        let sandbox = Sandbox {
            here,
            temporary,
            project: root().into(),
            target: target_dir().into(),
            rustc: None,
            _top: top,
        };
        sandbox.add_case("cases/1.in", "cases/1.out");
        sandbox
    }

    pub fn add_case(&self, input: &str, answer: &str) {
        self.write(input, "8 9 10\n");
        self.write(answer, "1 2 8 9 10\n");
    }

    /// Makes `cases/1` a valet case, whose answer is 7.
    pub fn with_a_lot() -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("cases/1.in", "2 3\n.cX\nccc\n");
        sandbox.write("cases/1.out", "7\n");
        sandbox
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.here.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn write_script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.here.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.here.join(name)).unwrap()
    }

    /// All that is in and beside the user's folder, with the bytes of each file.
    pub fn every_file(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries = walkdir::WalkDir::new(self.here.parent().unwrap()).into_iter();
        let paths = entries.map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Fills `bin` with links to these programs, for use as the whole of the PATH.
    pub fn path_of(&self, tools: &[&str]) -> PathBuf {
        let bin = self.here.join("bin");
        fs::create_dir_all(&bin).unwrap();
        for tool in tools {
            std::os::unix::fs::symlink(which::which(tool).unwrap(), bin.join(tool)).unwrap();
        }
        bin
    }

    /// Any program, started from the user's folder. `$HERE` leads there from anywhere.
    pub fn start(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.here).env("HERE", &self.here).env("TMPDIR", &self.temporary);
        command
            .env("CARGO_TARGET_DIR", &self.target)
            .env("MISBEHAVE", binary("misbehave"))
            .env_remove("RUSTC")
            .envs(self.rustc.map(|rustc| ("RUSTC", rustc)));
        command
    }

    /// The program behind `judge.sh`, with the arguments that the script would give it.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.start(binary("judge"));
        command.args([&self.project, &self.target, &script()]).args(arguments);
        if self.project == root() {
            command.env("PATH", crate::cargo::path());
        } else {
            // In a shared one, the projects of two tests would take each other's builds.
            command.env("CARGO_BUILD_BUILD_DIR", &self.target);
        }
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Transcript {
        Transcript::of(&mut self.command(arguments))
    }

    /// Judges a command on `cases`.
    pub fn run(&self, command: &str) -> Transcript {
        self.run_with(command, &[])
    }

    pub fn run_with(&self, command: &str, more: &[&str]) -> Transcript {
        self.judge(&[&["--data", "cases", "mul-tong", "--run", command], more].concat())
    }

    /// Runs the command on a report's line, as if the user had pasted it.
    pub fn paste(&self, report: &Transcript, label: &str) -> Transcript {
        Transcript::of(self.start("sh").args(["-c", report.after(label)]))
    }

    /// Starts `judge.sh`, and sends it a signal once a program has written the file `name`.
    pub fn interrupt(&self, arguments: &[&str], name: &str, signal: Signal) -> Transcript {
        self.interrupt_command(&self.command(arguments), name, signal)
    }

    pub fn interrupt_command(&self, wanted: &Command, name: &str, signal: Signal) -> Transcript {
        let mut judge = through("undo-nohup", wanted);
        let judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let has_text = || self.here.join(name).metadata().is_ok_and(|about| about.len() > 0);
        let arrived = (0..30_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            has_text()
        });
        assert!(arrived, "{name} was never written");
        kill_process(Pid::from_child(&judge), signal).unwrap();
        judge.wait_with_output().unwrap().into()
    }
}

pub fn script() -> PathBuf {
    root().join("scripts/judge.sh")
}

/// The same command, started by `misbehave` after this action.
fn through(action: &str, command: &Command) -> Command {
    let mut wrapped = Command::new(binary("misbehave"));
    wrapped.arg(action).arg(command.get_program()).args(command.get_args());
    wrapped.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wrapped.env(name, value),
            None => wrapped.env_remove(name),
        };
    }
    wrapped
}

/// Runs a command with a terminal of its own, and returns all that the terminal shows.
pub fn on_terminal(command: &Command) -> (ExitStatus, String) {
    test_support::terminal::on_terminal(through("take-terminal", command))
}

/// Runs a command on a terminal of this size, without colours, and returns all that was shown.
pub fn on_terminal_of([rows, columns]: [u16; 2], command: &Command) -> Transcript {
    let mut command = through("take-terminal", command);
    command.env("NO_COLOR", "1");
    let (ended, shown) = test_support::terminal::on_terminal_of(rows, columns, command);
    Transcript { status: ended.code(), text: shown }
}

/// Checks that the last verdict is in sight on a terminal of this size, above a prompt. Returns all
/// that was shown.
pub fn assert_fits(command: &Command, size: [u16; 2], status: i32) -> String {
    let shown = on_terminal_of(size, command).expect(status, &[]).text;
    let [height, width] = size.map(usize::from);
    let lines = Vec::from_iter(shown.lines());
    let is_verdict = |line: &&str| line.contains(" MB  ") || line.starts_with("CE ");
    let below = &lines[lines.iter().rposition(is_verdict).unwrap()..];
    let rows: usize = below.iter().map(|line| line.chars().count().div_ceil(width).max(1)).sum();
    assert!(rows < height.max(24), "{rows} rows:\n{shown}");
    shown
}
