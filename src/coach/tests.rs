//! The sums behind best play, and the stars.

use super::Metric::{Average, WorstCase};
use super::solver::reach;
use super::*;

#[test]
fn a_power_of_two_needs_one_more_guess_than_its_logarithm() {
    let counts = [0, 1, 63, 64, 100, 128, 200, 2_000_000_001];
    assert_eq!(counts.map(halvings), [0, 1, 6, 7, 7, 8, 8, 31]);
}

#[test]
fn reach_saturates() {
    assert_eq!([0, 5, 63, u32::MAX].map(reach), [0, 31, i64::MAX, i64::MAX]);
}

#[test]
fn the_thresholds() {
    let stars = |metric, cost, tips| Stars::earned(metric, cost, tips).count();
    assert_eq!([0.0, 1e-9, 0.999, 1.0].map(|cost| stars(Average, cost, 0)), [3, 2, 2, 1]);
    assert_eq!([0.0, 1.0, 2.0].map(|cost| stars(WorstCase, cost, 0)), [3, 2, 1]);
    assert_eq!([0.0, 0.5, 2.0].map(|cost| stars(Average, cost, 1)), [2, 2, 1]);
    assert_eq!(stars(Average, 1.0 / 2.0 + 1.0 / 3.0 + 1.0 / 6.0, 0), 1);
}
