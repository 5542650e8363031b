//! The rules: validation, comparison and counting.
//!
//! An entry that is a number in the range becomes a [`Guess`]. It is compared with the secret, and
//! counted. Any other entry is rejected, and costs nothing. [`Round::enter`] does all three.
//!
//! A [`Round`] is one log of what was entered and answered, and everything else is read from it.
//! Nothing here knows the secret, a terminal, a file, a clock or a source of randomness.

mod entry;
mod interval;
mod limits;
mod possible;
#[cfg(test)]
mod tests;
mod turn;

use std::cmp::Ordering;

pub use self::entry::{Entry, Invalid, plain_form};
pub use self::interval::Interval;
pub use self::limits::MAX_ENTRIES;
pub use self::possible::{Honesty, Possible};
pub use self::turn::Turn;

/// What a round is played by. `Settings` checks that the three agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub range: Interval,
    /// The most valid guesses allowed.
    pub limit: Option<usize>,
    /// An entry, outside the range, that gives up.
    pub rogue: Option<i64>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { range: Interval::between(1, 100), limit: None, rogue: None }
    }
}

/// A number that passed validation. Only these are answered and counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess(i64);

impl Guess {
    pub fn validate(number: i64, range: Interval) -> Result<Self, Invalid> {
        if range.contains(number) { Ok(Self(number)) } else { Err(Invalid::Outside(range)) }
    }

    pub fn number(self) -> i64 {
        self.0
    }

    /// The true answer to this guess.
    pub fn compare(self, secret: i64) -> Answer {
        match self.0.cmp(&secret) {
            Ordering::Less => Answer::TooLow,
            Ordering::Greater => Answer::TooHigh,
            Ordering::Equal => Answer::Correct,
        }
    }
}

/// What is said of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    TooLow,
    TooHigh,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfGuesses,
    GaveUp,
}

/// One thing that happened in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guessed(Guess, Answer),
    Rejected(Entry, Invalid),
    /// Holds the rogue value, if that is how the player gave up.
    GaveUp(Option<i64>),
}

/// One round, from the first entry to its ending. Once it has ended, nothing changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    start: Possible,
    log: Vec<LogEntry>,
}

impl Round {
    pub fn new(rules: Rules, honesty: Honesty) -> Self {
        Self { rules, start: Possible::new(rules.range, honesty), log: Vec::new() }
    }

    /// Judges what the player typed. `host` is asked only about a valid guess.
    pub fn enter(&mut self, entry: Entry, host: impl FnOnce(Guess, Possible) -> Answer) {
        if self.is_over() || self.is_full() {
            return;
        }
        let made = match entry.number() {
            Ok(number) if Some(number) == self.rules.rogue => Move::GaveUp(Some(number)),
            number => match number.and_then(|number| Guess::validate(number, self.rules.range)) {
                Ok(guess) => Move::Guessed(guess, host(guess, self.possible())),
                Err(why) => Move::Rejected(self.as_kept(entry), why),
            },
        };
        self.append(made);
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.append(Move::GaveUp(None));
        }
    }

    /// What binary search guesses next: the middle of what is left.
    pub fn next_halving(&self) -> Option<Guess> {
        if self.is_over() {
            return None;
        }
        Guess::validate(self.possible().extent().middle(), self.rules.range).ok()
    }

    /// Plays [`Self::next_halving`] with this answer, unless no number would fit it.
    pub fn answer_halving(&mut self, answer: Answer) -> Result<(), Contradiction> {
        let Some(guess) = self.next_halving() else { return Ok(()) };
        if self.possible().after(guess.0, answer).count() == 0 {
            let higher_than = if answer == Answer::TooLow { guess.0 } else { guess.0 - 1 };
            return Err(Contradiction { higher_than, lower_than: higher_than + 1 });
        }
        self.append(Move::Guessed(guess, answer));
        Ok(())
    }

    /// Takes the last move back, and says whether there was one to take.
    pub fn undo(&mut self) -> bool {
        !self.is_over() && self.log.pop().is_some()
    }

    fn append(&mut self, made: Move) {
        let (tries, possible) = match made {
            Move::Guessed(guess, answer) => {
                (self.tries() + 1, self.possible().after(guess.0, answer))
            }
            Move::Rejected(..) | Move::GaveUp(_) => (self.tries(), self.possible()),
        };
        self.log.push(LogEntry { made, tries, possible });
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub fn last_move(&self) -> Option<&Move> {
        self.log.last().map(|logged| &logged.made)
    }

    /// The number of valid guesses made.
    pub fn tries(&self) -> usize {
        self.log.last().map_or(0, |logged| logged.tries)
    }

    pub fn guesses_left(&self) -> Option<usize> {
        self.rules.limit.map(|limit| limit.saturating_sub(self.tries()))
    }

    pub fn possible(&self) -> Possible {
        self.possible_before(self.log.len())
    }

    fn possible_before(&self, index: usize) -> Possible {
        self.log[..index].last().map_or(self.start, |logged| logged.possible)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.last_move()? {
            Move::Guessed(_, Answer::Correct) => Some(Ending::Won),
            Move::GaveUp(_) => Some(Ending::GaveUp),
            _ => (self.guesses_left() == Some(0)).then_some(Ending::OutOfGuesses),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }
}

/// A line of the log: a move, and how things stood after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub made: Move,
    pub tries: usize,
    possible: Possible,
}

/// An answer that would leave no number: the secret would be above one and below the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub higher_than: i64,
    pub lower_than: i64,
}
