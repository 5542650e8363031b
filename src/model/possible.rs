//! What the answers so far leave possible.

use super::{Answer, Interval};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honesty {
    Truthful,
    /// One "too high" or "too low" in the round may be false. "Correct" never is.
    MayLieOnce,
}

/// The numbers that could still be the secret.
///
/// Each "too low" puts a floor under the secret and each "too high" a ceiling over it. A lie can
/// cancel only one of them, so the two tightest of each kind say all that there is to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Possible {
    floor: i64,
    second_floor: i64,
    ceiling: i64,
    second_ceiling: i64,
    honesty: Honesty,
}

impl Possible {
    pub fn new(range: Interval, honesty: Honesty) -> Self {
        let (floor, ceiling) = (range.low() - 1, range.high() + 1);
        Self { floor, second_floor: floor, ceiling, second_ceiling: ceiling, honesty }
    }

    pub fn honesty(self) -> Honesty {
        self.honesty
    }

    /// What would be left if `guess` got this answer.
    pub fn after(mut self, guess: i64, answer: Answer) -> Self {
        match answer {
            Answer::TooLow => {
                self.second_floor = self.second_floor.max(self.floor.min(guess));
                self.floor = self.floor.max(guess);
            }
            Answer::TooHigh => {
                self.second_ceiling = self.second_ceiling.min(self.ceiling.max(guess));
                self.ceiling = self.ceiling.min(guess);
            }
            Answer::Correct => return Self::new(Interval::between(guess, guess), self.honesty),
        }
        if self.honesty == Honesty::Truthful {
            self.second_floor = self.floor;
            self.second_ceiling = self.ceiling;
        }
        self
    }

    /// In order: the numbers that need a "too low" to be the lie, those that fit every answer, and
    /// those that need a "too high" to be the lie. A number that was guessed is in none of them.
    pub fn runs(self) -> [Option<Interval>; 3] {
        let strictly_between = |low: i64, high: i64| Interval::new(low + 1, high - 1);
        [
            strictly_between(self.second_floor, self.floor.min(self.ceiling)),
            strictly_between(self.floor, self.ceiling),
            strictly_between(self.floor.max(self.ceiling), self.second_ceiling),
        ]
    }

    /// The numbers that fit every answer.
    pub fn fitting(self) -> Option<Interval> {
        self.runs()[1]
    }

    /// The numbers that are possible only if one answer was the lie.
    pub fn doubtful(self) -> impl Iterator<Item = Interval> {
        let [below, _, above] = self.runs();
        below.into_iter().chain(above)
    }

    /// Every run that is possible, in order.
    pub fn intervals(self) -> impl Iterator<Item = Interval> {
        self.runs().into_iter().flatten()
    }

    pub fn count(self) -> i64 {
        self.intervals().map(Interval::count).sum()
    }

    pub fn contains(self, number: i64) -> bool {
        self.intervals().any(|interval| interval.contains(number))
    }

    /// From the lowest possible number to the highest, gaps included.
    pub fn extent(self) -> Interval {
        Interval::between(self.nth(0), self.nth(self.count() - 1))
    }

    /// The possible number that has `rank` possible numbers below it.
    pub fn nth(self, mut rank: i64) -> i64 {
        for interval in self.intervals() {
            if rank < interval.count() {
                return interval.low() + rank;
            }
            rank -= interval.count();
        }
        self.second_ceiling
    }

    /// Whether the answers contradict each other, so that one of them must be the lie.
    pub fn proves_a_lie(self) -> bool {
        self.fitting().is_none()
    }
}
