//! Who answers the player's guesses.

use std::cmp::Ordering;

use rand::RngExt;

use super::mode::Mode;
use crate::coach::{halvings, ratio};
use crate::model::{Answer, Guess, Interval, Possible};

/// Named, unlike `StdRng`, so that a seed means the same on every machine and in every release.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

/// The computer's side of a round in which the player guesses.
pub enum Host {
    Honest { secret: i64 },
    Dodger { rng: GameRng },
    Liar { secret: i64, rng: GameRng, odds: u32, has_lied: bool },
}

impl Host {
    /// `None` where it is the player who answers.
    pub fn of(mode: Mode, secret: i64, range: Interval, rng: GameRng) -> Option<Self> {
        match mode {
            Mode::Classic => Some(Self::Honest { secret }),
            Mode::Reverse => None,
            Mode::Dodger => Some(Self::Dodger { rng }),
            Mode::Liar => Some(Self::Liar { secret, rng, odds: lie_odds(range), has_lied: false }),
        }
    }

    pub fn answer(&mut self, guess: Guess, possible: Possible) -> Answer {
        match self {
            Self::Honest { secret } => guess.compare(*secret),
            Self::Dodger { rng } => dodge(guess, possible, rng),
            Self::Liar { secret, rng, odds, has_lied } => {
                let truth = guess.compare(*secret);
                if truth == Answer::Correct || *has_lied || !rng.random_ratio(2, *odds) {
                    return truth;
                }
                *has_lied = true;
                if truth == Answer::TooLow { Answer::TooHigh } else { Answer::TooLow }
            }
        }
    }

    /// The chance that a wrong guess draws the lie, for as long as it hasn't been told.
    pub fn lie_chance(&self) -> f64 {
        match *self {
            Self::Honest { .. } | Self::Dodger { .. } => 0.0,
            Self::Liar { odds, .. } => ratio(2, odds.into()),
        }
    }

    /// The number that the host is thinking of, if it chose one.
    pub fn secret(&self) -> Option<i64> {
        match *self {
            Self::Honest { secret } | Self::Liar { secret, .. } => Some(secret),
            Self::Dodger { .. } => None,
        }
    }
}

/// Whichever answer keeps more numbers possible.
fn dodge(guess: Guess, possible: Possible, rng: &mut GameRng) -> Answer {
    let left_after = |answer| possible.after(guess.number(), answer).count();
    let if_low = left_after(Answer::TooLow);
    let if_high = left_after(Answer::TooHigh);
    match if_low.cmp(&if_high) {
        Ordering::Equal if if_low == 0 => Answer::Correct,
        Ordering::Equal if rng.random() => Answer::TooLow,
        Ordering::Greater => Answer::TooLow,
        Ordering::Less | Ordering::Equal => Answer::TooHigh,
    }
}

/// Each wrong guess draws the lie with a chance of 2 in this. A constant chance can't be
/// predicted, and scaling it to the length of a round makes the lie come in most of them.
fn lie_odds(range: Interval) -> u32 {
    halvings(range.count()).max(3)
}
