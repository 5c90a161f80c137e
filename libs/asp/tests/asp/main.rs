//! Shield placement through its public API, on generated hulls.
#![allow(clippy::unwrap_used)]

mod chain;
mod hulls;
mod measure;
mod pins;
mod ring;
mod silhouette;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(40), failure_persistence: None, max_shrink_iters: 200, ..Config::default() }
}
