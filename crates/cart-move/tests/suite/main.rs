//! cart-move as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod input;
mod oracle;
#[path = "../../../bfs-core/tests/solver_support/mod.rs"]
mod support;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_cart-move");
const EXAMPLE: (&str, &str) = ("[[1,4],[0,0],[2,3]]\n", "3\n");
type Input = cart_move::Maze;
