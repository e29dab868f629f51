//! The installed compilers of C or C++, and the command that each takes.

use super::family::Family;
use crate::process::windows;
use crate::program::build::Build;
use crate::program::error::{unless_refused, Built};
use crate::program::recipes::linked_stack_bytes;
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Homebrew's GCC has only names such as `g++-15`.
const GCC_VERSIONS: RangeInclusive<u32> = 5..=30;
/// As the judges build.
pub const AS_JUDGED: [&str; 2] = ["-w", "-O2"];

pub struct Compiler {
    pub family: &'static Family,
    pub path: PathBuf,
    pub is_clang: bool,
    /// Whether it is the one that the user gets by the usual name.
    pub is_usual: bool,
}

/// At least one, in the order of choice. Judges use GCC, so it comes before clang, which is where
/// the usual names lead on a Mac.
pub fn installed(build: &mut Build, family: &'static Family) -> Built<Vec<Compiler>> {
    let [gcc, _, clang] = family.compilers;
    let find = |name: &str, is_clang: bool| {
        Some(Compiler { family, path: which::which(name).ok()?, is_clang, is_usual: false })
    };
    let numbered =
        GCC_VERSIONS.rev().filter_map(|version| find(&format!("{gcc}-{version}"), false));
    let mut all = Vec::from_iter(numbered);
    all.extend(find(clang, true));
    match build.tool(&family.compilers) {
        Ok(path) => {
            let version = unless_refused(build.run(words![path, "--version"]))?;
            let is_clang = version.is_some_and(|said| said.stdout.contains("clang version"));
            all.retain(|other| other.path != path);
            all.insert(0, Compiler { family, path, is_clang, is_usual: true });
        }
        Err(missing) if all.is_empty() => return Err(missing.into()),
        Err(_) => {}
    }
    all.sort_by_key(|compiler| compiler.is_clang);
    Ok(all)
}

/// What every file gets on this system, and so a precompiled header too.
pub fn system_flag() -> &'static str {
    // Windows' own `printf` gets a `long double` wrong. A MinGW may lack the library for threads, and
    // one that builds C++ on it links it unasked.
    if windows::is_here() {
        "-D__USE_MINGW_ANSI_STDIO=1"
    } else {
        "-pthread"
    }
}

impl Compiler {
    /// The command that builds the user's `file`, less its standard and its output.
    pub fn command(&self, build: &Build, file: &Path, flags: &[&str]) -> Vec<OsString> {
        let mut words = self.command_without_macros(build, file, flags);
        words.extend_from_slice(&build.settings.macros);
        words
    }

    /// A user's macro can break any program, which must not make the compiler seem broken.
    fn command_without_macros(&self, build: &Build, file: &Path, flags: &[&str]) -> Vec<OsString> {
        let own = Path::new(".").join(&build.names.own);
        // MinGW's GCC does not find a folder whose path ends in a backslash.
        let home = own.parent().expect("a source file is in a folder");
        let mut words = words![self.path, file, "-lm"];
        words.extend(words!["-iquote", home, "-isystem", build.folder().join("before")]);
        words.extend(words!["-idirafter", build.folder().join("after")]);
        let Family { forgiving_gcc, forgiving_clang, .. } = self.family;
        let forgiving = if self.is_clang { forgiving_clang } else { forgiving_gcc };
        words.extend(forgiving.iter().chain(flags).map(OsString::from));
        words.extend(build.settings.defines.iter().map(|name| format!("-D{name}").into()));
        words.push(system_flag().into());
        if windows::is_here() {
            let stack = linked_stack_bytes(build.settings.megabytes);
            words.push(format!("-Wl,--stack,{stack}").into());
            // Git Bash puts its own, older DLLs first on the PATH. Sanitizers can't do without theirs.
            if !flags.iter().any(|flag| flag.starts_with("-fsanitize")) {
                words.push("-static".into());
            }
        }
        words
    }

    /// Builds a program with one standard header. `None` if it can't.
    pub fn build_sample(&self, build: &mut Build, flags: &[&str]) -> Result<Option<PathBuf>> {
        let name = format!("sample.{}", self.family.extension);
        let sample = build.add(&name, self.family.empty_program)?;
        let program = sample.with_extension(EXE_EXTENSION);
        let mut words = self.command_without_macros(build, &sample, flags);
        words.extend(words!["-o", program]);
        let built = unless_refused(build.run(words))?;
        Ok(built.map(|_| program))
    }
}
