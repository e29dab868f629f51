//! The library on its own, with no help from the solvers' tests.

#[clippy::msrv = "1.75"] // It is no part of a submission.
mod cli;
mod judge;
mod scan;
mod searches;
mod sets;
mod words;
