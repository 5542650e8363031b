//! The day's first round of the daily, which lives on disk so that any number of windows can play
//! it.

use std::fs::{self, File};

use super::news::{NewsQueue, Task};
use super::progress::{self, Progress};
use super::{PROGRESS, ROUNDS, Store, file};
use crate::game::{Attempt, Daily, Session, Settings};

/// One window's link to that round. The window's session is only a copy, so each move takes the
/// [`lock`](Self::lock), calls [`catch_up`](Self::catch_up), is made, and is then
/// [written](Self::write). A game that saves nothing only looks for the round in the record.
pub struct SharedDaily {
    store: Store,
    daily: Daily,
    /// The record's length when it was last searched for this daily. It only ever grows.
    searched_length: Option<u64>,
    /// The round as it stood after the last catching up.
    before_the_move: Progress,
    is_kept: bool,
}

impl SharedDaily {
    pub fn new(store: Store, daily: Daily) -> Self {
        Self {
            store,
            daily,
            searched_length: None,
            before_the_move: Progress::default(),
            is_kept: true,
        }
    }

    /// Keeps other windows waiting until it is dropped. Without it, play goes on all the same.
    pub fn lock(&self) -> Option<File> {
        if !self.saves() {
            return None;
        }
        file::lock(&self.store.path(PROGRESS).ok()?)
    }

    /// Moves to the record any day's round that ended while the record couldn't be written.
    pub fn save_kept_endings(&self, news: &mut NewsQueue) {
        if !self.saves() {
            return;
        }
        // A file that can't be read is reported by catching up.
        let days = self.store.path(PROGRESS).and_then(|path| progress::read_all(&path));
        for (daily, progress) in days.unwrap_or_default() {
            let mut session = Session::new(Settings::of_daily(daily), daily.seed());
            progress.restore(daily, &mut session);
            if !session.round().is_over() {
                continue;
            }
            let is_recorded =
                self.store.summary().is_ok_and(|summary| summary.dailies.contains_key(&daily.date));
            let saved = if is_recorded { Ok(()) } else { self.store.save(&session) };
            match saved {
                Ok(()) => _ = self.keep(daily, None, news),
                Err(error) => news.report_saving(error),
            }
        }
    }

    /// Takes on any moves that only the disk has, and says whether there were some.
    pub fn catch_up(&mut self, session: &mut Session, news: &mut NewsQueue) -> bool {
        let was_behind = if let Some(finished) = self.find_finished() {
            finished.restore(Daily { attempt: Attempt::Revisited, ..self.daily }, session);
            true
        } else if let Some(further) = self.find_further(session, news) {
            further.restore(self.daily, session);
            true
        } else {
            false
        };
        self.before_the_move = Progress::of(session);
        was_behind
    }

    /// Keeps the round until it is safely in the record, even once it is over.
    pub fn write(&mut self, session: &Session, is_saved: bool, news: &mut NewsQueue) {
        // The window that finished the round has taken it out already.
        if session.daily_attempt() == Some(Attempt::Revisited) {
            return;
        }
        let progress = Progress::of(session);
        if is_saved {
            self.keep(self.daily, None, news);
        } else if progress != self.before_the_move {
            self.is_kept = self.keep(self.daily, Some(progress), news);
        }
    }

    /// Finds out before any move whether the round can be kept, since the player is told so.
    pub fn check_it_can_be_kept(&mut self) {
        self.is_kept = self.store.path(PROGRESS).is_ok_and(|path| file::can_replace(&path));
    }

    /// Whether this window's last move reached the disk, or its first is likely to.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Says whether it worked. `None` takes the day out of the file.
    fn keep(&self, daily: Daily, progress: Option<Progress>, news: &mut NewsQueue) -> bool {
        match self.store.path(PROGRESS).and_then(|path| progress::write(&path, daily, progress)) {
            Ok(()) => true,
            Err(error) => {
                news.report(Task::KeepDaily, error);
                false
            }
        }
    }

    fn saves(&self) -> bool {
        self.daily.attempt == Attempt::First
    }

    /// The round in the record. One that can't be read is reported when a round can't be saved.
    fn find_finished(&mut self) -> Option<Progress> {
        let length = fs::metadata(self.store.path(ROUNDS).ok()?).ok()?.len();
        if self.searched_length == Some(length) {
            return None;
        }
        self.searched_length = Some(length);
        let mut summary = self.store.summary().ok()?;
        Some(summary.dailies.remove(&self.daily.date)?.progress)
    }

    /// The unfinished round on disk, if it has moves that this window lacks.
    fn find_further(&self, session: &Session, news: &mut NewsQueue) -> Option<Progress> {
        if !self.saves() {
            return None;
        }
        match self.store.path(PROGRESS).and_then(|path| progress::read(&path, self.daily)) {
            Ok(kept) if Progress::of(session).includes(&kept) => None,
            Ok(kept) => Some(kept),
            Err(error) => {
                news.report(Task::ResumeDaily, error);
                None
            }
        }
    }
}
