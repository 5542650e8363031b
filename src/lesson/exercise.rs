//! Dry runs to set: a secret and some entries, given by a teacher or dealt from a seed.

use rand::{RngExt, SeedableRng};

use super::algorithm::{Algorithm, Mistake};
use super::trace::{Column, Trace};
use crate::game::host::GameRng;
use crate::game::host::Guesser;
use crate::model::{Entry, Honesty, Interval, Round, Rules};
use crate::text::format::Notation;

/// No secret comes twice in this many exercises, if the range has that many to give.
pub const MOST_DISTINCT: usize = 200;
/// The wrong guesses in a dealt exercise, unless the range is too small for so many.
const MISSES: i64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub secret: i64,
    pub round: Round,
    pub algorithm: Algorithm,
}

impl Exercise {
    /// Plays the entries until the program stops. Any after that are ignored.
    pub fn new(
        algorithm: Algorithm,
        secret: i64,
        mut entries: impl Iterator<Item = Entry>,
    ) -> Self {
        // A counter that is reset on every pass never gets past 1.
        let resets = algorithm.mistake == Some(Mistake::ResetInLoop);
        let limit = algorithm.rules.limit.filter(|&limit| !resets || limit == 1);
        let mut round = Round::new(Rules { limit, ..algorithm.rules }, Honesty::Truthful);
        while !round.is_over()
            && let Some(entry) = entries.next()
        {
            round.enter(entry, |guess, _| guess.compare(secret));
        }
        Self { secret, round, algorithm }
    }

    pub fn trace(&self) -> Trace<'_> {
        let (round, algorithm) = (&self.round, self.algorithm);
        Trace { round, algorithm, guesser: Guesser::Player, secret: Some(self.secret) }
    }

    pub fn inputs(&self) -> String {
        let input = |pass| self.trace().cell(pass, Column::Guess).text(Notation::Plain);
        format!("The inputs are {}.", (1..=self.passes()).map(input).collect::<Vec<_>>().join(", "))
    }

    pub fn passes(&self) -> usize {
        self.round.log().len()
    }
}

/// Deals exercises that all have both hints, one entry outside the range, and a win.
///
/// What is drawn here, and in which order, is what a seed means. It must not change.
pub struct Exercises {
    rules: Rules,
    rng: GameRng,
    dealt: Vec<i64>,
}

impl Exercises {
    /// How many secrets have a number on each side, as both hints need.
    pub fn secrets_in(range: Interval) -> usize {
        usize::try_from(range.count() - 2).unwrap_or(0)
    }

    /// A range that is too small for an exercise is replaced by the usual one.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let rules = if Self::secrets_in(rules.range) == 0 { Rules::default() } else { rules };
        Self { rules, rng: GameRng::seed_from_u64(seed), dealt: Vec::new() }
    }

    pub fn deal(&mut self) -> Exercise {
        let (range, secret) = (self.rules.range, self.new_secret());
        let misses = MISSES.min(range.count() - 1);
        let (room_below, room_above) = (secret - range.low(), range.high() - secret);
        let too_low =
            self.rng.random_range((misses - room_above).max(1)..=room_below.min(misses - 1));

        let mut below = self.closing_in(too_low, room_below);
        let mut above = self.closing_in(misses - too_low, room_above);
        let mut entries = Vec::new();
        while !(below.is_empty() && above.is_empty()) {
            let is_low = above.is_empty() || (!below.is_empty() && self.rng.random());
            let offset = if is_low { below.pop().map(|distance| -distance) } else { above.pop() };
            entries.extend(offset.map(|offset| secret + offset));
        }
        let beyond = self.rng.random_range(1..=20_i64);
        let (edge, away) = if self.rng.random() { (range.low(), -1) } else { (range.high(), 1) };
        let outside = edge + away * beyond;
        // The rogue value would end the exercise there.
        let outside = if self.rules.rogue == Some(outside) { outside + away } else { outside };
        entries.insert(self.rng.random_range(0..=entries.len()), outside);
        entries.push(secret);

        let entries = entries.iter().map(|number| Entry::new(&number.to_string()));
        Exercise::new(Algorithm::new(self.rules), secret, entries)
    }

    fn new_secret(&mut self) -> i64 {
        let range = self.rules.range;
        if self.dealt.len() == Self::secrets_in(range).min(MOST_DISTINCT) {
            self.dealt.clear();
        }
        loop {
            let secret = self.rng.random_range(range.low() + 1..range.high());
            if !self.dealt.contains(&secret) {
                self.dealt.push(secret);
                return secret;
            }
        }
    }

    /// Different distances from the secret, to be popped from the farthest, as a player closes in.
    fn closing_in(&mut self, count: i64, room: i64) -> Vec<i64> {
        let mut nearer = 0;
        let next = |still_to_come| {
            nearer = self.rng.random_range(nearer + 1..=room - still_to_come);
            nearer
        };
        (0..count).rev().map(next).collect()
    }
}
