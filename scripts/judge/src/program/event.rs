//! What a build has to tell while the user waits.

use super::error::CompileError;

pub enum Event<'a> {
    /// The first dialect has failed, and the others are about to be tried.
    Retry { failed: &'a str, error: &'a CompileError, next: Vec<&'a str> },
}

pub type Show = fn(&Event);

/// For a build that only answers a question of the judge's.
pub const QUIET: Show = |_| {};
