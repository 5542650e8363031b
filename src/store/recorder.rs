//! Plays a session and keeps its record.

mod daily;

use std::mem;

use chrono::NaiveDate;

use super::data_dir::{DataDir, StoreError};
use super::news::{News, Warning};
use super::progress::DailyMove;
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
pub struct Recorder {
    session: Session,
    store: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    is_closed: bool,
    /// As of the start, the opening of a daily or the end of a counted round, whichever was last.
    summary: Option<Summary>,
    /// Why the daily in play may lack some of what was saved.
    unread: Option<StoreError>,
    /// Whether the daily in play was opened as today's, rather than only by its date.
    follows_the_calendar: bool,
    news: Vec<News>,
    last_daily: Option<(Daily, Review)>,
    /// The games won in this window, saved or not.
    won: Vec<Choice>,
}

impl Recorder {
    pub fn new(session: Session, dir: DataDir) -> Self {
        let mut recorder = Self {
            session,
            store: Store::open(dir),
            is_closed: false,
            summary: None,
            unread: None,
            follows_the_calendar: false,
            news: Vec::new(),
            last_daily: None,
            won: Vec::new(),
        };
        // To know which dailies wait. A daily sums as it opens.
        if recorder.store.dir.saves() && recorder.session.choice() != Choice::Daily {
            let _ = recorder.sum();
        }
        recorder
    }

    pub fn enter(&mut self, entry: Entry) {
        self.catch_up();
        let next = self.session.round().tries() + 1;
        self.session.enter(entry);
        let turn = self.session.round().turn(next);
        self.record(turn.map(|turn| DailyMove::Guess(turn.guess.number())));
    }

    pub fn tip(&mut self) -> Option<Tip> {
        self.catch_up();
        let taken = self.session.tipped().len();
        let tip = self.session.tip();
        self.record((self.session.tipped().len() > taken).then_some(DailyMove::Tip));
        tip
    }

    pub fn give_up(&mut self) {
        self.catch_up();
        let was_on = !self.session.round().is_over();
        self.session.give_up();
        self.record(was_on.then_some(DailyMove::GiveUp));
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        let accepted = self.session.answer(answer);
        self.record(None);
        accepted
    }

    pub fn undo(&mut self) -> bool {
        let is_undone = self.session.undo();
        self.record(None);
        is_undone
    }

    /// Every way out of a round comes here, which is also the last try at saving.
    pub fn leave(&mut self) {
        if self.session.is_lost_by_leaving() {
            self.session.give_up();
        }
        self.record(None);
        self.news.clear();
    }

    pub fn start(&mut self, settings: Settings) {
        self.change_round(|session| session.start(settings));
        self.follows_the_calendar = false;
    }

    /// Follows a round that is over with another like it, or with the new day's daily.
    pub fn replay(&mut self) {
        if self.has_new_daily() { self.open_daily() } else { self.change_round(Session::replay) }
    }

    fn change_round(&mut self, start: impl FnOnce(&mut Session)) {
        self.leave();
        start(&mut self.session);
        self.is_closed = false;
        self.unread = None;
    }

    /// The date whose log this round's moves go into, if they go into one.
    fn logged_date(&self) -> Option<NaiveDate> {
        let daily = self.session.settings().daily?;
        (daily.attempt == Attempt::First).then_some(daily.date)
    }

    /// Saves the move that was just made, and whatever else is owed. A daily is saved move by move,
    /// and any other round as it ends.
    fn record(&mut self, made: Option<DailyMove>) {
        if let Some((date, made)) = self.logged_date().zip(made) {
            self.store.add_move(date, new_id(), made);
        }
        if self.has_just_ended() && self.is_counted() && self.session.choice() != Choice::Daily {
            self.store.add_round(&self.session);
        }
        self.store.save();
        self.catch_up();
        if self.has_just_ended() {
            if self.is_counted() {
                // The result says so if there are no sums, and Stats says why.
                let _ = self.sum();
            }
            self.close();
        }
    }

    fn sum(&mut self) -> Result<(), StoreError> {
        self.summary = None;
        let summary = self.summary.insert(self.store.summary()?);
        self.store.add_endings(&summary.unrecorded);
        Ok(())
    }

    fn has_just_ended(&self) -> bool {
        self.session.round().is_over() && !self.is_closed
    }

    fn close(&mut self) {
        self.is_closed = true;
        if self.session.round().is_won() && !self.won.contains(&self.session.choice()) {
            self.won.push(self.session.choice());
        }
        if let Some(daily) = self.session.settings().daily
            && daily.attempt != Attempt::Replay
        {
            self.last_daily = self.session.review().map(|review| (daily, review.clone()));
        }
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
            None if self.session.settings().secret.is_some() => Some(NotSaved::ChosenSecret),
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

    /// Every game that the player has ever won, as far as the record can be read.
    pub fn games_won(&self) -> Vec<Choice> {
        let read = if self.summary.is_none() { self.store.summary().ok() } else { None };
        let summary = self.summary.as_ref().or(read.as_ref());
        let is_won =
            |game: &Choice| self.won.contains(game) || summary.is_some_and(|it| it.has_won(*game));
        Choice::all().into_iter().filter(is_won).collect()
    }

    pub fn stats(&self) -> Result<Stats, StoreError> {
        Ok(self.store.summary()?.into_stats(Some(self.session.settings())))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Once a counted round is over, the sums that include it, unless they can't be read.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub fn warning(&self) -> Option<Warning<'_>> {
        // Where nothing can be written, that it can't be read either is no news.
        let unsaved = self.store.unsaved.as_ref().map(Warning::Unsaved);
        unsaved.or(self.unread.as_ref().map(Warning::Unread))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The last daily that ended, replays aside, whatever has been played since.
    pub fn last_daily(&self) -> Option<&(Daily, Review)> {
        self.last_daily.as_ref()
    }
}
