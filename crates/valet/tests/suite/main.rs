//! valet as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod files;
mod input;
#[path = "../lots/mod.rs"]
mod lots;
mod oracle;
#[path = "../../../bfs-core/tests/solver_support/mod.rs"]
mod support;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_valet");
const EXAMPLE: (&str, &str) = ("2 3\n.cX\nccc\n", "7\n");
type Input = valet::Lot;
