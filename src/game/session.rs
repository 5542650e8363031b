//! A sitting of rounds: the one layer through which both front ends play.
//!
//! The host lives here and nowhere else, so a front end can't read a secret before it is revealed.

#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use rand::{RngExt, SeedableRng};

use crate::coach::review::{Review, Tip};
use crate::game::host::{GameRng, Host};
use crate::game::mode::{Mode, Profile, View};
use crate::game::settings::Settings;
use crate::lesson::trace::Trace;
use crate::model::{Answer, Contradiction, Ending, Entry, Guess, Round, Turn};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player's guess.
    Guessing,
    /// The player's answer to the computer's guess.
    Answering(Guess),
    Over(Ending),
}

pub struct Session {
    /// Deals every round. Nothing else draws from it, so how one round is played can't change the
    /// next one's secret.
    dealer: GameRng,
    settings: Settings,
    round: Round,
    host: Option<Box<dyn Host>>,
    /// The numbers of the turns for which a tip was given.
    tipped: Vec<usize>,
    review: OnceCell<Review>,
}

impl Session {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::deal(settings, GameRng::seed_from_u64(seed))
    }

    /// What is drawn here, and in which order, is what a seed means. It must not change.
    fn deal(settings: Settings, mut dealer: GameRng) -> Self {
        let Settings { mode, rules, secret } = settings;
        let drawn = dealer.random_range(rules.range.low()..=rules.range.high());
        let host_rng = GameRng::seed_from_u64(dealer.random());
        Self {
            dealer,
            settings,
            round: Round::new(rules, mode.profile().honesty),
            host: mode.host(secret.unwrap_or(drawn), rules.range, host_rng),
            tipped: Vec::new(),
            review: OnceCell::new(),
        }
    }

    pub fn start(&mut self, settings: Settings) {
        *self = Self::deal(settings, self.dealer.clone());
    }

    /// Starts a round with the same settings and a new number.
    pub fn replay(&mut self) {
        self.start(Settings { secret: None, ..self.settings });
    }

    pub fn enter(&mut self, entry: Entry) {
        if let Some(host) = &mut self.host {
            self.round.enter(entry, |guess, possible| host.answer(guess, possible));
        }
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        if self.host.is_some() { Ok(()) } else { self.round.answer_halving(answer) }
    }

    /// Takes back the player's last answer, and says whether there was one. A guess stays made.
    pub fn undo(&mut self) -> bool {
        self.host.is_none() && self.round.undo()
    }

    pub fn give_up(&mut self) {
        self.round.give_up();
    }

    /// Gives a tip if it is the player's turn to guess. Asking twice for one turn counts once.
    pub fn tip(&mut self) -> Option<Tip> {
        if self.phase() != Phase::Guessing {
            return None;
        }
        let turn = self.round.tries() + 1;
        if self.tipped.last() != Some(&turn) {
            self.tipped.push(turn);
        }
        Some(Tip::of(self.round.possible()))
    }

    pub fn mode(&self) -> Mode {
        self.settings.mode
    }

    pub fn profile(&self) -> &'static Profile {
        self.mode().profile()
    }

    pub fn has_view(&self, view: View) -> bool {
        self.profile().views.contains(&view)
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn phase(&self) -> Phase {
        match (self.round.ending(), &self.host) {
            (Some(ending), _) => Phase::Over(ending),
            (None, Some(_)) => Phase::Guessing,
            (None, None) => self.round.next_halving().map_or(Phase::Guessing, Phase::Answering),
        }
    }

    pub fn secret_was_chosen(&self) -> bool {
        self.settings.secret.is_some()
    }

    /// The number, once the round is over. Without a secret, only the answers can settle one.
    pub fn revealed(&self) -> Option<i64> {
        self.round.ending()?;
        let possible = self.round.possible();
        let settled = (possible.count() == 1).then(|| possible.nth(0));
        self.host.as_ref().and_then(|host| host.secret()).or(settled)
    }

    /// Whether this turn's answer is known to be false, which it can be only after the round.
    pub fn was_lie(&self, turn: &Turn) -> bool {
        self.revealed().is_some_and(|secret| turn.guess.compare(secret) != turn.answer)
    }

    pub fn trace(&self) -> Trace<'_> {
        Trace { round: &self.round, guesser: self.profile().guesser, secret: self.revealed() }
    }

    /// The review, once the round is over, in a mode that has one.
    pub fn review(&self) -> Option<&Review> {
        let make = || Review::of(&self.round, self.profile().metric, self.revealed(), &self.tipped);
        (self.round.is_over() && self.has_view(View::Review)).then(|| self.review.get_or_init(make))
    }
}
