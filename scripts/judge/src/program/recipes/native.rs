//! C and C++.

use crate::program::build::Build;
use crate::program::dialects::{first_that_works, Dialect};
use crate::program::error::{BuildError, Built};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Homebrew's GCC has only names such as `g++-15`.
const GCC_VERSIONS: RangeInclusive<u32> = 5..=30;

struct Family {
    /// The usual names of its compiler, GCC's first.
    compilers: [&'static str; 3],
    /// In the order of choice. Each takes away something that older solutions use.
    standards: &'static [Standard],
    /// Newer compilers refuse old habits that judges accept, unless they get these flags.
    forgiving_gcc: &'static [&'static str],
    forgiving_clang: &'static [&'static str],
}

struct Standard {
    name: &'static str,
    /// As the oldest compilers that have it know it.
    flag: &'static str,
    year: u32,
}

const C: Family = Family {
    compilers: ["gcc", "cc", "clang"],
    standards: &[
        Standard { name: "C11", flag: "-std=gnu11", year: 2011 },
        Standard { name: "C23", flag: "-std=gnu2x", year: 2023 },
    ],
    forgiving_gcc: &["-fpermissive"],
    forgiving_clang: &[
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ],
};

const CPP: Family = Family {
    compilers: ["g++", "c++", "clang++"],
    standards: &[
        Standard { name: "C++17", flag: "-std=gnu++17", year: 2017 },
        Standard { name: "C++20", flag: "-std=gnu++2a", year: 2020 },
        Standard { name: "C++14", flag: "-std=gnu++14", year: 2014 },
        Standard { name: "C++11", flag: "-std=gnu++11", year: 2011 },
        Standard { name: "C++98", flag: "-std=gnu++98", year: 1998 },
        Standard { name: "C++23", flag: "-std=gnu++2b", year: 2023 },
    ],
    forgiving_gcc: &[],
    forgiving_clang: &[
        "-Wno-c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
    ],
};

struct Compiler {
    path: PathBuf,
    is_clang: bool,
}

pub(in crate::program) fn c(build: &mut Build) -> Built<Vec<OsString>> {
    compile(build, &C)
}

pub(in crate::program) fn cpp(build: &mut Build) -> Built<Vec<OsString>> {
    compile(build, &CPP)
}

fn compile(build: &mut Build, family: &Family) -> Built<Vec<OsString>> {
    build.add("headers/bits/stdc++.h", include_str!("stdc++.h"))?;
    let compilers = compilers(build, family)?;
    let mut dialects = Vec::new();
    for (choice, compiler) in compilers.iter().enumerate() {
        let whose = if choice == 0 { "" } else { " with clang" };
        for Standard { name, flag, year } in family.standards {
            let mut words = command(build, family, compiler);
            words.push(flag.into());
            dialects.push(Dialect { name: format!("{name}{whose}"), year: *year, words });
        }
    }
    match first_that_works(build, &dialects) {
        Ok(program) => Ok(words![program]),
        Err(BuildError::Refused(mut error)) => {
            error.lacks_gcc = compilers[0].is_clang;
            Err(BuildError::Refused(error))
        }
        Err(trouble) => Err(trouble),
    }
}

/// Judges use GCC, so it comes first. On a Mac the usual names lead to clang, which comes second.
fn compilers(build: &mut Build, family: &Family) -> Built<Vec<Compiler>> {
    let path = match build.tool(&family.compilers) {
        Ok(path) => path,
        Err(missing) => return Ok(vec![numbered_gcc(family).ok_or(missing)?]),
    };
    let version = build.run(words![path, "--version"])?.stdout;
    let usual = Compiler { path, is_clang: version.contains("clang version") };
    if !usual.is_clang {
        return Ok(vec![usual]);
    }
    Ok(match numbered_gcc(family) {
        Some(gcc) => vec![gcc, usual],
        None => vec![usual],
    })
}

/// The newest.
fn numbered_gcc(family: &Family) -> Option<Compiler> {
    let mut names = GCC_VERSIONS.rev().map(|version| format!("{}-{version}", family.compilers[0]));
    let path = names.find_map(|name| which::which(name).ok())?;
    Some(Compiler { path, is_clang: false })
}

fn command(build: &Build, family: &Family, compiler: &Compiler) -> Vec<OsString> {
    let home = Path::new(".").join(&build.names.own).with_file_name("");
    let mut words = words![compiler.path, build.entry(), "-w", "-O2", "-pthread", "-lm"];
    words.extend(words!["-iquote", home, "-idirafter", build.folder().join("headers")]);
    let forgiving = if compiler.is_clang { family.forgiving_clang } else { family.forgiving_gcc };
    words.extend(forgiving.iter().map(OsString::from));
    if build.settings.is_online {
        words.push("-DONLINE_JUDGE".into());
        words.extend(build.problem.defines().iter().map(|name| format!("-D{name}").into()));
    }
    words
}
