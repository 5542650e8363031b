//! Plays a session and keeps its record. Both front ends make every move through here, so a round
//! is ended and saved in one place, before its result can be shown.
//!
//! A day's first round of the daily lives on disk, and any number of windows may show it. So each
//! move in it takes a lock, catches up with the disk, is made, and is written.

use std::time::SystemTime;
use std::{fs, mem};

use super::progress::{self, Progress};
use super::record::Record;
use super::{Access, PROGRESS, ROUNDS, Stats, Store, StoreError, Summary, file};
use crate::coach::{Review, Tip};
use crate::game::{Attempt, Daily, Session, Settings};
use crate::model::{Answer, Contradiction, Entry};

/// Why a round isn't in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    ReadOnly,
    ChosenSecret,
    ChosenDate,
    Replay,
    NoGuess,
    Failed,
}

/// What became of a round that is over. Once it is saved, this is the record, if that can be read.
pub type Saving = Result<Option<Summary>, NotSaved>;

/// What the player must be told, beside the reply to a move.
#[derive(Debug)]
pub enum News {
    /// Only the first failure of each kind is news.
    CannotSave(StoreError),
    CannotKeepDaily(StoreError),
    NewDay,
    Resumed,
    CaughtUp,
}

pub struct Recorder {
    session: Session,
    store: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    saving: Option<Saving>,
    failures_told: Vec<mem::Discriminant<News>>,
    /// Whether the daily in play was opened as today's, rather than by its date.
    follows_the_calendar: bool,
    /// The record's length when it was last searched for that daily. It only ever grows.
    searched_length: Option<u64>,
    news: Vec<News>,
    last_daily: Option<(Daily, Review)>,
}

impl Recorder {
    pub fn new(session: Session, store: Store) -> Self {
        Self {
            session,
            store,
            saving: None,
            failures_told: Vec::new(),
            follows_the_calendar: false,
            searched_length: None,
            news: Vec::new(),
            last_daily: None,
        }
    }

    pub fn enter(&mut self, entry: Entry) {
        self.play(|session| session.enter(entry));
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        self.play(|session| session.answer(answer))
    }

    pub fn undo(&mut self) -> bool {
        self.play(Session::undo)
    }

    pub fn tip(&mut self) -> Option<Tip> {
        self.play(Session::tip)
    }

    pub fn give_up(&mut self) {
        self.play(Session::give_up);
    }

    pub fn leave(&mut self) {
        if self.session.is_lost_by_leaving() {
            self.give_up();
        }
    }

    pub fn start(&mut self, settings: Settings) {
        self.leave();
        self.session.start(settings);
        (self.saving, self.follows_the_calendar, self.searched_length) = (None, false, None);
    }

    /// Follows a round that is over with another like it, or with the new day's daily.
    pub fn replay(&mut self) {
        if self.has_new_daily() {
            self.news.push(News::NewDay);
            self.open_daily();
        } else {
            self.session.replay();
            self.saving = None;
        }
    }

    /// Starts today's puzzle, or brings it back as it was left.
    pub fn open_daily(&mut self) {
        let saves = self.store.access == Access::ReadWrite;
        let attempt = if saves { Attempt::First } else { Attempt::Unsaved };
        let daily = Daily { date: (self.store.today)(), attempt };
        self.start(Settings::of_daily(daily));
        self.follows_the_calendar = true;
        if self.catch_up(daily) && !self.session.round().is_over() {
            self.news.push(News::Resumed);
        }
        self.close_if_over();
    }

    pub fn is_playing_todays_daily(&self) -> bool {
        self.follows_the_calendar && !self.has_new_daily() && !self.session.round().is_over()
    }

    /// Whether the date has changed since the daily in play was opened as today's.
    pub fn has_new_daily(&self) -> bool {
        let date = self.session.settings().daily.map(|daily| daily.date);
        self.follows_the_calendar && date != Some((self.store.today)())
    }

    fn play<T>(&mut self, make_move: impl FnOnce(&mut Session) -> T) -> T {
        let is_shared = |daily: &Daily| daily.attempt == Attempt::First && self.saving.is_none();
        let shared = self.session.settings().daily.filter(is_shared);
        let _lock = shared.and_then(|_| file::lock(&self.store.path(PROGRESS).ok()?));
        if shared.is_some_and(|daily| self.catch_up(daily)) {
            self.news.push(News::CaughtUp);
        }
        let reply = make_move(&mut self.session);
        self.close_if_over();
        if let Some(daily) = shared {
            // An ending that couldn't be saved is kept, so that the next opening tries again.
            let is_saved = matches!(self.saving, Some(Ok(_)));
            let kept = (!is_saved).then(|| Progress::of(&self.session));
            let path = self.store.path(PROGRESS);
            if let Err(error) = path.and_then(|path| progress::write(&path, daily, kept)) {
                self.tell_once(News::CannotKeepDaily(error));
            }
        }
        reply
    }

    /// Takes on any moves of this daily that only the disk has, and says whether there were some.
    fn catch_up(&mut self, daily: Daily) -> bool {
        let finished = self.find_finished(daily).map(|it| (it, Attempt::Revisited));
        let found = finished.or_else(|| Some((self.find_further(daily)?, Attempt::First)));
        let Some((progress, attempt)) = found else { return false };
        self.session.resume(Daily { attempt, ..daily }, &progress.guesses, progress.tips);
        if progress.gave_up {
            self.session.give_up();
        }
        true
    }

    /// A record that can't be read is reported when the round can't be saved.
    fn find_finished(&mut self, daily: Daily) -> Option<Progress> {
        let length = fs::metadata(self.store.path(ROUNDS).ok()?).ok()?.len();
        if self.searched_length.replace(length) == Some(length) {
            return None;
        }
        Some(self.store.summary().ok()?.dailies.remove(&daily.date)?.progress)
    }

    /// The unfinished round on disk, if it has moves that this window lacks.
    fn find_further(&mut self, daily: Daily) -> Option<Progress> {
        if daily.attempt != Attempt::First {
            return None;
        }
        let kept = self.store.path(PROGRESS).and_then(|path| progress::read(&path, daily));
        let kept = kept.map_err(|error| self.tell_once(News::CannotKeepDaily(error))).ok()?;
        (!Progress::of(&self.session).includes(&kept)).then_some(kept)
    }

    fn tell_once(&mut self, failure: News) {
        if !self.failures_told.contains(&mem::discriminant(&failure)) {
            self.failures_told.push(mem::discriminant(&failure));
            self.news.push(failure);
        }
    }

    fn close_if_over(&mut self) {
        if !self.session.round().is_over() || self.saving.is_some() {
            return;
        }
        self.saving = Some(self.save().map(|()| self.store.summary().ok()));
        if let Some(daily) = self.session.settings().daily
            && daily.attempt != Attempt::Replay
        {
            self.last_daily = self.session.review().map(|review| (daily, review.clone()));
        }
    }

    fn save(&mut self) -> Result<(), NotSaved> {
        if let Some(why) = self.why_not_counted() {
            return Err(why);
        }
        match self.session.daily_attempt() {
            Some(Attempt::Revisited) => return Ok(()),
            // Giving the daily up shows its number, so that counts even without a guess.
            None if self.session.round().tries() == 0 => return Err(NotSaved::NoGuess),
            _ => {}
        }
        let Some(record) = Record::of(&self.session, SystemTime::now()) else { return Ok(()) };
        self.store.path(ROUNDS).and_then(|path| file::append(&path, &record)).map_err(|error| {
            self.tell_once(News::CannotSave(error));
            NotSaved::Failed
        })
    }

    /// Why the round won't be saved, however it goes.
    pub fn why_not_counted(&self) -> Option<NotSaved> {
        match self.session.daily_attempt() {
            Some(Attempt::Revisited) => None,
            _ if self.store.access == Access::ReadOnly => Some(NotSaved::ReadOnly),
            Some(Attempt::Replay) => Some(NotSaved::Replay),
            Some(Attempt::Unsaved) => Some(NotSaved::ChosenDate),
            _ => self.session.settings().secret.map(|_| NotSaved::ChosenSecret),
        }
    }

    pub fn stats(&self) -> Result<Stats, StoreError> {
        Ok(self.store.summary()?.into_stats(Some(self.session.settings())))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// `None` while the round is on.
    pub fn saving(&self) -> Option<&Saving> {
        self.saving.as_ref()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The last daily that ended, replays aside, whatever has been played since.
    pub fn last_daily(&self) -> Option<&(Daily, Review)> {
        self.last_daily.as_ref()
    }
}
