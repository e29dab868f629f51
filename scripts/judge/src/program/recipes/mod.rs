//! How each language is built. A *recipe* compiles the source, and returns the command that runs it.

/// A command line, from strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from(&$word)),*] };
}

mod java;
mod javascript;
mod native;
mod python;
mod rust;

pub(super) use {
    java::java,
    javascript::javascript,
    native::{c, cpp, C, CPP},
    python::python,
    rust::rust,
};

use crate::process::STACK_HEADROOM_MB;

/// What Java or Node needs beside its heap.
const RUNTIME_OVERHEAD_MB: u64 = 64;
const LARGEST_STACK_MB: u64 = 1024;
const LARGEST_THREAD_STACK_MB: u64 = 255;

/// A collector lets garbage fill the heap, so the whole heap has to fit within the limit.
fn heap_megabytes(limit: u64) -> u64 {
    let heap = limit.saturating_sub(RUNTIME_OVERHEAD_MB).max(limit / 2);
    heap.clamp(8, 1 << 15)
}

fn stack_megabytes(limit: u64) -> u64 {
    limit.min(LARGEST_STACK_MB)
}

/// For Windows, where a script runs in a thread. Python takes no larger stack there, and Node commits
/// all of it at once.
fn thread_stack_megabytes(limit: u64) -> u64 {
    limit.min(LARGEST_THREAD_STACK_MB)
}

/// For Windows, where a program's stack is set when it is linked.
fn linked_stack_bytes(limit: u64) -> u64 {
    (stack_megabytes(limit) + STACK_HEADROOM_MB) << 20
}
