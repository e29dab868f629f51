//! The searches and the visited sets. Input and the command line are tested through the solvers.

mod searches;
#[path = "../solver_support/seeded.rs"]
mod seeded;
mod sets;
