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

#[cfg(test)]
mod tests {
    use super::Metric::{Average, WorstCase};
    use super::*;

    #[test]
    fn the_thresholds() {
        let stars = |metric, cost, tips| Stars::earned(metric, cost, tips).count();
        assert_eq!([0.0, 1e-9, 0.999, 1.0].map(|cost| stars(Average, cost, 0)), [3, 2, 2, 1]);
        assert_eq!([0.0, 1.0, 2.0].map(|cost| stars(WorstCase, cost, 0)), [3, 2, 1]);
        assert_eq!([0.0, 0.5, 2.0].map(|cost| stars(Average, cost, 1)), [2, 2, 1]);
        assert_eq!(stars(Average, 1.0 / 2.0 + 1.0 / 3.0 + 1.0 / 6.0, 0), 1);
    }
}
