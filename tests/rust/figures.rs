//! Published and independently computed figures. The file names the source of each.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn figure<T: DeserializeOwned>(name: &str) -> T {
    let figures: Value = serde_json::from_str(include_str!("../fixtures/figures.json")).unwrap();
    serde_json::from_value(figures[name]["values"].clone()).unwrap()
}

/// A sequence that starts at n=1, as `(n, value)` up to `last_n`.
pub fn by_n(name: &str, last_n: u8) -> Vec<(u8, u64)> {
    let values: Vec<u64> = figure(name);
    (1..=last_n).map(|n| (n, values[usize::from(n) - 1])).collect()
}

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1848);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
