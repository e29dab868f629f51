//! `--debug`: a second build, of a file that has compiled as the judges compile it. So the checks
//! never cause a `CE`, and never change the dialect.

use super::compilers::Compiler;
use super::family::Standard;
use super::header::{precompiled, Variant};
use crate::program::build::{Build, Started};
use crate::program::error::unless_refused;
use crate::program::event::Event;
use crate::program::kept::Kept;
use crate::program::sanitizers;
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;

const CHECKS: [&str; 8] = [
    "-w",
    // `addr2line` loses the lines of inlined calls in clang's newer format.
    "-gdwarf-4",
    "-g1",
    // `-O1` can take five times as long to compile, and with `-O0` the checks run four times slower.
    "-Og",
    "-fno-omit-frame-pointer",
    "-fno-optimize-sibling-calls",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined",
    // The address sanitizer finds the same, and says it more clearly.
    "-fno-sanitize=object-size",
    "-fno-sanitize-recover=all",
];
/// Older address sanitizers may crash at the start if Linux loads the program at a random address.
const FIXED_ADDRESS: &str = "-no-pie";
/// As shared libraries, one of GCC's two sanitizers ignores its `log_path`.
const STATIC_IN_GCC: [&str; 2] = ["-static-libasan", "-static-libubsan"];
/// Fills each local variable with junk until it is set.
const JUNK: &str = "-ftrivial-auto-var-init=pattern";
/// Makes GCC's C++ library check every iterator and index.
const DEBUG_MODE: &str = "-D_GLIBCXX_DEBUG";
const MENDED_DEBUG_MODE: &str = include_str!("headers/mended-debug.h");
/// In debug mode, these containers look through all their elements at each step.
const SLOW_IN_DEBUG_MODE: &str = "__gnu_pbds";

/// How GCC and clang tag the warnings that nearly always mean a bug.
const REAL_BUGS: [&str; 11] = [
    "[-Wreturn-type]",
    "[-Wuninitialized]",
    "[-Wmaybe-uninitialized]",
    "[-Wsometimes-uninitialized]",
    "[-Warray-bounds",
    "[-Waggressive-loop-optimizations]",
    "[-Winfinite-recursion]",
    "[-Wdiv-by-zero]",
    "[-Wdivision-by-zero]",
    "[-Wformat=]",
    "[-Wformat]",
];

/// `used` has built the file, with any header in `kept`. `None` if no build with checks works.
pub fn rebuild(
    build: &mut Build,
    used: &Compiler,
    all: &[Compiler],
    standard: &Standard,
    kept: Option<Kept>,
) -> Result<Option<PathBuf>> {
    build.add("before/debug/debug.h", MENDED_DEBUG_MODE)?;
    let warnings = start_warnings(build, used, standard, kept)?;
    let program = with_checks(build, used, all, standard)?;
    // Without `-w`, a few old habits are errors.
    build.facts.warnings = build.diagnose(warnings)?.tagged(&REAL_BUGS);
    Ok(program)
}

fn with_checks(
    build: &mut Build,
    used: &Compiler,
    all: &[Compiler],
    standard: &Standard,
) -> Result<Option<PathBuf>> {
    let others = all.iter().filter(|other| other.path != used.path);
    for compiler in [used].into_iter().chain(others) {
        let Some(flags) = flags_with_sanitizers(build, compiler)? else {
            (build.settings.show)(&Event::NoSanitizers(&compiler.path));
            continue;
        };
        if let Some(program) = build_with(build, compiler, standard, &flags)? {
            return Ok(Some(program));
        }
    }
    (build.settings.show)(&Event::Unsanitized(&build.names.own));
    build_with(build, used, standard, &CHECKS)
}

/// `None` if the compiler has none that work. Some systems have only the shared libraries.
fn flags_with_sanitizers(
    build: &mut Build,
    compiler: &Compiler,
) -> Result<Option<Vec<&'static str>>> {
    let mut flags = [&CHECKS[..], &SANITIZERS].concat();
    if cfg!(target_os = "linux") {
        flags.push(FIXED_ADDRESS);
    }
    let linked_in = [&flags[..], &STATIC_IN_GCC].concat();
    if !compiler.is_clang && has_sanitizers(build, compiler, &linked_in)? {
        return Ok(Some(linked_in));
    }
    Ok(has_sanitizers(build, compiler, &flags)?.then_some(flags))
}

/// Some systems can link them but not start them.
fn has_sanitizers(build: &mut Build, compiler: &Compiler, flags: &[&str]) -> Result<bool> {
    let Some(sample) = compiler.build_sample(build, flags)? else { return Ok(false) };
    let mut request = build.request(words![sample], "sample");
    request.variables.extend(sanitizers::variables(build.folder()));
    Ok(build.measure(&request)?.has_succeeded())
}

/// Adds the junk and the library's debug mode, where the compiler and the file take them.
fn build_with(
    build: &mut Build,
    compiler: &Compiler,
    standard: &Standard,
    flags: &[&str],
) -> Result<Option<PathBuf>> {
    let mut flags = flags.to_vec();
    if compiler.build_sample(build, &[JUNK])?.is_some() {
        flags.push(JUNK);
    }
    let program = build.folder().join(sanitizers::PROGRAM).with_extension(EXE_EXTENSION);
    let command = |build: &Build, flags: &[&str]| {
        [compiler.command(build, &build.entry(), flags), words![standard.flag, "-o", program]]
            .concat()
    };
    let without_debug_mode = command(build, &flags);
    if !build.text.contains(SLOW_IN_DEBUG_MODE) {
        flags.push(DEBUG_MODE);
        let variant = Variant {
            shelf: "cpp-debug-headers",
            what: "a precompiled <bits/stdc++.h> with checks",
            flags: &flags,
            prelude: MENDED_DEBUG_MODE,
        };
        let is_first_standard = standard.flag == compiler.family.standards[0].flag;
        let kept = if is_first_standard { precompiled(build, compiler, &variant)? } else { None };
        if builds(build, command(build, &flags), kept)? {
            return Ok(Some(program));
        }
    }
    Ok(builds(build, without_debug_mode, None)?.then_some(program))
}

/// A precompiled header only saves time, so a failure with it decides nothing.
fn builds(build: &mut Build, words: Vec<OsString>, kept: Option<Kept>) -> Result<bool> {
    if let Some(kept) = &kept {
        if build.run([&words[..], &kept.include_flags()].concat()).is_ok() {
            return Ok(true);
        }
    }
    let has_built = unless_refused(build.run(words))?.is_some();
    if let Some(kept) = kept.filter(|_| has_built) {
        kept.discard();
    }
    Ok(has_built)
}

/// GCC finds the most when it optimises and has no sanitizers. A driver is left out, as it renames
/// `main`, which then seems to lack its `return`.
fn start_warnings(
    build: &Build,
    compiler: &Compiler,
    standard: &Standard,
    kept: Option<Kept>,
) -> Result<Started> {
    let mut words = compiler.command(build, &build.names.copy, &["-Wall", "-O2", "-S"]);
    words.extend(words![standard.flag, "-o", build.folder().join("warnings.s")]);
    words.extend(kept.iter().flat_map(Kept::include_flags));
    build.start(words, "warnings")
}
