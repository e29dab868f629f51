//! Rust.

use super::linked_stack_bytes;
use crate::process::windows;
use crate::program::build::Build;
use crate::program::dialects::{first_that_works, Dialect};
use crate::program::error::{unless_refused, Built};
use std::ffi::OsString;
use std::path::Path;

/// In the order of choice.
const EDITIONS: [u32; 3] = [2021, 2024, 2015];

pub(in crate::program) fn rust(build: &mut Build) -> Built<Vec<OsString>> {
    let chosen = std::env::var("RUSTC").unwrap_or_default();
    let rustc = build.tool(&[if chosen.is_empty() { "rustc" } else { &chosen }])?;
    let stack = if windows::is_here() { Some(link_with_stack(build, &rustc)?) } else { None };
    let editions = editions(build, &rustc)?;
    let dialect = |year: u32| {
        let mut words =
            words![rustc, build.entry(), "-O", "-Awarnings", format!("--edition={year}")];
        let is_online = build.settings.defines.iter().any(|name| name == "ONLINE_JUDGE");
        if is_online && !build.settings.rules.rust_lacks_online_judge {
            words.push("--cfg=ONLINE_JUDGE".into());
        }
        if let Some(flag) = &stack {
            words.push(flag.into());
        }
        if build.settings.is_debug {
            words.extend(words!["-Coverflow-checks", "-Cdebug-assertions"]);
        }
        Dialect { name: format!("edition {year}"), year, words }
    };
    let dialects = Vec::from_iter(editions.into_iter().map(dialect));
    build.facts.has_checks = build.settings.is_debug;
    Ok(words![first_that_works(build, &dialects)?.program])
}

/// The judge's own comes first, if this compiler has it.
fn editions(build: &mut Build, rustc: &Path) -> Built<Vec<u32>> {
    let mut editions = EDITIONS.to_vec();
    let Some(wanted) = build.settings.rules.rust_edition else { return Ok(editions) };
    let question = words![rustc, format!("--edition={wanted}"), "--print=sysroot"];
    if unless_refused(build.run(question))?.is_some() {
        editions.retain(|&year| year != wanted);
        editions.insert(0, wanted);
    }
    Ok(editions)
}

/// Rust for Windows links with either Microsoft's linker or GCC.
fn link_with_stack(build: &mut Build, rustc: &Path) -> Built<String> {
    let bytes = linked_stack_bytes(build.settings.megabytes);
    let target = build.run(words![rustc, "--print=cfg"])?.stdout;
    if target.contains(r#"target_env="msvc""#) {
        return Ok(format!("-Clink-arg=/STACK:{bytes}"));
    }
    Ok(format!("-Clink-arg=-Wl,--stack,{bytes}"))
}
