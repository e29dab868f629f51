//! The bundler as a user meets it. These tests need only Rust and sh, except for those behind the
//! `all-tools` feature.

#![cfg(unix)]

mod copy;
mod files;
#[cfg(feature = "all-tools")]
mod other_tools;
mod recipe;
mod solvers;
