//! What a build has to tell while the user waits.

use super::error::CompileError;
use std::path::Path;

pub enum Event<'a> {
    /// The first dialect has failed, and the others are about to be tried.
    Retry { failed: &'a str, error: &'a CompileError, next: Vec<&'a str> },
    /// This tool fails even at the simplest task.
    PassedOver { tool: &'a Path, task: &'a str },
    /// This compiler can't build or start a program with sanitizers.
    NoSanitizers(&'a Path),
    /// No compiler has built this file with sanitizers.
    Unsanitized(&'a Path),
    /// Something is being made that later runs will use.
    Making { what: &'a str, shelf: &'a Path },
}

pub type Show = fn(&Event);

/// For a build that only answers a question of ours.
pub const QUIET: Show = |_| {};
