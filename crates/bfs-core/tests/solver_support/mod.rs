//! What the tests of every solver share. A suite includes this by path, and defines `EXECUTABLE`,
//! its `Input` type, and `EXAMPLE`: a clean input and its output.

mod command_line;
mod input_forms;
pub mod program;
pub mod seeded;
pub mod sweep;
