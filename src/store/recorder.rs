//! Plays a session and keeps its record.

use super::news::{News, NewsQueue};
use super::shared_daily::SharedDaily;
use super::{Access, Stats, Store, StoreError, Summary};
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

/// What becomes of a round that the player walks away from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    GivesUp,
    /// It is the day's first daily, and is on disk.
    Waits,
    /// It should wait, but its moves can't be written.
    LosesMoves,
}

/// What became of a round that is over.
pub enum Saving {
    /// Holds the record, if that can be read.
    Saved(Option<Summary>),
    /// It is in the record, but a crash might still lose it.
    NotSynced,
    NotSaved(NotSaved),
}

impl Saving {
    pub fn is_in_the_record(&self) -> bool {
        !matches!(self, Self::NotSaved(_))
    }
}

/// A [`Session`] whose rounds are saved. Both front ends make every move through it, so a round is
/// ended and saved in one place, before its result can be shown.
pub struct Recorder {
    session: Session,
    store: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    saving: Option<Saving>,
    /// Present while the day's first daily is being played.
    shared_daily: Option<SharedDaily>,
    /// Whether the daily in play was opened as today's, rather than by its date.
    follows_the_calendar: bool,
    news: NewsQueue,
    last_daily: Option<(Daily, Review)>,
}

impl Recorder {
    pub fn new(session: Session, store: Store) -> Self {
        Self {
            session,
            store,
            saving: None,
            shared_daily: None,
            follows_the_calendar: false,
            news: NewsQueue::default(),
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
        self.saving = None;
        self.shared_daily = None;
        self.follows_the_calendar = false;
    }

    /// Follows a round that is over with another like it, or with the new day's daily.
    pub fn replay(&mut self) {
        if self.has_new_daily() {
            self.open_daily();
            // Another window may have got to it first.
            if self.session.is_fresh() {
                self.news.push(News::NewDay);
            }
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

        let mut shared = SharedDaily::new(self.store.clone(), daily);
        let _lock = shared.lock();
        shared.save_kept_endings(&mut self.news);
        let has_moves = shared.catch_up(&mut self.session, &mut self.news);
        self.save_if_over();
        if saves && !self.session.round().is_over() {
            shared.check_it_can_be_kept();
            self.shared_daily = Some(shared);
            if has_moves {
                self.news.push(News::Resumed);
            }
        }
    }

    /// Whether opening the daily would only start again what is being played. A replay isn't that.
    pub fn is_playing_todays_daily(&self) -> bool {
        let is_todays = self.follows_the_calendar && !self.has_new_daily();
        let is_replay = self.session.daily_attempt() == Some(Attempt::Replay);
        is_todays && !is_replay && !self.session.round().is_over()
    }

    pub fn follows_the_calendar(&self) -> bool {
        self.follows_the_calendar
    }

    /// Whether the date has changed since the daily in play was opened as today's.
    pub fn has_new_daily(&self) -> bool {
        let date = self.session.settings().daily.map(|daily| daily.date);
        self.follows_the_calendar && date != Some((self.store.today)())
    }

    fn play<T>(&mut self, make_move: impl FnOnce(&mut Session) -> T) -> T {
        match self.shared_daily.take() {
            None => self.play_and_save(make_move),
            Some(shared) => self.play_shared(shared, make_move),
        }
    }

    fn play_and_save<T>(&mut self, make_move: impl FnOnce(&mut Session) -> T) -> T {
        let reply = make_move(&mut self.session);
        self.save_if_over();
        reply
    }

    fn play_shared<T>(
        &mut self,
        mut shared: SharedDaily,
        make_move: impl FnOnce(&mut Session) -> T,
    ) -> T {
        let _lock = shared.lock();
        if shared.catch_up(&mut self.session, &mut self.news) {
            let is_over = self.session.round().is_over();
            self.news.push(if is_over { News::FinishedElsewhere } else { News::PlayedElsewhere });
        }
        let reply = self.play_and_save(make_move);
        shared.write(&self.session, self.is_saved(), &mut self.news);
        if !self.session.round().is_over() {
            self.shared_daily = Some(shared);
        }
        reply
    }

    fn save_if_over(&mut self) {
        if !self.session.round().is_over() || self.saving.is_some() {
            return;
        }
        self.saving = Some(self.save());
        if let Some(daily) = self.session.settings().daily
            && daily.attempt != Attempt::Replay
        {
            self.last_daily = self.session.review().map(|review| (daily, review.clone()));
        }
    }

    fn save(&mut self) -> Saving {
        if let Some(why) = self.why_not_counted() {
            return Saving::NotSaved(why);
        }
        let saved = match self.session.daily_attempt() {
            Some(Attempt::Revisited) => Ok(()),
            // Giving the daily up shows its number, so that counts even without a guess.
            None if self.session.round().tries() == 0 => {
                return Saving::NotSaved(NotSaved::NoGuess);
            }
            _ => self.store.save(&self.session),
        };
        let saving = match saved {
            Ok(()) => Saving::Saved(self.store.summary().ok()),
            Err(StoreError::NotSynced(..)) => Saving::NotSynced,
            Err(_) => Saving::NotSaved(NotSaved::Failed),
        };
        if let Err(error) = saved {
            self.news.report_saving(error);
        }
        saving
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

    pub fn leaving(&self) -> Leaving {
        match &self.shared_daily {
            None => Leaving::GivesUp,
            Some(shared) if shared.is_kept() => Leaving::Waits,
            Some(_) => Leaving::LosesMoves,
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

    fn is_saved(&self) -> bool {
        matches!(self.saving, Some(Saving::Saved(_)))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    /// The last daily that ended, replays aside, whatever has been played since.
    pub fn last_daily(&self) -> Option<&(Daily, Review)> {
        self.last_daily.as_ref()
    }
}
