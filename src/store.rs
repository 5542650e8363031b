//! The record of finished rounds. This is the only part of the program that reads a clock or a
//! file of its own.

mod file;
mod record;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use chrono::{Local, NaiveDate};
use etcetera::BaseStrategy;

use self::record::Record;
pub use self::summary::{Kind, Streak, Summary, Tally};
use crate::game::daily::{Attempt, Daily};
use crate::game::session::Session;
use crate::game::settings::Settings;

const FILE_NAME: &str = "rounds.jsonl";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

#[derive(Debug)]
pub enum StoreError {
    NoDirectory,
    NotAFile(PathBuf),
    Io(PathBuf, io::Error),
}

/// Why a finished round isn't in the record.
#[derive(Debug)]
pub enum NotSaved {
    ReadOnly,
    ChosenSecret,
    NoGuess,
    /// A daily that isn't the day's first round.
    Daily(Attempt),
    /// Holds the cause the first time only, so that a player is told it once.
    Failed(Option<StoreError>),
}

/// Where rounds are kept. Making one touches no file.
pub struct Store {
    path: Option<PathBuf>,
    access: Access,
    has_failed: bool,
    pub today: fn() -> NaiveDate,
}

impl Store {
    pub fn new(directory: Option<&Path>, access: Access) -> Self {
        let path = directory.map(|directory| directory.join(FILE_NAME));
        Self { path, access, has_failed: false, today: || Local::now().date_naive() }
    }

    /// The store in `$NUMGUESS_DATA_DIR`, or else in the platform's data directory.
    pub fn locate(access: Access) -> Self {
        let chosen = env::var_os("NUMGUESS_DATA_DIR").filter(|chosen| !chosen.is_empty());
        let directory = chosen.map(PathBuf::from).or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("numguess"))
        });
        Self::new(directory.as_deref(), access)
    }

    /// Puts a round that has just ended on disk, if it is one that counts.
    pub fn save(&mut self, session: &Session) -> Result<(), NotSaved> {
        match session.daily_attempt() {
            Some(Attempt::Revisited) => return Ok(()),
            _ if self.access == Access::ReadOnly => return Err(NotSaved::ReadOnly),
            _ if session.settings().secret.is_some() => return Err(NotSaved::ChosenSecret),
            // Giving the daily up shows its number, so that counts even without a guess.
            Some(Attempt::First) => {}
            Some(attempt) => return Err(NotSaved::Daily(attempt)),
            None if session.round().tries() == 0 => return Err(NotSaved::NoGuess),
            None => {}
        }
        let Some(record) = Record::of(session, SystemTime::now()) else { return Ok(()) };
        self.path().and_then(|path| file::append(path, &record)).map_err(|error| {
            let is_news = !std::mem::replace(&mut self.has_failed, true);
            NotSaved::Failed(is_news.then_some(error))
        })
    }

    /// Sums the file, a line at a time.
    pub fn summary(&self) -> Result<Summary, StoreError> {
        let (path, today) = (self.path()?, (self.today)());
        match file::open(path)? {
            Some(file) => {
                Summary::read(file, today).map_err(|cause| StoreError::Io(path.into(), cause))
            }
            None => Ok(Summary { today, ..Summary::default() }),
        }
    }

    /// Starts today's puzzle, or brings its result back if it has been played.
    pub fn open_daily(&self, session: &mut Session) {
        let attempt =
            if self.access == Access::ReadWrite { Attempt::First } else { Attempt::Unsaved };
        let daily = Daily { date: (self.today)(), attempt };
        // A record that can't be read is reported when the round can't be saved.
        match self.summary().ok().and_then(|mut summary| summary.dailies.remove(&daily.date)) {
            Some(saved) => session.revisit(daily, &saved.guesses, saved.tips),
            None => session.start(Settings::of_daily(daily)),
        }
    }

    fn path(&self) -> Result<&Path, StoreError> {
        self.path.as_deref().ok_or(StoreError::NoDirectory)
    }
}
