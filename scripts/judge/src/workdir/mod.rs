//! Temporary folders, and the one that a program runs in.

mod budget;
mod files;
mod mirror;
mod original;
mod planner;
mod restore;
mod scratch;
mod stamp;
mod survey;
#[cfg(all(test, unix))]
mod tests;
mod trail;

pub use files::{check_space, free_bytes, remove, write};
pub use mirror::Mirror;
pub use planner::Job;
pub use restore::Workdir;
pub use scratch::Scratch;
pub use stamp::Stamp;
