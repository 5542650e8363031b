//! A run of whole numbers.

/// The numbers from `low` to `high`, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    low: i64,
    high: i64,
}

impl Interval {
    pub fn new(low: i64, high: i64) -> Option<Self> {
        (low <= high).then_some(Self { low, high })
    }

    /// The interval between two numbers given in either order.
    pub fn between(one: i64, other: i64) -> Self {
        Self { low: one.min(other), high: one.max(other) }
    }

    pub fn low(self) -> i64 {
        self.low
    }

    pub fn high(self) -> i64 {
        self.high
    }

    pub fn count(self) -> i64 {
        self.high - self.low + 1
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// floor((low + high) / 2). Plain `/` would round negative ranges the other way.
    pub fn middle(self) -> i64 {
        (self.low + self.high).div_euclid(2)
    }
}
