//! The sums behind best play, and the stars.

use proptest::prelude::*;

use super::Metric::{Average, WorstCase};
use super::solver::reach;
use super::*;
use crate::testing::{guessing_modes, played, seeded};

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

/// The grade of the last of these guesses, unless the round was over by then.
fn last_grade(flags: &str, guesses: &[i64]) -> Option<Grade> {
    let entries: Vec<String> = guesses.iter().map(i64::to_string).collect();
    let mut session = played(flags, &entries.join(" "));
    session.give_up();
    session.review()?.grades.get(guesses.len() - 1).copied()
}

#[test]
fn a_number_that_costs_nothing_to_ask_again_is_among_the_best() {
    let grade = last_grade("--daily 2027-01-05", &[15, 15]).unwrap();
    assert!(!grade.is_costly() && grade.nearest_best_run().contains(15), "{grade:?}");
    assert!(!grade.advised_run().contains(15));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_best_runs_hold_every_guess_that_costs_nothing_and_no_other(
        mode in prop::sample::select(guessing_modes()),
        seed: u64,
        limit in 1..12,
        earlier in prop::collection::vec(1_i64..=30, 0..6),
    ) {
        let flags = format!("--mode {} --max 30 --limit {limit} --seed {seed}", mode.profile().name);
        for guess in 1..=30 {
            let Some(grade) = last_grade(&flags, &[&earlier[..], &[guess]].concat()) else { break };
            let is_drawn = grade.best_runs().iter().any(|run| run.contains(guess));
            prop_assert_eq!(is_drawn, !grade.is_costly(), "{:?}", grade);
        }
    }
}
