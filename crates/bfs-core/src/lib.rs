//! A breadth-first search, and the input and output that a judge expects.
//!
//! | Job | Modules |
//! |---|---|
//! | Searching | [`search`], and [`paths`] when the way matters too |
//! | Remembering states | [`dense`] for small indices, [`sparse`] for large keys |
//! | Reading input | [`scan`], and [`words`] for more than unsigned numbers |
//! | Being a program | [`judge`] for a judge, [`cli`] for a person |
//!
//! A submission holds only the modules that its solver names. Those must build on Rust 1.63,
//! under every edition.

#[clippy::msrv = "1.70"]
pub mod cli;
mod decode;
pub mod dense;
pub mod judge;
pub mod paths;
pub mod scan;
pub mod search;
pub mod sparse;
pub mod words;
