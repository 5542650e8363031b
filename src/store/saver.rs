//! Keeps whatever has to be saved until it is, and sums all that there is.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::time::SystemTime;

use chrono::NaiveDate;

use super::daily_log::{self, DailyLog};
use super::news::{Failures, Warning};
use super::progress::{DailyMove, Progress};
use super::saved_round::SavedRound;
use super::summary::Summary;
use super::{DataDir, StoreError, file, migration};
use crate::game::Session;

pub const ROUNDS: &str = "rounds.jsonl";

/// One window's dealings with the store. Nothing leaves it until the disk has it, so a failed
/// write is made up for by the next [`save`](Self::save).
pub struct Store {
    pub store: DataDir,
    unwritten: VecDeque<SavedRound<'static>>,
    /// The daily that is open, and any other that still has something to be saved.
    logs: BTreeMap<NaiveDate, DailyLog>,
    open_date: Option<NaiveDate>,
    /// Set until the record has been searched for the daily that is open.
    must_search: bool,
    /// As of the last search.
    pub damaged_files: Vec<PathBuf>,
    failures: Failures,
}

impl Store {
    pub fn new(store: DataDir) -> Self {
        Self {
            store,
            unwritten: VecDeque::new(),
            logs: BTreeMap::new(),
            open_date: None,
            must_search: false,
            damaged_files: Vec::new(),
            failures: Failures::default(),
        }
    }

    /// From the next save on, follows this date's log.
    pub fn open_daily(&mut self, date: NaiveDate) {
        self.open_date = Some(date);
        self.must_search = true;
        self.log(date);
    }

    pub fn close_daily(&mut self) {
        self.open_date = None;
        self.must_search = false;
    }

    /// The daily that is open.
    pub fn daily(&self) -> Option<&DailyLog> {
        self.logs.get(&self.open_date?)
    }

    /// Reads only that date's moves, so it is quick. A read that fails is told once it is opened.
    pub fn is_unfinished(&self, date: NaiveDate) -> bool {
        let mut log = DailyLog::new(date);
        let is_read = log.read(&self.store).is_ok();
        let migrated = migration::read(&self.store).unwrap_or_default().days;
        if let Some((_, moves)) = migrated.into_iter().find(|(day, _)| *day == date) {
            log.add_migrated(moves);
        }
        let session = log.replay();
        is_read && !session.is_fresh() && !session.round().is_over()
    }

    pub fn add_move(&mut self, date: NaiveDate, made: DailyMove) {
        self.log(date).add(made);
    }

    pub fn add_round(&mut self, session: &Session) {
        self.unwritten.extend(SavedRound::of(session, SystemTime::now()));
    }

    /// Tries every write and every read that is still owed. With none, it touches no file.
    pub fn save(&mut self) {
        self.failures.write = None;
        self.failures.read = None;
        self.forget_what_is_saved();
        if self.unwritten.is_empty() && self.logs.is_empty() {
            return;
        }
        let _lock = file::lock(&self.store);
        while let Some(record) = self.unwritten.front()
            && file::append(&self.store, ROUNDS, record, &mut self.failures)
        {
            self.unwritten.pop_front();
        }
        let mut read = Ok(());
        for log in self.logs.values_mut() {
            read = read.and(log.update(&self.store, &mut self.failures));
        }
        if self.must_search || self.logs.values().any(has_an_unrecorded_ending) {
            let searched = self.sum().map(|summary| self.damaged_files = summary.damaged_files);
            self.must_search = searched.is_err() && self.open_date.is_some();
            read = read.and(searched);
        }
        self.failures.read = read.err();
        // The sum tries the logs again, and may have got them written.
        if self.unwritten.is_empty() && !self.logs.values().any(is_owed) {
            self.failures.write = None;
        }
    }

    /// Sums every round, whether it is in the record, in a log or still waiting here.
    pub fn summary(&mut self) -> Result<Summary, StoreError> {
        self.save();
        let _lock = file::lock(&self.store);
        self.sum()
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        self.failures.warnings()
    }

    pub fn has_failed_to_read(&self) -> bool {
        self.failures.read.is_some()
    }

    /// Also gives the record any daily's ending that it lacks, so the caller holds the lock.
    fn sum(&mut self) -> Result<Summary, StoreError> {
        let migrated = self.migrate();
        let today = (self.store.today)();
        let read = file::read(&self.store, ROUNDS, |file| Summary::read(file, today))?;
        let mut summary = read.unwrap_or_else(|| Summary { today, ..Summary::default() });
        for record in &self.unwritten {
            summary.add_own(record);
        }

        // One file that can't be read doesn't keep the others' endings from the record.
        let mut read = daily_log::dates(&self.store).map(|dates| {
            for date in dates.into_iter().filter(|date| !summary.dailies.contains_key(date)) {
                self.log(date);
            }
        });
        for (date, log) in &mut self.logs {
            log.recorded = summary.dailies.get(date).map(|daily| daily.progress.clone());
            if log.recorded.is_some() {
                continue;
            }
            let updated = log.update(&self.store, &mut self.failures);
            let session = log.replay();
            let is_certain = migrated.is_ok() && updated.is_ok() && !log.has_unwritten_moves();
            if let Some(record) = SavedRound::of(&session, SystemTime::now()) {
                summary.add_own(&record);
                if is_certain && file::append(&self.store, ROUNDS, &record, &mut self.failures) {
                    log.recorded = Some(Progress::of(&session));
                }
            } else if !session.is_fresh() {
                summary.add_unfinished(*date, session.settings());
            }
            summary.damaged_files.extend(log.damaged.clone());
            read = read.and(updated);
        }
        summary.damaged_files.extend(migrated?);
        read.map(|()| summary)
    }

    /// Returns the old file if it is damaged.
    fn migrate(&mut self) -> Result<Option<PathBuf>, StoreError> {
        let found = migration::read(&self.store)?;
        for (date, moves) in found.days {
            self.log(date).add_migrated(moves);
        }
        Ok(found.damaged)
    }

    fn log(&mut self, date: NaiveDate) -> &mut DailyLog {
        self.logs.entry(date).or_insert_with(|| DailyLog::new(date))
    }

    fn forget_what_is_saved(&mut self) {
        let saves = self.store.saves();
        self.logs.retain(|&date, log| Some(date) == self.open_date || (saves && is_owed(log)));
    }
}

fn is_owed(log: &DailyLog) -> bool {
    log.has_unwritten_moves() || has_an_unrecorded_ending(log)
}

fn has_an_unrecorded_ending(log: &DailyLog) -> bool {
    log.recorded.is_none() && log.replay().round().is_over()
}
