//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no regression files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}
