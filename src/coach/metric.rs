//! What best play means.

use super::solver::average;
use super::solver::worst_case::Solver;
use crate::model::{Honesty, Interval, Possible};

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
