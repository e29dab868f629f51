//! The library on its own. Most of input and the command line is tested through the solvers.

mod judge;
mod searches;
#[path = "../solver_support/seeded.rs"]
mod seeded;
mod sets;
