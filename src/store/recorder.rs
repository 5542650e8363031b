//! Plays a session and keeps its record.

mod daily;
mod reminders;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use chrono::NaiveDate;

use super::data_dir::{DataDir, StoreError};
use super::news::{News, Warning};
use super::progress::{DailyMove, Progress};
use super::summary::{Stats, Summary};
use super::{Store, new_id};
use crate::coach::{Review, Tip};
use crate::game::{Attempt, Choice, Daily, Session, Settings};
use crate::model::{Answer, Contradiction, Entry};

/// Why a round isn't for the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    ReadOnly,
    ChosenSecret,
    ChosenDate,
    Replay,
    NoGuess,
}

/// What becomes of a round that the player walks away from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    GivesUp,
    /// It is a daily's first round, and is on disk.
    Waits,
    /// It should wait, but some of its moves aren't saved yet.
    MayLoseMoves,
}

/// A [`Session`] whose rounds are saved. Both front ends make every move through it, so a round is
/// ended and saved in one place, before its result can be shown.
///
/// At each key a front end calls [`Self::refresh`], makes any move, and calls [`Self::take_news`].
pub struct Recorder {
    session: Session,
    store: Store,
    /// As of the start, a change of date or the end of a counted round, whichever was last.
    summary: Result<Summary, StoreError>,
    /// Why the log of the daily in play couldn't be read.
    unread: Option<StoreError>,
    news: Vec<News>,
    /// The dailies that were opened as today's, or to be finished, and not only by their date.
    own_dailies: BTreeSet<NaiveDate>,
    /// Each daily whose ending this window has shown, replays aside.
    results: BTreeMap<NaiveDate, (Daily, Review)>,
    /// The games won in this window, saved or not.
    won: Vec<Choice>,
}

impl Recorder {
    pub fn new(session: Session, dir: DataDir) -> Self {
        let mut store = Store::open(dir);
        Self {
            session,
            summary: store.sum(),
            store,
            unread: None,
            news: Vec::new(),
            own_dailies: BTreeSet::new(),
            results: BTreeMap::new(),
            won: Vec::new(),
        }
    }

    /// Takes up a new date, and whatever has happened to the daily in play. Says whether there was
    /// either. A record that couldn't be read is tried again.
    pub fn refresh(&mut self) -> bool {
        let is_summed = self.summary().is_some_and(|summary| summary.today == self.today());
        if !is_summed {
            self.summary = self.store.sum();
        }
        self.follow_the_log() || (!is_summed && self.summary.is_ok())
    }

    /// Says whether the entry was played.
    pub fn enter(&mut self, entry: Entry) -> bool {
        self.play_if_allowed(|session| session.enter(entry)).is_some()
    }

    pub fn tip(&mut self) -> Option<Tip> {
        self.play_if_allowed(Session::tip).flatten()
    }

    /// Says whether it did.
    pub fn give_up(&mut self) -> bool {
        self.play_if_allowed(Session::give_up).is_some()
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        self.play(|session| session.answer(answer))
    }

    pub fn undo(&mut self) -> bool {
        self.play(Session::undo)
    }

    /// Every way out of a round comes here, which is also the last try at saving.
    pub fn leave(&mut self) {
        self.play(|session| session.is_lost_by_leaving().then(|| session.give_up()));
        self.news.clear();
        self.unread = None;
    }

    pub fn start(&mut self, settings: Settings) {
        self.leave();
        self.session.start(settings);
    }

    /// Follows a round that is over with another like it, or with the new day's daily.
    pub fn replay(&mut self) {
        if !self.allows_a_move() {
            return;
        }
        if self.has_new_daily() {
            self.open_daily();
            self.news.insert(0, News::NewDay);
        } else {
            self.leave();
            self.session.replay();
        }
    }

    /// A move counts only in a position that the player has seen, so not while the news of a
    /// change has yet to be taken.
    fn allows_a_move(&mut self) -> bool {
        let is_unseen = self.news.iter().any(|news| matches!(news, News::Changed | News::Over));
        if is_unseen {
            self.news.push(News::MoveRefused);
        }
        !is_unseen
    }

    fn play_if_allowed<T>(&mut self, make: impl FnOnce(&mut Session) -> T) -> Option<T> {
        if self.allows_a_move() { Some(self.play(make)) } else { None }
    }

    /// Makes a move, and saves it with whatever else is owed. A daily is saved move by move, and
    /// any other round as it ends.
    fn play<T>(&mut self, make: impl FnOnce(&mut Session) -> T) -> T {
        let was_over = self.session.round().is_over();
        let logged = self.logged_moves().len();
        let outcome = make(&mut self.session);
        let has_ended = !was_over && self.session.round().is_over();
        if let Some(date) = self.logged_date() {
            for made in self.logged_moves().split_off(logged) {
                self.store.add_move(date, new_id(), made);
            }
        } else if has_ended && self.is_counted() {
            self.store.add_round(&self.session);
        }
        self.store.save();
        // Another window's move may have reached the log before this one.
        if !self.follow_the_log() && has_ended {
            self.close();
        }
        outcome
    }

    /// The date whose log this round's moves go into, if they go into one.
    fn logged_date(&self) -> Option<NaiveDate> {
        let daily = self.session.settings().daily?;
        (daily.attempt == Attempt::First).then_some(daily.date)
    }

    fn logged_moves(&self) -> Vec<DailyMove> {
        self.logged_date().map_or(Vec::new(), |_| Progress::of(&self.session).moves())
    }

    /// Takes note of a round that has just ended.
    fn close(&mut self) {
        if self.is_counted() {
            self.summary = self.store.sum();
        }
        if self.session.round().is_won() && !self.won.contains(&self.session.choice()) {
            self.won.push(self.session.choice());
        }
        if let Some((daily, review)) = self.session.settings().daily.zip(self.session.review())
            && daily.attempt != Attempt::Replay
        {
            self.results.insert(daily.date, (daily, review.clone()));
        }
    }

    fn today(&self) -> NaiveDate {
        (self.store.dir.today)()
    }

    fn is_counted(&self) -> bool {
        self.why_not_counted().is_none()
    }

    pub fn why_not_counted(&self) -> Option<NotSaved> {
        let round = self.session.round();
        match self.session.daily_attempt() {
            Some(Attempt::Revisited) => None,
            _ if !self.store.dir.saves() => Some(NotSaved::ReadOnly),
            // Giving it up shows its number, so that counts even without a guess.
            Some(Attempt::First) => None,
            Some(Attempt::Replay) => Some(NotSaved::Replay),
            Some(Attempt::Unsaved) => Some(NotSaved::ChosenDate),
            None if self.session.is_secret_chosen() => Some(NotSaved::ChosenSecret),
            None => (round.is_over() && round.tries() == 0).then_some(NotSaved::NoGuess),
        }
    }

    /// `None` once the round is over.
    pub fn leaving(&self) -> Option<Leaving> {
        match self.logged_date() {
            _ if self.session.round().is_over() => None,
            Some(date) if self.store.owes_moves(date) => Some(Leaving::MayLoseMoves),
            Some(_) => Some(Leaving::Waits),
            None => Some(Leaving::GivesUp),
        }
    }

    /// Whether the player has ever won this game, as far as the record can be read.
    pub fn has_won(&self, game: Choice) -> bool {
        self.won.contains(&game) || self.summary().is_some_and(|summary| summary.has_won(game))
    }

    pub fn stats(&self) -> Result<Stats, StoreError> {
        Ok(self.store.summary()?.into_stats(Some(self.session.settings())))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Once a counted round is over, the sums that include it, unless they can't be read.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref().ok()
    }

    pub fn warning(&self) -> Option<Warning<'_>> {
        // The record may hold a daily's ending that its log lacks.
        let unread = self.unread.as_ref().or(self.logged_date().and(self.summary.as_ref().err()));
        // Where nothing can be written, that it can't be read either is no news.
        self.store.unsaved.as_ref().map(Warning::Unsaved).or(unread.map(Warning::Unread))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// From the earliest date, so that today's comes last.
    pub fn results(&self) -> impl Iterator<Item = &(Daily, Review)> {
        self.results.values()
    }
}
