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
