//! The library on its own, with no help from the solvers' tests.

mod cli;
mod judge;
mod scan;
mod searches;
mod sets;
