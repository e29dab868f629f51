//! The languages. A new one is a row of [`LANGUAGES`], and a recipe below it.

use super::compiler::{Build, Built};
use crate::cases::has_extension;
use crate::problem::LanguageKey;
use anyhow::Context;
use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::path::Path;

pub struct Language {
    pub key: LanguageKey,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Compiles the source, and returns the command that runs it.
    pub(super) recipe: fn(&mut Build) -> Built<Vec<OsString>>,
    pub(super) empty_program: &'static str,
    /// How each frame of a traceback starts.
    pub(super) frame_start: Option<&'static str>,
    /// What it says when its heap, which is sized to fit the limit, is full.
    pub full_heap: Option<&'static str>,
}

pub const LANGUAGES: [Language; 6] = [
    Language {
        key: LanguageKey::C,
        extensions: &["c"],
        recipe: |build| native(build, &["gcc", "cc", "clang"], &["gnu11", "gnu2x"], OLD_C),
        empty_program: "#include <stdio.h>\nint main(void) {}",
        frame_start: None,
        full_heap: None,
    },
    Language {
        key: LanguageKey::Cpp,
        extensions: &["cpp", "cc", "cxx"],
        recipe: |build| native(build, &["g++", "c++", "clang++"], &CPP_STANDARDS, OLD_CPP),
        empty_program: "#include <cstdio>\nint main() {}",
        frame_start: None,
        full_heap: None,
    },
    Language {
        key: LanguageKey::Java,
        extensions: &["java"],
        recipe: java,
        empty_program: "class Main { public static void main(String[] a) {} }",
        frame_start: Some("\tat "),
        full_heap: Some("java.lang.OutOfMemoryError: Java heap space"),
    },
    Language {
        key: LanguageKey::JavaScript,
        extensions: &["js"],
        recipe: javascript,
        empty_program: "",
        frame_start: Some("    at "),
        full_heap: Some("JavaScript heap out of memory"),
    },
    Language {
        key: LanguageKey::Python,
        extensions: &["py"],
        recipe: python,
        empty_program: "",
        frame_start: Some("  File \""),
        full_heap: None,
    },
    Language {
        key: LanguageKey::Rust,
        extensions: &["rs"],
        recipe: rust,
        empty_program: "fn main() {}",
        // This advice stands in place of the frames, and the short environment would ignore it.
        frame_start: Some("note: run with `RUST_BACKTRACE"),
        full_heap: None,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| has_extension(path, language.extensions))
    }

    /// For a message.
    pub fn all_extensions() -> String {
        LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(" ")
    }
}

/// A command line, from strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from(&$word)),*] };
}

/// BOJ's usual one first. Each standard takes away something that older solutions use.
const CPP_STANDARDS: [&str; 6] = ["gnu++17", "gnu++2a", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"];
/// Newer compilers refuse these old habits, which judges accept. GCC needs only the first flag.
const OLD_C: &str = "-fpermissive -Wno-implicit-int -Wno-implicit-function-declaration \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";
const OLD_CPP: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";

fn native(
    build: &mut Build,
    compilers: &[&str],
    standards: &[&str],
    forgiving: &str,
) -> Built<Vec<OsString>> {
    let program = build.folder().join("program").with_extension(EXE_EXTENSION);
    let home = Path::new(".").join(&build.source.path).with_file_name("");
    build.add("headers/bits/stdc++.h", include_str!("stdc++.h"))?;
    let mut common = words![build.tool(compilers)?, build.entry(), "-o", program, "-iquote", home];
    common.extend(words![
        "-idirafter",
        build.folder().join("headers"),
        "-w",
        "-O2",
        "-pthread",
        "-lm"
    ]);
    common.extend(forgiving.split(' ').map(OsString::from));
    if build.is_online {
        let names = build.defines.iter().map(String::as_str).chain(["ONLINE_JUDGE"]);
        common.extend(names.map(|name| format!("-D{name}").into()));
    }
    let attempt = |standard| [common.clone(), words![format!("-std={standard}")]].concat();
    build.first_of(standards.iter().map(attempt))?;
    Ok(words![program])
}

fn rust(build: &mut Build) -> Built<Vec<OsString>> {
    let chosen = env::var("RUSTC").ok().filter(|name| !name.is_empty());
    let rustc = build.tool(&[chosen.as_deref().unwrap_or("rustc")])?;
    let program = build.folder().join("program").with_extension(EXE_EXTENSION);
    let mut common = words![rustc, build.entry(), "-o", program, "-O", "-Awarnings"];
    if build.is_online {
        common.push("--cfg=ONLINE_JUDGE".into());
    }
    let attempt = |edition| [common.clone(), words!["--edition", edition]].concat();
    build.first_of(["2021", "2024", "2015"].map(attempt))?;
    Ok(words![program])
}

/// What Java or Node needs beside its heap.
const RUNTIME_OVERHEAD_MB: u64 = 64;
const LARGEST_STACK_MB: u64 = 1024;

/// A collector lets garbage fill the heap, so the whole heap has to fit within the limit.
fn heap_megabytes(limit: u64) -> u64 {
    let heap = limit.saturating_sub(RUNTIME_OVERHEAD_MB).max(limit / 2);
    heap.clamp(8, 1 << 15)
}

fn stack_megabytes(limit: u64) -> u64 {
    limit.min(LARGEST_STACK_MB)
}

fn java(build: &mut Build) -> Built<Vec<OsString>> {
    let javac = build.tool(&["javac"])?;
    let java = build.tool(&["java"])?;
    let helper = build.folder().join("helper");
    let jar = build.folder().join("program.jar");
    let maker = build.add("helper/MakeJar.java", include_str!("MakeJar.java"))?;
    // Without a class path, the user's other files would be on it.
    build.run(words![javac, "-J-XX:TieredStopAtLevel=1", "-cp", helper, maker])?;
    let mut make_jar = words![java, "-XX:TieredStopAtLevel=1", "-cp", helper, "MakeJar", jar];
    make_jar.push(build.source.copy.clone().into());
    if let Some(driver) = &build.driver {
        make_jar.push(driver.into());
    }
    build.run(make_jar)?;

    let heap = heap_megabytes(build.megabytes);
    let stack = stack_megabytes(build.megabytes);
    // One array can be only as large as what the young objects' part leaves.
    let young = (heap / 8).clamp(2, 64);
    let online = if build.is_online { " -DONLINE_JUDGE=1" } else { "" };
    let options = format!(
        "-Xmx{heap}m -Xmn{young}m -Xss{stack}m -XX:+UseSerialGC -XX:CICompilerCount=2 \
        -XX:-UsePerfData -Dfile.encoding=UTF-8{online} -jar"
    );
    Ok([words![java], options.split(' ').map(OsString::from).collect(), words![jar]].concat())
}

/// Solutions ask this to choose between `/dev/stdin` and a file of their own. Judges run Linux.
const AS_ON_LINUX: &str = "\
if (process.platform !== 'win32') Object.defineProperty(process, 'platform', { value: 'linux' });";

fn javascript(build: &mut Build) -> Built<Vec<OsString>> {
    // What is on the PATH may be a version manager's script, which is slow to start.
    let node = build.run(words![build.tool(&["node", "nodejs"])?, "-p", "process.execPath"])?;
    // This keeps Node from taking its settings from a package further up.
    build.add("package.json", "{}")?;
    build.run(words![node, "--check", build.source.copy])?;
    let heap = heap_megabytes(build.megabytes);
    let stack = stack_megabytes(build.megabytes);
    Ok(words![
        node,
        format!("--stack-size={}", stack << 10),
        format!("--max-old-space-size={heap}"),
        format!("--max-semi-space-size={}", (heap / 32).clamp(1, 16)),
        "--require",
        build.add("as-on-linux.js", AS_ON_LINUX)?,
        build.entry(),
    ])
}

const FIND_PYTHON: &str = "import sys; print(ascii(sys.path[1:])); print(sys.executable)";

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

fn python(build: &mut Build) -> Built<Vec<OsString>> {
    // Python obeys a comment like `# coding: cp949` in the first two lines, but the copy is UTF-8.
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = build.text.split_inclusive('\n').enumerate();
    let lines = lines.map(|(at, line)| if at < 2 && is_declaration(line) { "#\n" } else { line });
    build.add("solution.py", &String::from_iter(lines))?;
    // As with Node, this gets past a version manager's script.
    let found =
        build.run(words![build.tool(&["python3", "python"])?, "-Xutf8", "-c", FIND_PYTHON])?;
    let (packages, python) = found.split_once('\n').context("Python did not say where it is")?;
    build.run(words![python, "-I", "-c", CHECK_PYTHON, build.source.copy])?;
    let start = START_PYTHON.replace("PACKAGES", packages.trim_end());
    Ok(words![python, "-Xutf8", "-BSc", start, build.entry()])
}
