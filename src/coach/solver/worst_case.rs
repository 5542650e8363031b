//! Best play against the worst case, with or without a lie still to come.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::{halvings, reach};
use crate::model::{Answer, Honesty, Interval, Possible};

/// The largest range for which the search with a lie is offered.
pub const MOST_NUMBERS_WITH_A_LIE: i64 = 1000;

/// Remembers the positions that it has settled, so one solver should serve a whole review.
#[derive(Default)]
pub struct Solver {
    settled: HashMap<(Position, u32), Option<i64>>,
}

impl Solver {
    /// The fewest guesses that win from here whatever the answers.
    pub fn needed(&mut self, possible: Possible) -> u32 {
        let position = Position::of(possible);
        let mut guesses = halvings(position.count());
        while !self.can_win(position, guesses) {
            guesses += 1;
        }
        guesses
    }

    /// The turns that `guess` gives away: 0 or 1.
    pub fn cost(&mut self, possible: Possible, guess: i64) -> u32 {
        let spare = self.needed(possible).saturating_sub(1);
        let mut is_easy = |answer| self.can_win(Position::of(possible.after(guess, answer)), spare);
        u32::from(!(is_easy(Answer::TooLow) && is_easy(Answer::TooHigh)))
    }

    /// The interval in which every number that is still possible gives nothing away.
    pub fn best_guesses(&mut self, possible: Possible) -> Interval {
        let position = Position::of(possible);
        let spare = self.needed(possible).saturating_sub(1);
        let first = first_rank(position, |rank| self.can_win(position.too_low(rank), spare));
        let beyond = first_rank(position, |rank| !self.can_win(position.too_high(rank), spare));
        Interval::between(possible.nth(first), possible.nth(beyond - 1))
    }

    /// One guess that gives nothing away: the middle, unless a lie may still come.
    pub fn best_guess(&mut self, possible: Possible) -> i64 {
        let position = Position::of(possible);
        let needed = self.needed(possible);
        let searched = (position.fitting > 0).then(|| self.winning_rank(position, needed));
        possible.nth(searched.flatten().unwrap_or((position.count() - 1) / 2))
    }

    fn can_win(&mut self, position: Position, guesses: u32) -> bool {
        position.count() <= reach(guesses)
            && (position.fitting == 0 || self.winning_rank(position, guesses).is_some())
    }

    fn winning_rank(&mut self, position: Position, guesses: u32) -> Option<i64> {
        if let Some(&rank) = self.settled.get(&(position, guesses)) {
            return rank;
        }
        let rank = self.search(position, guesses - 1);
        self.settled.insert((position, guesses), rank);
        rank
    }

    /// As the guess rises, "too low" only gets easier to finish and "too high" only harder. So
    /// walk away from whichever answer is too hard, until both are easy or the other one fails.
    fn search(&mut self, position: Position, spare: u32) -> Option<i64> {
        let mut rank = position.even_split(spare);
        let mut last_step = 0;
        while (0..position.count()).contains(&rank) {
            let low_is_easy = self.can_win(position.too_low(rank), spare);
            let high_is_easy = self.can_win(position.too_high(rank), spare);
            let step = match (low_is_easy, high_is_easy) {
                (true, true) => return Some(rank),
                (false, true) if last_step >= 0 => 1,
                (true, false) if last_step <= 0 => -1,
                _ => break,
            };
            rank += step;
            last_step = step;
        }
        None
    }
}

/// The possible numbers as three counts. A guess is named by its rank among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Position {
    below: i64,
    /// The numbers that fit every answer, so that a lie may still come. The doubtful ones on either
    /// side have had it.
    fitting: i64,
    above: i64,
}

impl Position {
    fn of(possible: Possible) -> Self {
        let [below, fitting, above] = possible.runs().map(|run| run.map_or(0, Interval::count));
        match possible.honesty() {
            Honesty::Truthful => Self::lie_spent(fitting),
            Honesty::MayLieOnce => Self { below, fitting, above },
        }
    }

    fn lie_spent(count: i64) -> Self {
        Self { below: count, fitting: 0, above: 0 }
    }

    fn count(self) -> i64 {
        self.below + self.fitting + self.above
    }

    fn too_low(self, rank: i64) -> Self {
        let Self { below, fitting, above } = self;
        if rank < below {
            Self { below: below - rank - 1, fitting, above }
        } else if rank < below + fitting {
            Self { below: rank - below, fitting: below + fitting - rank - 1, above }
        } else {
            Self::lie_spent(fitting + self.count() - rank - 1)
        }
    }

    fn too_high(self, rank: i64) -> Self {
        self.mirrored().too_low(self.count() - rank - 1).mirrored()
    }

    fn mirrored(self) -> Self {
        Self { below: self.above, fitting: self.fitting, above: self.below }
    }

    /// Where the two answers leave about the same work. This only picks where the search starts:
    /// any rank gives the same result, and this one gives it soonest.
    fn even_split(self, spare: u32) -> i64 {
        // A fitting number takes one place in the search tree, and one more for each lie that can
        // be told on the way to it. That is about two fewer than the spare guesses.
        let fitting_weight = (i64::from(spare) - 2).max(2);
        let weight = |left: Self| left.below + left.above + left.fitting * fitting_weight;
        let tips_over = |rank| weight(self.too_high(rank + 1)) >= weight(self.too_low(rank));
        first_rank(self, |rank| rank + 1 == self.count() || tips_over(rank))
    }
}

/// Binary search for the lowest rank that passes `test`, or the count if none does.
fn first_rank(position: Position, mut test: impl FnMut(i64) -> bool) -> i64 {
    let (mut low, mut high) = (0, position.count());
    while low < high {
        let middle = i64::midpoint(low, high);
        if test(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
