//! Plays a session and keeps its record. Both front ends make every move through here, so a round
//! is ended and saved in one place, before its result can be shown.

use std::mem;

use super::{Access, Store, StoreError, Summary};
use crate::coach::review::Review;
use crate::coach::tip::Tip;
use crate::game::daily::{Attempt, Daily};
use crate::game::session::Session;
use crate::game::settings::Settings;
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

/// What became of a round that is over.
pub enum Saving {
    /// With the record as it then stood, unless that couldn't be read.
    Saved(Option<Summary>),
    NotSaved(NotSaved),
}

/// What the player must be told, beside the reply to a move.
#[derive(Debug)]
pub enum News {
    /// Only the first failure is news.
    CannotSave(StoreError),
}

pub struct Recorder {
    session: Session,
    store: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    saving: Option<Saving>,
    has_failed_to_save: bool,
    news: Vec<News>,
    last_daily: Option<(Daily, Review)>,
}

impl Recorder {
    pub fn new(session: Session, store: Store) -> Self {
        Self {
            session,
            store,
            saving: None,
            has_failed_to_save: false,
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

    /// The player walks away from the round, which after a guess is giving up.
    pub fn leave(&mut self) {
        if self.session.is_under_way() {
            self.give_up();
        }
    }

    pub fn start(&mut self, settings: Settings) {
        self.change_round(|session| session.start(settings));
    }

    pub fn replay(&mut self) {
        self.change_round(Session::replay);
    }

    /// Starts today's puzzle, or brings its result back if it has been played.
    pub fn open_daily(&mut self) {
        let saves = self.store.access == Access::ReadWrite;
        let attempt = if saves { Attempt::First } else { Attempt::Unsaved };
        let daily = Daily { date: (self.store.today)(), attempt };
        self.start(Settings::of_daily(daily));
        // A record that can't be read is reported when the round can't be saved.
        let summary = self.store.summary().ok();
        if let Some(saved) = summary.and_then(|mut summary| summary.dailies.remove(&daily.date)) {
            self.play(|session| session.revisit(daily, &saved.guesses, saved.tips));
        }
    }

    fn change_round(&mut self, start: impl FnOnce(&mut Session)) {
        self.leave();
        start(&mut self.session);
        self.saving = None;
    }

    fn play<T>(&mut self, make_move: impl FnOnce(&mut Session) -> T) -> T {
        let reply = make_move(&mut self.session);
        if self.session.round().is_over() && self.saving.is_none() {
            self.saving = Some(match self.save() {
                Ok(()) => Saving::Saved(self.store.summary().ok()),
                Err(why) => Saving::NotSaved(why),
            });
            if let Some(daily) = self.session.settings().daily
                && daily.attempt != Attempt::Replay
            {
                self.last_daily = self.session.review().map(|review| (daily, review.clone()));
            }
        }
        reply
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
        self.store.append(&self.session).map_err(|error| {
            if !mem::replace(&mut self.has_failed_to_save, true) {
                self.news.push(News::CannotSave(error));
            }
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
            Some(Attempt::First) | None => {
                self.session.settings().secret.map(|_| NotSaved::ChosenSecret)
            }
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn store(&self) -> &Store {
        &self.store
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
