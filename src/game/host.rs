//! Who answers the player's guesses.

use std::cmp::Ordering;

use rand::RngExt;

use crate::coach::solver::halvings;
use crate::model::{Answer, Guess, Interval, Possible};

/// Named, unlike `StdRng`, so that a seed means the same on every machine and in every release.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

pub trait Host {
    fn answer(&mut self, guess: Guess, possible: Possible) -> Answer;

    /// The number that the host is thinking of, if it chose one.
    fn secret(&self) -> Option<i64>;
}

/// Holds a secret and tells the truth.
pub struct Honest {
    pub secret: i64,
}

impl Host for Honest {
    fn answer(&mut self, guess: Guess, _: Possible) -> Answer {
        guess.compare(self.secret)
    }

    fn secret(&self) -> Option<i64> {
        Some(self.secret)
    }
}

/// Picks no number, and gives whichever answer keeps more numbers possible.
pub struct Dodger {
    pub rng: GameRng,
}

impl Host for Dodger {
    fn answer(&mut self, guess: Guess, possible: Possible) -> Answer {
        let left_after = |answer| possible.after(guess.number(), answer).count();
        let (if_low, if_high) = (left_after(Answer::TooLow), left_after(Answer::TooHigh));
        match if_low.cmp(&if_high) {
            Ordering::Equal if if_low == 0 => Answer::Correct,
            Ordering::Equal if self.rng.random() => Answer::TooLow,
            Ordering::Greater => Answer::TooLow,
            Ordering::Less | Ordering::Equal => Answer::TooHigh,
        }
    }

    fn secret(&self) -> Option<i64> {
        None
    }
}

/// Holds a secret, and may give one false "too high" or "too low".
pub struct Liar {
    secret: i64,
    rng: GameRng,
    /// Each wrong guess draws the lie with a chance of 2 in this. A constant chance can't be
    /// predicted, and scaling it to the length of a round makes the lie come in most of them.
    odds: u32,
    has_lied: bool,
}

impl Liar {
    pub fn new(secret: i64, range: Interval, rng: GameRng) -> Self {
        Self { secret, rng, odds: halvings(range.count()).max(3), has_lied: false }
    }
}

impl Host for Liar {
    fn answer(&mut self, guess: Guess, _: Possible) -> Answer {
        let truth = guess.compare(self.secret);
        if truth == Answer::Correct || self.has_lied || !self.rng.random_ratio(2, self.odds) {
            return truth;
        }
        self.has_lied = true;
        if truth == Answer::TooLow { Answer::TooHigh } else { Answer::TooLow }
    }

    fn secret(&self) -> Option<i64> {
        Some(self.secret)
    }
}
