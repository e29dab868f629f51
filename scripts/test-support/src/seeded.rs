//! Property tests try the same cases on every run, and print any that fails.

use proptest::test_runner::{Config, RngSeed};

/// The settings for a property test with this many cases.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
