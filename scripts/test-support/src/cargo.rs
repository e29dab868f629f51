//! Asking Cargo where things are. The layout inside its target directory depends on its version and
//! on the user's settings, so no path there can be worked out.

use crate::project::{package, root};
use jzon::JsonValue;
use std::collections::BTreeMap;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};

/// The profile of the running test. With any other, Cargo would build everything a second time.
const PROFILE: &str = if cfg!(debug_assertions) { "test" } else { "release" };

/// Cargo's target directory.
pub fn target_dir() -> &'static Path {
    static KNOWN: OnceLock<PathBuf> = OnceLock::new();
    KNOWN.get_or_init(|| {
        let replies = ask(cargo("metadata").args(["--no-deps", "--format-version=1"]));
        replies[0]["target_directory"].as_str().unwrap().into()
    })
}

/// A folder in the target directory that belongs to the tests.
pub fn tests_folder(name: &str) -> PathBuf {
    let folder = target_dir().join("for-tests").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A binary of the package under test.
pub fn binary(name: &str) -> PathBuf {
    if let Some(told) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return told.into();
    }
    // An older Cargo has to be asked. With `--tests`, it picks the features that it has built already.
    build(name, PROFILE, cargo("build").args(["--bin", name, "--tests"]))
}

/// An example of the package under test. Cargo builds none when one test is named.
pub fn example(name: &str) -> PathBuf {
    build(name, PROFILE, cargo("build").args(["--example", name]))
}

/// A problem's solver, as `judge.sh` builds it.
pub fn solver(problem: &str) -> PathBuf {
    build(problem, "release", cargo("build").args(["--package", problem]).env_remove("RUSTC"))
}

/// The program behind `judge.sh`, as that script builds it.
pub fn judge() -> PathBuf {
    let mut command = cargo("build");
    command.args(["--package", "judge"]).env_remove("RUSTC").env_remove("CARGO_BUILD_TARGET");
    build("judge", "tool", &mut command)
}

/// Runs a `cargo build` that makes the program `name`, unless this process has done so already.
fn build(name: &str, profile: &str, command: &mut Command) -> PathBuf {
    static BUILT: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());
    let folder = tests_folder(profile);
    let mut built = BUILT.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let program = built.entry(folder.join(name)).or_insert_with(|| {
        // Under nextest, each test is a process of its own.
        let mut lock = fd_lock::RwLock::new(File::create(folder.join("lock")).unwrap());
        let _held = lock.write().unwrap();
        let replies =
            ask(command.args(["--profile", profile, "--message-format=json-render-diagnostics"]));
        keep(&executable(&replies, name), &folder)
    });
    program.clone()
}

/// A Cargo command for the package under test.
fn cargo(action: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args([action, "--manifest-path"]).arg(package().join("Cargo.toml"));
    command.current_dir(users_folder());
    command
}

/// Where the user has started Cargo. A relative `CARGO_TARGET_DIR` is taken from there.
fn users_folder() -> PathBuf {
    let shells = env::var_os("PWD").and_then(|folder| fs::canonicalize(folder).ok());
    // An editor may have left `PWD` as it was when the editor was started.
    shells.filter(|folder| folder.starts_with(root())).unwrap_or(root().into())
}

/// The JSON values that Cargo prints.
fn ask(command: &mut Command) -> Vec<JsonValue> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.lines().filter_map(|line| jzon::parse(line).ok()).collect()
}

fn executable(replies: &[JsonValue], name: &str) -> PathBuf {
    let is_it = |it: &&JsonValue| it["target"]["name"] == name && it["profile"]["test"] == false;
    let path = replies.iter().filter(is_it).find_map(|reply| reply["executable"].as_str());
    path.unwrap_or_else(|| panic!("Cargo built no program named {name}")).into()
}

/// Gives a program a second name in `folder`. On a Mac, every build removes the first and writes it
/// anew, even while another test is starting it.
fn keep(program: &Path, folder: &Path) -> PathBuf {
    let kept = folder.join(program.file_name().unwrap());
    if fs::read(&kept).ok() != Some(fs::read(program).unwrap()) {
        let _ = fs::remove_file(&kept);
        fs::hard_link(program, &kept).or_else(|_| fs::copy(program, &kept).map(drop)).unwrap();
    }
    kept
}
