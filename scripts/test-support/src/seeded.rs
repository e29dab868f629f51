//! Property tests try the same cases on every run, and print any that fails.

use proptest::test_runner::{Config, RngSeed, TestCaseError, TestCaseResult};

/// The settings for a property test with this many cases.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Fails a property test with the message of a [comparison](crate::sweep::compare).
pub fn require(comparison: Result<(), String>) -> TestCaseResult {
    comparison.map_err(TestCaseError::fail)
}
