//! `judge.sh` as a user meets it. These tests need only Rust and a POSIX shell with its utilities,
//! except for those behind the `all-tools` feature.

#![cfg(unix)]

mod answers;
mod arguments;
mod building;
mod cargo;
mod checkers;
mod commands;
#[cfg(feature = "all-tools")]
mod compiling;
#[cfg(feature = "all-tools")]
mod debug;
mod executables;
mod generators;
#[cfg(feature = "all-tools")]
mod guide;
mod inputs;
mod judges;
#[cfg(feature = "all-tools")]
mod kept;
#[cfg(feature = "all-tools")]
mod languages;
mod limits;
#[cfg(feature = "all-tools")]
mod macros;
mod other_problems;
mod processes;
mod reports;
mod sandbox;
mod solving;
#[cfg(feature = "all-tools")]
mod source_rules;
mod sources;
mod stress;
#[cfg(feature = "all-tools")]
mod systems;
#[cfg(feature = "all-tools")]
mod toolchains;
mod trust;
mod verdicts;
#[cfg(feature = "all-tools")]
mod windows;
