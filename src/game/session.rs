//! A sitting of rounds: the one layer through which both front ends play.

#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use super::daily::{Attempt, Daily};
use super::dealer::Dealer;
use super::host::Host;
use super::mode::{Choice, Guesser, Mode, Profile, View};
use super::settings::Settings;
use crate::coach::{Metric, Review, Stars, Tip};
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

/// The round in play, with its settings and its host, and the dealer of those that follow.
///
/// The host lives here and nowhere else, so a front end can't read a secret before it is revealed.
pub struct Session {
    dealer: Dealer,
    /// Without their secret, which only the host keeps.
    settings: Settings,
    is_secret_chosen: bool,
    round: Round,
    host: Option<Host>,
    /// The numbers of the turns for which a tip was given.
    tipped: Vec<usize>,
    /// Each of these may take a search.
    par: OnceCell<f64>,
    review: OnceCell<Review>,
}

impl Session {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::deal(settings, Dealer::new(seed))
    }

    fn deal(settings: Settings, dealer: Dealer) -> Self {
        let Settings { mode, rules, secret, daily } = settings;
        let deal = match daily {
            Some(daily) => Dealer::new(daily.seed()).current(rules.range),
            None => dealer.current(rules.range),
        };
        Self {
            dealer,
            settings: Settings { secret: None, ..settings },
            is_secret_chosen: secret.is_some(),
            round: Round::new(rules, mode.honesty()),
            host: Host::of(mode, secret.unwrap_or(deal.secret), rules.range, deal.host_rng),
            tipped: Vec::new(),
            par: OnceCell::new(),
            review: OnceCell::new(),
        }
    }

    /// A round that is still untouched uses up no deal, so a class stays on the same numbers. Nor
    /// does a daily, which its date deals.
    pub fn start(&mut self, settings: Settings) {
        if !self.is_untouched() && self.settings.daily.is_none() {
            self.dealer.move_on(self.settings.rules.range);
        }
        *self = Self::deal(settings, self.dealer.clone());
    }

    /// Starts a round with the same settings, and a new number unless it is the daily.
    pub fn replay(&mut self) {
        let daily = self.settings.daily.map(|daily| Daily { attempt: Attempt::Replay, ..daily });
        self.start(Settings { daily, ..self.settings });
    }

    /// Plays a daily's guesses again, which gives the same answers as it did then.
    pub fn resume(&mut self, daily: Daily, guesses: &[i64], tipped: Vec<usize>) {
        self.start(Settings::of_daily(daily));
        for guess in guesses {
            self.enter(Entry::new(&guess.to_string()));
        }
        self.tipped = tipped;
        if self.round.is_won() {
            // Like a guess, a tip that came after the win is no part of the round.
            self.tipped.retain(|&turn| turn <= self.round.tries());
        }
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
        let lie_chance = self.host.as_ref().map_or(0.0, Host::lie_chance);
        Some(Tip::of(&self.round, self.mode().metric(), lie_chance))
    }

    /// They never hold a secret.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn is_secret_chosen(&self) -> bool {
        self.is_secret_chosen
    }

    /// `None` unless the round is a daily.
    pub fn daily_attempt(&self) -> Option<Attempt> {
        self.settings.daily.map(|daily| daily.attempt)
    }

    /// The round's place in the run of numbers that the seed deals, from 1.
    pub fn round_number(&self) -> usize {
        self.dealer.number
    }

    pub fn tipped(&self) -> &[usize] {
        &self.tipped
    }

    /// Whether the round has had no guess, and hasn't been given up.
    pub fn is_untouched(&self) -> bool {
        self.round.tries() == 0 && !self.round.is_over()
    }

    /// Whether nothing at all has happened in the round, not even a tip.
    pub fn is_fresh(&self) -> bool {
        self.is_untouched() && self.tipped.is_empty()
    }

    /// Whether giving up now would lose a day's first daily.
    pub fn is_daily_at_stake(&self) -> bool {
        self.daily_attempt() == Some(Attempt::First) && !self.round.is_over()
    }

    /// Whether leaving now would count as giving up. The day's first daily waits for its player.
    pub fn is_lost_by_leaving(&self) -> bool {
        let waits = self.daily_attempt() == Some(Attempt::First);
        self.round.tries() > 0 && !self.round.is_over() && !waits
    }

    pub fn mode(&self) -> Mode {
        self.settings.mode
    }

    pub fn choice(&self) -> Choice {
        if self.settings.daily.is_some() { Choice::Daily } else { Choice::Mode(self.mode()) }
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

    /// The number, once the round is over. Without a secret, only the answers can settle one.
    pub fn revealed(&self) -> Option<i64> {
        self.round.ending()?;
        let possible = self.round.possible();
        let settled = (possible.count() == 1).then(|| possible.nth(0));
        self.host.as_ref().and_then(Host::secret).or(settled)
    }

    /// Whether this turn's answer is known to be false, which it can be only after the round.
    pub fn was_lie(&self, turn: &Turn) -> bool {
        self.review().is_some_and(|review| review.lie == Some(*turn))
    }

    /// The tries that are sure to be enough, where play is graded against that.
    pub fn goal(&self) -> Option<f64> {
        let mode = self.mode();
        let range = self.settings.rules.range;
        (mode.metric() == Metric::WorstCase).then(|| *self.par.get_or_init(|| mode.par(range)))
    }

    /// After three stars, the harder games that the player has yet to win.
    pub fn games_to_try(&self, has_won: impl Fn(Choice) -> bool) -> Vec<Choice> {
        let stars = self.players_review().and_then(|review| review.stars);
        if stars != Some(Stars::Three) || self.choice() == Choice::Daily {
            return Vec::new();
        }
        self.profile().harder.iter().copied().filter(|&game| !has_won(game)).collect()
    }

    /// The review, unless it was the computer that guessed.
    pub fn players_review(&self) -> Option<&Review> {
        self.review().filter(|_| self.mode().guesser() == Guesser::Player)
    }

    /// The review, once the round is over.
    pub fn review(&self) -> Option<&Review> {
        let metric = self.mode().metric();
        let make = || Review::of(&self.round, metric, self.revealed(), &self.tipped);
        self.round.is_over().then(|| self.review.get_or_init(make))
    }
}
