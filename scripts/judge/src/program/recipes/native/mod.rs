//! C and C++.

mod checks;
mod compilers;
mod family;
mod header;
mod optimize;

pub(in crate::program) use family::{C, CPP};

use crate::program::build::Build;
use crate::program::dialects::{first_that_works, first_that_works_with, Choice, Dialect};
use crate::program::error::{BuildError, Built};
use crate::program::event::Event;
use crate::workdir;
use anyhow::Result;
use compilers::{Compiler, AS_JUDGED};
use family::{Family, Standard};
use std::ffi::OsString;

/// The compiler looks in `before` ahead of its own headers, and in `after` if it lacks one.
const HEADERS: [(&str, &str); 3] = [
    ("before/bits/allocator.h", include_str!("headers/mended-allocator.h")),
    ("before/bits/stdc++.h", include_str!("headers/mended-stdc++.h")),
    ("after/bits/stdc++.h", include_str!("headers/stdc++.h")),
];

pub(in crate::program) fn c(build: &mut Build) -> Built<Vec<OsString>> {
    compile(build, &C)
}

pub(in crate::program) fn cpp(build: &mut Build) -> Built<Vec<OsString>> {
    compile(build, &CPP)
}

/// A compiler that does not work is passed over, for as long as there is another.
fn compile(build: &mut Build, family: &'static Family) -> Built<Vec<OsString>> {
    for (name, text) in HEADERS {
        build.add(name, text)?;
    }
    // A string holds the file's own bytes, whatever they stand for.
    if let Some(bytes) = build.old_bytes {
        workdir::write(&build.names.copy, bytes)?;
    }
    let installed = compilers::installed(build, family)?;
    let mut left = &installed[..];
    while let [first, _, ..] = left {
        if first.is_usual {
            // The usual compiler nearly always works, so it is tested only if it refuses the file.
            let built = compile_with(build, left);
            if !matches!(built, Err(BuildError::Refused(_))) || works(build, first)? {
                return built;
            }
        } else if works(build, first)? {
            break;
        }
        let task = "build a program with one standard header";
        (build.settings.show)(&Event::PassedOver { tool: &first.path, task });
        left = &left[1..];
    }
    compile_with(build, left)
}

fn works(build: &mut Build, compiler: &Compiler) -> Result<bool> {
    build.has_sound_tools = compiler.build_sample(build, &AS_JUDGED)?.is_some();
    Ok(build.has_sound_tools)
}

/// Uses the first compiler. Where the usual one comes later, it gets what the first refuses.
fn compile_with(build: &mut Build, compilers: &[Compiler]) -> Built<Vec<OsString>> {
    let first = &compilers[0];
    let mut tried = vec![first];
    tried.extend(compilers[1..].iter().find(|compiler| compiler.is_usual));
    let dialects = dialects_of(build, &tried);
    let kept = header::precompiled(build, first, &header::PLAIN)?;
    let built = match &kept {
        Some(kept) => first_that_works_with(build, &dialects, kept),
        None => first_that_works(build, &dialects),
    };
    let Choice { place, program } = match built {
        Err(BuildError::Refused(mut error)) => {
            error.lacks_gcc = first.is_clang;
            return Err(BuildError::Refused(error));
        }
        built => built?,
    };
    let standards = first.family.standards;
    let used = tried[place / standards.len()];
    let standard = &standards[place % standards.len()];
    if build.settings.rules.refuses_optimize {
        optimize::refuse(build, used, standard)?;
    }
    if !build.settings.is_debug {
        return Ok(words![program]);
    }
    let kept = kept.filter(|kept| place == 0 && kept.is_whole());
    let checked = checks::rebuild(build, used, compilers, standard, kept)?;
    build.facts.has_checks = checked.is_some();
    Ok(words![checked.unwrap_or(program)])
}

/// Every standard with the first compiler, and then with the second, which can only be clang.
fn dialects_of(build: &Build, compilers: &[&Compiler]) -> Vec<Dialect> {
    let mut dialects = Vec::new();
    for (compiler, whose) in compilers.iter().zip(["", " with clang"]) {
        for Standard { name, flag, year } in compiler.family.standards {
            let mut words = compiler.command(build, &build.entry(), &AS_JUDGED);
            words.push(flag.into());
            dialects.push(Dialect { name: format!("{name}{whose}"), year: *year, words });
        }
    }
    dialects
}
