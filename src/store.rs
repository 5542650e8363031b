//! What is saved: the record of finished rounds, and a log of moves for each daily. This is the
//! only part of the program that reads a clock or a file of its own.
//!
//! Files are only ever appended to, and what can't be read isn't empty. A line is owed until it has
//! been synced, and it has an id, so writing it twice is harmless.

mod daily_log;
mod data_dir;
mod disk;
mod lines;
mod migration;
mod news;
mod progress;
mod recorder;
mod saved_round;
mod summary;
#[cfg(test)]
pub mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::path::PathBuf;
use std::time::SystemTime;

use chrono::NaiveDate;

use self::daily_log::DailyLog;
pub use self::data_dir::{Access, DataDir, StoreError};
pub use self::lines::{BadLine, Skipped};
pub use self::news::{News, Puzzle, Reminder, Warning};
use self::progress::DailyMove;
pub use self::recorder::{Leaving, NotSaved, Recorder};
use self::saved_round::SavedRound;
pub use self::summary::{Day, Kind, Stats, Streak, Summary, Tally};
use crate::game::Session;

const ROUNDS: &str = "rounds.jsonl";

/// The files, and the lines that this window still owes them. Only [`Self::save`] writes them,
/// and every read sees them after the file's own.
pub struct Store {
    dir: DataDir,
    owed_rounds: VecDeque<String>,
    /// A date stays here until its moves are synced, and any ending has been passed to the record.
    owed_moves: BTreeMap<NaiveDate, VecDeque<String>>,
    /// Why the last save left something owed.
    unsaved: Option<StoreError>,
    /// Release 0.1's file, if any of it couldn't be brought in.
    skipped: Option<PathBuf>,
}

impl Store {
    pub fn open(dir: DataDir) -> Self {
        let (owed_rounds, owed_moves) = Default::default();
        let mut store = Self { dir, owed_rounds, owed_moves, unsaved: None, skipped: None };
        migration::run(&mut store);
        store
    }

    fn add_move(&mut self, date: NaiveDate, id: String, made: DailyMove) {
        self.owed_moves.entry(date).or_default().push_back(daily_log::line(id, made));
    }

    /// Does nothing unless the round is over.
    fn add_round(&mut self, session: &Session) {
        // Any window may pass a daily's ending on, so they all give it the same id.
        let id = session.settings().daily.map_or_else(new_id, |it| format!("daily-{}", it.date));
        self.owed_rounds.extend(SavedRound::of(session, id, SystemTime::now()).map(|it| it.line()));
    }

    /// Sums, and from the next save on owes the record the endings that only the logs have.
    fn sum(&mut self) -> Result<Summary, StoreError> {
        let summary = self.summary()?;
        for &date in &summary.unrecorded {
            self.owed_moves.entry(date).or_default();
        }
        Ok(summary)
    }

    /// Writes all that is owed, under one lock. With nothing owed, it touches no file.
    fn save(&mut self) {
        self.unsaved = None;
        if !self.dir.saves() || (self.owed_rounds.is_empty() && self.owed_moves.is_empty()) {
            return;
        }
        let _lock = self.dir.lock();
        for (date, mut lines) in mem::take(&mut self.owed_moves) {
            if let Err(error) = self.dir.append_all(&daily_log::file_name(date), &mut lines) {
                self.unsaved = Some(error);
            } else if let Ok(log) = self.log(date) {
                self.add_round(&log.session);
                continue;
            }
            self.owed_moves.insert(date, lines);
        }
        if let Err(error) = self.dir.append_all(ROUNDS, &mut self.owed_rounds) {
            self.unsaved = Some(error);
        }
    }

    fn owes_moves(&self, date: NaiveDate) -> bool {
        self.owed_moves.get(&date).is_some_and(|lines| !lines.is_empty())
    }

    fn log(&self, date: NaiveDate) -> Result<DailyLog, StoreError> {
        let owed = self.owed_moves.get(&date).into_iter().flatten();
        let name = daily_log::file_name(date);
        self.dir.read(&name, owed, |file, path| DailyLog::read(file, path, date))
    }

    /// Sums every round, whether it is in the record, only in a daily's log, or still owed. A log
    /// that can't be read costs only its own day.
    pub fn summary(&self) -> Result<Summary, StoreError> {
        let today = (self.dir.today)();
        let mut summary = self
            .dir
            .read(ROUNDS, &self.owed_rounds, |file, path| Summary::read(file, path, today))?;
        let logs = self.dir.list(daily_log::DIRECTORY).unwrap_or_else(|error| {
            summary.skipped.push(Skipped::Unreadable(error));
            Vec::new()
        });
        let dates = logs.iter().filter_map(|path| daily_log::date_of(path));
        let dates = dates.chain(self.owed_moves.keys().copied());
        let dates: BTreeSet<_> = dates.filter(|date| !summary.dailies.contains_key(date)).collect();
        for date in dates {
            match self.log(date) {
                Ok(log) => {
                    summary.add_unrecorded(date, &log.session);
                    summary.skipped.extend(log.skipped);
                }
                Err(error) => summary.skipped.push(Skipped::Unreadable(error)),
            }
        }
        summary.skipped.extend(self.skipped.clone().map(Skipped::OldFile));
        Ok(summary)
    }
}

fn new_id() -> String {
    // std draws a thread's keys at random once, and then counts, so no two hashers are alike.
    format!("{:016x}", RandomState::new().hash_one(()))
}
