//! Deals exercises from a seed, so that neighbours in a class can't copy each other's answers.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::algorithm::{Algorithm, Level};
use super::exercise::Exercise;
use super::trace::Cell;
use crate::game::GameRng;
use crate::model::{Entry, Interval, Rules};

/// No secret comes twice in this many exercises, if the range has that many to give.
pub const MOST_DISTINCT: usize = 200;
/// A table that reached a higher limit wouldn't fit its sheet.
const HIGHEST_LIMIT_REACHED: i64 = 6;
/// An exercise's answers differ from those of this many before it, if the rules allow.
const NEIGHBOURS: usize = 9;
/// Some rules leave too few patterns of answers, so the search for a new one must stop.
const MOST_DRAWS: usize = 300;
const CORE_PASSES: usize = 5;
const FEWEST_STRETCH_PASSES: usize = 4;

#[derive(Clone, Copy, VariantArray)]
enum Finale {
    Win,
    WinOnTheLast,
    OutOfGuesses,
    GiveUp,
}

pub struct Exercises {
    pub seed: u64,
    algorithm: Algorithm,
    rng: GameRng,
    dealt: Vec<i64>,
    /// The Output column of the last few exercises, oldest first. It settles every other answer.
    recent: VecDeque<Vec<Cell>>,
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
        Self {
            seed,
            algorithm,
            rng,
            dealt: Vec::new(),
            recent: VecDeque::new(),
            finales: Vec::new(),
        }
    }

    pub fn deal(&mut self) -> Exercise {
        if self.dealt.len() == Self::secrets_in(self.algorithm.rules.range).min(MOST_DISTINCT) {
            self.dealt.clear();
        }
        if self.finales.is_empty() {
            self.finales = Finale::VARIANTS.to_vec();
        }
        let finale = self.finales.remove(self.rng.random_range(0..self.finales.len()));

        let mut best = self.draw(finale);
        for _ in 1..MOST_DRAWS {
            let Some(last_seen) = self.last_seen(&best) else { break };
            let other = self.draw(finale);
            if self.last_seen(&other) < Some(last_seen) {
                best = other;
            }
        }
        self.dealt.push(best.secret);
        if self.recent.len() == NEIGHBOURS {
            self.recent.pop_front();
        }
        self.recent.push_back(best.outputs());
        best
    }

    /// Where these answers stand among the recent ones. `None`, which sorts first, if they are new.
    fn last_seen(&self, exercise: &Exercise) -> Option<usize> {
        let outputs = exercise.outputs();
        self.recent.iter().rposition(|recent| *recent == outputs)
    }

    /// Only the stretch level heeds the finale.
    fn draw(&mut self, finale: Finale) -> Exercise {
        let secret = self.new_secret();
        let mut entries = match self.algorithm.level {
            Level::Basic => {
                let count = self.rng.random_range(2..=4);
                self.misses(secret, count)
            }
            Level::Core => {
                let count = self.rng.random_range(2..=3);
                let misses = self.misses(secret, count);
                self.padded(misses, CORE_PASSES - 1)
            }
            Level::Stretch => self.with_a_boundary(secret, finale),
        };
        // If the program has stopped by then, this is left over.
        entries.push(secret);
        let entries = entries.iter().map(|number| Entry::new(&number.to_string()));
        Exercise::new(self.algorithm, secret, entries)
    }

    /// Puts in numbers from outside the range, until there are this many entries.
    fn padded(&mut self, mut entries: Vec<i64>, count: usize) -> Vec<i64> {
        let Rules { range, rogue, .. } = self.algorithm.rules;
        while entries.len() < count {
            let beyond = self.rng.random_range(1..=20_i64);
            let outside =
                if self.rng.random() { range.low() - beyond } else { range.high() + beyond };
            // The rogue value would end the exercise there.
            if rogue != Some(outside) && !entries.contains(&outside) {
                entries.insert(self.rng.random_range(0..=entries.len()), outside);
            }
        }
        entries
    }

    fn with_a_boundary(&mut self, secret: i64, finale: Finale) -> Vec<i64> {
        let Rules { range, limit, rogue } = self.algorithm.rules;
        let fewest_passes = limit.unwrap_or(usize::MAX).min(FEWEST_STRETCH_PASSES);
        let limit = limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(i64::MAX);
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
        let mut entries = self.padded(entries, fewest_passes - 1);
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
        loop {
            let secret = self.rng.random_range(range.low() + 1..range.high());
            if !self.dealt.contains(&secret) {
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
