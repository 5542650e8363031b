//! Deals exercises from a seed. What is drawn here, and in which order, is what a seed means at
//! each level. It must not change.

use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::algorithm::{Algorithm, Level};
use super::exercise::Exercise;
use crate::game::GameRng;
use crate::model::{Entry, Interval, Rules};

/// No secret comes twice in this many exercises, if the range has that many to give.
pub const MOST_DISTINCT: usize = 200;
/// A table that reached a higher limit wouldn't fit its sheet.
const HIGHEST_LIMIT_REACHED: i64 = 6;

#[derive(Clone, Copy, VariantArray)]
enum Finale {
    Win,
    WinOnTheLast,
    OutOfGuesses,
    GiveUp,
}

pub struct Exercises {
    algorithm: Algorithm,
    rng: GameRng,
    dealt: Vec<i64>,
    /// Drawn like cards, so that every four stretch exercises end in all four ways.
    finales: Vec<Finale>,
}

impl Exercises {
    /// How many secrets have a number on each side, as both hints need.
    pub fn secrets_in(range: Interval) -> usize {
        usize::try_from(range.count() - 2).unwrap_or(0)
    }

    /// A range that is too small for an exercise is replaced by the usual one.
    pub fn new(mut algorithm: Algorithm, seed: u64) -> Self {
        if Self::secrets_in(algorithm.rules.range) == 0 {
            algorithm = Algorithm::at_level(Rules::default(), algorithm.level);
        }
        let rng = GameRng::seed_from_u64(seed);
        Self { algorithm, rng, dealt: Vec::new(), finales: Vec::new() }
    }

    pub fn deal(&mut self) -> Exercise {
        let secret = self.new_secret();
        let mut entries = match self.algorithm.level {
            Level::Basic => {
                let count = self.rng.random_range(2..=4);
                self.misses(secret, count)
            }
            Level::Core => self.with_one_invalid(secret),
            Level::Stretch => self.with_a_boundary(secret),
        };
        // If the program has stopped by then, this is left over.
        entries.push(secret);
        let entries = entries.iter().map(|number| Entry::new(&number.to_string()));
        Exercise::new(self.algorithm, secret, entries)
    }

    fn with_one_invalid(&mut self, secret: i64) -> Vec<i64> {
        let mut entries = self.misses(secret, 3);
        let beyond = self.rng.random_range(1..=20_i64);
        let range = self.algorithm.rules.range;
        let (edge, away) = if self.rng.random() { (range.low(), -1) } else { (range.high(), 1) };
        let outside = edge + away * beyond;
        // The rogue value would end the exercise there.
        let is_rogue = self.algorithm.rules.rogue == Some(outside);
        let place = self.rng.random_range(0..=entries.len());
        entries.insert(place, if is_rogue { outside + away } else { outside });
        entries
    }

    fn with_a_boundary(&mut self, secret: i64) -> Vec<i64> {
        let Rules { range, limit, rogue } = self.algorithm.rules;
        let limit = limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(i64::MAX);
        if self.finales.is_empty() {
            self.finales = Finale::VARIANTS.to_vec();
        }
        let finale = self.finales.remove(self.rng.random_range(0..self.finales.len()));
        let count = match finale {
            Finale::Win => self.rng.random_range(1..=2).min(limit - 2),
            Finale::GiveUp => self.rng.random_range(1..=3).min(limit - 1),
            Finale::WinOnTheLast => limit - 1,
            Finale::OutOfGuesses => limit,
        };
        let mut entries = self.misses(secret, count.clamp(0, HIGHEST_LIMIT_REACHED));
        // The boundary is an end of the range, or else the first number beyond one.
        if let Some(first) = entries.first_mut().filter(|_| self.rng.random()) {
            *first = if *first < secret { range.low() } else { range.high() };
        } else {
            let beyond = range.high() + 1;
            let beyond = if rogue == Some(beyond) { range.low() - 1 } else { beyond };
            entries.insert(self.rng.random_range(0..entries.len().max(1)), beyond);
        }
        entries.extend(rogue.filter(|_| matches!(finale, Finale::GiveUp)));
        entries
    }

    /// Wrong guesses that close in on the secret, from both sides if there are several.
    fn misses(&mut self, secret: i64, count: i64) -> Vec<i64> {
        let range = self.algorithm.rules.range;
        let room_below = secret - range.low();
        let room_above = range.high() - secret;
        let count = count.min(range.count() - 1);
        let fewest = i64::from(count > 1);
        let splits = (count - room_above).max(fewest)..=room_below.min(count - fewest);
        let too_low = self.rng.random_range(splits);
        let mut below = self.closing_in(too_low, room_below);
        let mut above = self.closing_in(count - too_low, room_above);
        let mut entries = Vec::new();
        while !(below.is_empty() && above.is_empty()) {
            let is_low = above.is_empty() || (!below.is_empty() && self.rng.random());
            let offset = if is_low { below.pop().map(|distance| -distance) } else { above.pop() };
            entries.extend(offset.map(|offset| secret + offset));
        }
        entries
    }

    fn new_secret(&mut self) -> i64 {
        let range = self.algorithm.rules.range;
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
