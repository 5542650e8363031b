//! Who answers the player's guesses.

use std::cmp::Ordering;

use rand::RngExt;

use crate::coach::Metric;
use crate::coach::solver::{average, halvings, ratio, worst_case};
use crate::model::{Answer, Guess, Honesty, Interval, Possible};

/// Named, unlike `StdRng`, so that a seed means the same on every machine and in every release.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Computer,
}

/// All that a mode's rules depend on. They are read from here, so none can disagree with the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKind {
    Honest,
    /// The player answers, and the computer guesses.
    Player,
    Dodger,
    Liar,
}

impl HostKind {
    /// Who answers the guesses, unless the player does.
    pub fn build(self, secret: i64, range: Interval, rng: GameRng) -> Option<Box<dyn Host>> {
        match self {
            Self::Honest => Some(Box::new(Honest { secret })),
            Self::Player => None,
            Self::Dodger => Some(Box::new(Dodger { rng })),
            Self::Liar => {
                Some(Box::new(Liar { secret, rng, odds: lie_odds(range), has_lied: false }))
            }
        }
    }

    pub fn guesser(self) -> Guesser {
        if self == Self::Player { Guesser::Computer } else { Guesser::Player }
    }

    pub fn honesty(self) -> Honesty {
        if self == Self::Liar { Honesty::MayLieOnce } else { Honesty::Truthful }
    }

    pub fn has_secret(self) -> bool {
        matches!(self, Self::Honest | Self::Liar)
    }

    pub fn metric(self) -> Metric {
        match self {
            Self::Honest | Self::Player => Metric::Average,
            Self::Dodger | Self::Liar => Metric::WorstCase,
        }
    }

    pub fn most_numbers(self) -> Option<i64> {
        (self.honesty() == Honesty::MayLieOnce).then_some(worst_case::MOST_NUMBERS_WITH_A_LIE)
    }

    pub fn par(self, range: Interval) -> f64 {
        self.metric().par(range, self.honesty())
    }

    /// Out of as many rounds as the range has numbers, how many perfect play wins on its first
    /// try, its second, and so on. Against the liar that depends on when it lies.
    pub fn perfect_wins(self, range: Interval) -> Option<Vec<i64>> {
        let count = range.count();
        match self {
            Self::Honest | Self::Player => Some(average::found_per_try(count).collect()),
            Self::Dodger => Some((1..halvings(count)).map(|_| 0).chain([count]).collect()),
            Self::Liar => None,
        }
    }
}

pub trait Host {
    fn answer(&mut self, guess: Guess, possible: Possible) -> Answer;

    /// The number that the host is thinking of, if it chose one.
    fn secret(&self) -> Option<i64>;
}

/// Holds a secret and tells the truth.
struct Honest {
    secret: i64,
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
struct Dodger {
    rng: GameRng,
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
struct Liar {
    secret: i64,
    rng: GameRng,
    odds: u32,
    has_lied: bool,
}

/// Each wrong guess draws the lie with a chance of 2 in this. A constant chance can't be
/// predicted, and scaling it to the length of a round makes the lie come in most of them.
fn lie_odds(range: Interval) -> u32 {
    halvings(range.count()).max(3)
}

pub fn lie_chance(range: Interval) -> f64 {
    ratio(2, lie_odds(range).into())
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
