//! mul-tong as a program, and against an oracle that shares no code with it.

mod answers;
mod explain;
mod input;
mod oracle;
#[path = "../../../bfs-core/tests/solver_support/mod.rs"]
mod support;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_mul-tong");
const EXAMPLE: (&str, &str) = ("8 9 10\n", "1 2 8 9 10\n");
type Input = mul_tong::Jugs;
