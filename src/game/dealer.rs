//! The run of numbers that a seed deals.

use rand::{RngExt, SeedableRng};

use super::host::GameRng;
use crate::model::Interval;

/// Stays on one deal until it is told to move on. Nothing else draws from its generator, so how one
/// round is played can't change the next one's secret.
#[derive(Clone)]
pub struct Dealer {
    /// As it stands before the current deal.
    rng: GameRng,
    /// The current deal's place in the run, from 1.
    pub number: usize,
}

/// A round's number, and the randomness that its host may use.
pub struct Deal {
    pub secret: i64,
    pub host_rng: GameRng,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { rng: GameRng::seed_from_u64(seed), number: 1 }
    }

    /// The current deal, as often as it is asked for.
    pub fn current(&self, range: Interval) -> Deal {
        draw(&mut self.rng.clone(), range)
    }

    /// Uses up the current deal, which was played on this range.
    pub fn move_on(&mut self, range: Interval) {
        draw(&mut self.rng, range);
        self.number += 1;
    }
}

/// What is drawn here, and in which order, is what a seed means. It must not change.
fn draw(rng: &mut GameRng, range: Interval) -> Deal {
    let secret = rng.random_range(range.low()..=range.high());
    Deal { secret, host_rng: GameRng::seed_from_u64(rng.random()) }
}
