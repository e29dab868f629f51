//! Our own long waits, which the tests must not sit through.

use std::time::Duration;

/// A test's build divides the wait by `JUDGE_HASTE`, if that is set. A user's build never does.
pub fn long_wait(wait: Duration) -> Duration {
    if !cfg!(debug_assertions) {
        return wait;
    }
    let haste = std::env::var("JUDGE_HASTE").ok().and_then(|text| text.parse().ok());
    wait / haste.unwrap_or(1)
}
