//! How each language is compiled and run.

use super::{Build, Language};
use anyhow::{Context, Result};
use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// What Java or Node needs beside its heap.
const RUNTIME_OVERHEAD_MB: u64 = 64;
const LARGEST_STACK_MB: u64 = 1024;

/// Newer compilers refuse these old habits, which judges accept.
const FORGIVING_C11: &str =
    "-std=gnu11 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion";

const CHECK_PYTHON: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)).rstrip())";

/// The start-up hooks of installed packages can take longer than Python itself, so `-S` skips them.
/// This brings back the packages and `exit`, and leaves no name defined that a script would lack.
const START_PYTHON: &str = "\
import os, site, sys
site.setquit()
del sys.argv[0]
__file__ = sys.argv[0]
sys.path[:] = [os.path.dirname(__file__)] + PACKAGES
del os, site, sys
exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// Returns the command that runs the program.
pub fn compile(language: Language, build: &Build) -> Result<Vec<OsString>> {
    match language {
        // Each later standard takes away something that older solutions use.
        Language::C => native(build, &["gcc", "cc", "clang"], &[FORGIVING_C11, "-std=gnu2x"]),
        Language::Cpp => {
            native(build, &["g++", "c++", "clang++"], &["-std=gnu++2a", "-std=gnu++11"])
        }
        Language::Java => java(build),
        Language::JavaScript => javascript(build),
        Language::Python => python(build),
        Language::Rust => rust(build),
    }
}

fn command<const N: usize>(tool: &Path, arguments: [&dyn AsRef<std::ffi::OsStr>; N]) -> Command {
    let mut command = Command::new(tool);
    command.args(arguments);
    command
}

fn native(build: &Build, compilers: &[&str], standards: &[&str]) -> Result<Vec<OsString>> {
    let compiler = build.tool(compilers)?;
    let program = build.folder.join("program").with_extension(EXE_EXTENSION);
    let (headers, home) =
        (build.folder.join("headers"), Path::new(".").join(build.original).with_file_name(""));
    build.write(&headers.join("bits/stdc++.h"), include_bytes!("stdc++.h"))?;
    let base =
        || command(&compiler, [&"-iquote", &home, &"-idirafter", &headers, &"-w", &build.entry()]);

    // `#ifndef ONLINE_JUDGE` usually hides a local file, but it must not hide the judge's own.
    let mut define = "-DONLINE_JUDGE";
    if let Some([input, _]) = build.problem.files() {
        let names_input = |flag: &str| -> Result<bool> {
            let code = build.output(base().args(["-E", flag]))?.stdout;
            Ok(String::from_utf8_lossy(&code).contains(&format!("{input}\"")))
        };
        if !names_input(define)? && names_input("-UONLINE_JUDGE")? {
            define = "-UONLINE_JUDGE";
        }
    }
    build.compile(standards.iter().map(|standard| {
        let mut attempt = base();
        attempt
            .args(standard.split(' '))
            .args([define, "-O2", "-pthread", "-lm", "-o"])
            .arg(&program);
        attempt
    }))?;
    Ok(vec![program.into()])
}

fn rust(build: &Build) -> Result<Vec<OsString>> {
    let chosen = env::var("RUSTC").ok().filter(|name| !name.is_empty());
    let rustc = build.tool(&[chosen.as_deref().unwrap_or("rustc")])?;
    build.prepare(&mut command(&rustc, [&"--version"]))?;
    let program = build.folder.join("program").with_extension(EXE_EXTENSION);
    build.compile(["--edition=2021", "--edition=2024", "--edition=2015"].map(|edition| {
        command(
            &rustc,
            [
                &edition,
                &"-O",
                &"-Awarnings",
                &"--cfg=ONLINE_JUDGE",
                &"-o",
                &program,
                &build.entry(),
            ],
        )
    }))?;
    Ok(vec![program.into()])
}

/// A collector lets garbage fill the heap, so the whole heap has to fit within the limit.
fn heap_megabytes(build: &Build) -> u64 {
    let limit = build.megabytes;
    limit.saturating_sub(RUNTIME_OVERHEAD_MB).max(limit / 2).clamp(8, 1 << 15)
}

fn java(build: &Build) -> Result<Vec<OsString>> {
    let (javac, java) = (build.tool(&["javac"])?, build.tool(&["java"])?);
    let (helper, jar) = (build.folder.join("helper"), build.folder.join("program.jar"));
    let helper_source = helper.join("MakeJar.java");
    build.write(&helper_source, include_bytes!("MakeJar.java"))?;
    build.prepare(&mut command(&javac, [&"-J-XX:TieredStopAtLevel=1", &helper_source]))?;
    let mut make_jar = command(
        &java,
        [&"-XX:TieredStopAtLevel=1", &"-cp", &helper, &"MakeJar", &jar, &build.solution],
    );
    make_jar.args(&build.driver);
    build.compile([make_jar])?;

    let heap = heap_megabytes(build);
    let options = [
        format!("-Xmx{heap}m"),
        // One array can be only as large as what the young objects' part leaves.
        format!("-Xmn{}m", (heap / 8).clamp(2, 64)),
        format!("-Xss{}m", build.megabytes.min(LARGEST_STACK_MB)),
    ];
    let fixed = [
        "-XX:+UseSerialGC",
        "-XX:CICompilerCount=2",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
        "-jar",
    ];
    let options = options.into_iter().map(OsString::from).chain(fixed.map(OsString::from));
    Ok([java.into()].into_iter().chain(options).chain([jar.into()]).collect())
}

fn javascript(build: &Build) -> Result<Vec<OsString>> {
    // What is on the PATH may be a version manager's script, which is slow to start.
    let node = build
        .prepare(&mut command(&build.tool(&["node", "nodejs"])?, [&"-p", &"process.execPath"]))?;
    // This keeps Node from taking its settings from a package further up.
    build.write(&build.folder.join("package.json"), b"{}")?;
    build.compile([command(node.as_ref(), [&"--check", &build.solution])])?;
    let stack = format!("--stack-size={}", build.megabytes.min(LARGEST_STACK_MB) << 10);
    let old = format!("--max-old-space-size={}", heap_megabytes(build));
    let young = format!("--max-semi-space-size={}", (heap_megabytes(build) / 32).clamp(1, 16));
    Ok(vec![node.into(), stack.into(), old.into(), young.into(), build.entry().into()])
}

fn python(build: &Build) -> Result<Vec<OsString>> {
    // As with Node, this gets past a version manager's script.
    let ask = "import sys; print(ascii(sys.path[1:])); sys.stdout.flush(); sys.stdout.buffer.write(sys.executable.encode())";
    let found = build.prepare(&mut command(&build.tool(&["python3", "python"])?, [&"-c", &ask]))?;
    let (packages, python) = found.split_once('\n').context("Python did not say where it is")?;
    build.compile([command(python.as_ref(), [&"-I", &"-c", &CHECK_PYTHON, &build.solution])])?;
    let start = START_PYTHON.replace("PACKAGES", packages.trim_end());
    Ok(vec![python.into(), "-BSc".into(), start.into(), build.entry().into()])
}
