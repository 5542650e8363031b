//! Best play, worked out exactly. `docs/arithmetic.md` explains the formulas.

pub mod average;
pub mod worst_case;

use self::worst_case::Solver;
use crate::model::{Honesty, Interval, Possible};

/// What best play means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// The fewest guesses on average. Costs are fractions of a guess.
    Average,
    /// The fewest guesses that are sure to win. Costs are whole turns.
    WorstCase,
}

impl Metric {
    /// The tries that best play takes over this range.
    pub fn par(self, range: Interval, honesty: Honesty) -> f64 {
        match self {
            Self::Average => average::par(range.count()),
            Self::WorstCase => Solver::default().needed(Possible::new(range, honesty)).into(),
        }
    }
}

/// The most guesses that halving takes over `count` numbers: floor(log2 n) + 1, or 0 for none.
pub fn halvings(count: i64) -> u32 {
    count.checked_ilog2().map_or(0, |log| log + 1)
}

/// The most numbers that `guesses` true answers can tell apart: 2^guesses − 1.
pub fn reach(guesses: u32) -> i64 {
    2_i64.checked_pow(guesses).map_or(i64::MAX, |power| power - 1)
}

/// A quotient of two counts, for display. Decisions are made on the whole numbers.
#[expect(clippy::cast_precision_loss, reason = "counts stay far below 2^53")]
pub fn ratio(part: i64, whole: i64) -> f64 {
    part as f64 / whole as f64
}

#[cfg(test)]
mod tests {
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
}
