//! `--debug`: a second build, of a file that has compiled as the judges compile it. So the checks
//! never cause a `CE`, and never change the dialect.

use super::compilers::Compiler;
use super::family::Standard;
use crate::program::build::Build;
use crate::program::error::unless_refused;
use crate::program::event::Event;
use crate::program::sanitizers;
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::path::PathBuf;

const CHECKS: [&str; 7] = [
    "-w",
    // `addr2line` loses the lines of inlined calls in clang's newer format.
    "-gdwarf-4",
    "-O1",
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
/// In debug mode, these containers look through all their elements at each step.
const SLOW_IN_DEBUG_MODE: &str = "__gnu_pbds";

/// How GCC and clang tag the warnings that nearly always mean a slip.
const REAL_SLIPS: [&str; 11] = [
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

/// `used` has built the file, and has the first try. `None` if no build with checks works.
pub fn rebuild(
    build: &mut Build,
    used: &Compiler,
    all: &[Compiler],
    standard: &Standard,
) -> Result<Option<PathBuf>> {
    build.remarks.warnings = warnings(build, used, standard)?;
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
    let program = build.folder().join(sanitizers::PROGRAM).with_extension(EXE_EXTENSION);
    let mut words = compiler.command(build, &build.entry(), flags);
    words.extend(words![standard.flag, "-o", program]);
    if compiler.build_sample(build, &[JUNK])?.is_some() {
        words.push(JUNK.into());
    }
    if !build.text.contains(SLOW_IN_DEBUG_MODE) {
        let header = build.add("debug-mode.h", include_str!("headers/debug-mode.h"))?;
        let thorough = [words.clone(), words!["-include", header]].concat();
        if unless_refused(build.run(thorough))?.is_some() {
            return Ok(Some(program));
        }
    }
    let built = unless_refused(build.run(words))?;
    Ok(built.map(|_| program))
}

/// GCC finds the most when it optimises and has no sanitizers. A driver is left out, as it renames
/// `main`, which then seems to lack its `return`.
fn warnings(build: &mut Build, compiler: &Compiler, standard: &Standard) -> Result<Vec<String>> {
    let mut words = compiler.command(build, &build.names.copy, &["-Wall", "-O2", "-S"]);
    words.extend(words![standard.flag, "-o", build.folder().join("warnings.s")]);
    // Without `-w`, a few old habits are errors.
    Ok(build.diagnose(words)?.tagged(&REAL_SLIPS))
}
