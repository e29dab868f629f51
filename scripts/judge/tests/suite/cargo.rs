//! A `cargo` that remembers its replies about the real project, which no test changes. `judge.sh` asks
//! the same in every run, and the real one takes longer to reply than most of those runs do.
//! It builds in the real target directory, whichever `judge.sh` has.

use std::ffi::{OsStr, OsString};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::sync::OnceLock;
use test_support::cargo::{target_dir, tests_folder};

const SCRIPT: &str = r#"#!/bin/sh
reply="${0%/*}/$*"
if [ ! -e "$reply" ]; then
  CARGO_TARGET_DIR=$(cat "${0%/*}/target") PATH=${PATH#*:} cargo "$@" >"$reply.$$" || exit
  mv "$reply.$$" "$reply"
fi
exec cat "$reply"
"#;

/// The PATH, with that `cargo` first.
pub fn path() -> &'static OsStr {
    static PATH: OnceLock<OsString> = OnceLock::new();
    PATH.get_or_init(|| {
        let folder = tempfile::tempdir_in(tests_folder("replies")).unwrap().keep();
        fs::write(folder.join("cargo"), SCRIPT).unwrap();
        fs::write(folder.join("target"), target_dir().to_str().unwrap()).unwrap();
        fs::set_permissions(folder.join("cargo"), Permissions::from_mode(0o755)).unwrap();
        let others = std::env::var_os("PATH").unwrap();
        std::env::join_paths([folder].into_iter().chain(std::env::split_paths(&others))).unwrap()
    })
}
