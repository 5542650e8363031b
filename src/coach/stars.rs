//! Stars, which a win earns by skill alone.

use super::solver::Metric;

/// Fractions that add up to exactly 1 may fall this far short of it as floats.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    /// What a win earns, from the total cost of its guesses and the tips that it took.
    pub fn earned(metric: Metric, cost: f64, tips: usize) -> Self {
        let is_close = match metric {
            Metric::Average => cost < 1.0 - ROUNDING,
            Metric::WorstCase => cost <= 1.0,
        };
        if cost == 0.0 && tips == 0 {
            Self::Three
        } else if is_close {
            Self::Two
        } else {
            Self::One
        }
    }

    pub fn count(self) -> usize {
        self as usize
    }
}
