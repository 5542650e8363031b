//! The day's first round of the daily, which lives on disk so that any number of windows can play
//! it.

use std::fs::{self, File};

use super::news::{NewsQueue, Task};
use super::progress::{self, Progress};
use super::{PROGRESS, ROUNDS, Store, file};
use crate::game::{Attempt, Daily, Session};

/// One window's link to that round. The window's session is only a copy, so each move takes the
/// [`lock`](Self::lock), calls [`catch_up`](Self::catch_up), is made, and is then
/// [written](Self::write).
pub struct SharedDaily {
    store: Store,
    daily: Daily,
    /// The record's length when it was last searched for this daily. It only ever grows.
    searched_length: Option<u64>,
}

impl SharedDaily {
    pub fn new(store: Store, daily: Daily) -> Self {
        Self { store, daily, searched_length: None }
    }

    /// Keeps other windows waiting until it is dropped. Without it, play goes on all the same.
    pub fn lock(&self) -> Option<File> {
        file::lock(&self.store.path(PROGRESS).ok()?)
    }

    /// Takes on any moves that only the disk has, and says whether there were some.
    pub fn catch_up(&mut self, session: &mut Session, news: &mut NewsQueue) -> bool {
        if let Some(finished) = self.find_finished() {
            finished.restore(Daily { attempt: Attempt::Revisited, ..self.daily }, session);
            true
        } else if let Some(further) = self.find_further(session, news) {
            further.restore(self.daily, session);
            true
        } else {
            false
        }
    }

    /// Keeps the round until it is in the record, even once it is over.
    pub fn write(&self, session: &Session, is_saved: bool, news: &mut NewsQueue) {
        let kept = if is_saved { None } else { Some(Progress::of(session)) };
        let path = self.store.path(PROGRESS);
        if let Err(error) = path.and_then(|path| progress::write(&path, self.daily, kept)) {
            news.report(Task::KeepDaily, error);
        }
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
        if self.daily.attempt != Attempt::First {
            return None;
        }
        match self.store.path(PROGRESS).and_then(|path| progress::read(&path, self.daily)) {
            Ok(kept) if Progress::of(session).includes(&kept) => None,
            Ok(kept) => Some(kept),
            Err(error) => {
                news.report(Task::KeepDaily, error);
                None
            }
        }
    }
}
