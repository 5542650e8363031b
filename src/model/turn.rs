//! A round's log, read as turns.

use super::{Answer, Guess, Move, Possible, Round};

/// A valid guess and what it taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from 1.
    pub number: usize,
    pub guess: Guess,
    pub answer: Answer,
    pub before: Possible,
    pub after: Possible,
}

impl Turn {
    /// Whether this is the answer that made the answers contradict each other.
    pub fn exposes_the_lie(&self) -> bool {
        self.after.proves_a_lie() && !self.before.proves_a_lie()
    }

    /// Whether earlier answers had already said all that this one did.
    pub fn taught_nothing(&self) -> bool {
        self.answer != Answer::Correct && self.before.runs() == self.after.runs()
    }
}

impl Round {
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.log.len()).filter_map(|index| self.turn_at(index))
    }

    /// The turn with this number, found without walking the log.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        self.turn_at(self.log.partition_point(|logged| logged.tries < number))
            .filter(|turn| turn.number == number)
    }

    /// The first turn after which `is_settled` holds. Once it holds, it must go on holding.
    pub fn first_turn_with(&self, is_settled: impl Fn(Possible) -> bool) -> Option<Turn> {
        self.turn_at(self.log.partition_point(|logged| !is_settled(logged.possible)))
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turn(self.tries())
    }

    fn turn_at(&self, index: usize) -> Option<Turn> {
        let logged = self.log.get(index)?;
        let Move::Guessed(guess, answer) = logged.made else { return None };
        let before = self.possible_before(index);
        Some(Turn { number: logged.tries, guess, answer, before, after: logged.possible })
    }
}
