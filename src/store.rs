//! The record of finished rounds. This is the only part of the program that reads a clock or a
//! file of its own.

mod file;
mod news;
mod progress;
mod record;
mod recorder;
mod shared_daily;
mod summary;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fmt, io};

use chrono::{Local, NaiveDate};
use etcetera::BaseStrategy;

pub use self::news::{News, Task};
use self::record::Record;
pub use self::recorder::{Leaving, NotSaved, Recorder, Saving};
pub use self::summary::{Day, Kind, Stats, Streak, Summary, Tally};
use crate::game::Session;

const ROUNDS: &str = "rounds.jsonl";
const PROGRESS: &str = "daily.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

/// Why a file could not be read or written.
#[derive(Debug)]
pub enum StoreError {
    NoDirectory,
    NotAFile(PathBuf),
    Damaged(PathBuf),
    TooManyGuesses(PathBuf, usize),
    Io(PathBuf, io::Error),
    /// The write worked, but a crash might still lose it.
    NotSynced(PathBuf, io::Error),
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDirectory => write!(f, "no home directory was found"),
            Self::NotAFile(path) => write!(f, "{}: it is not a regular file", path.display()),
            Self::Damaged(path) => {
                write!(f, "{}: it is damaged, or from a newer version", path.display())
            }
            Self::TooManyGuesses(path, most) => {
                write!(f, "{}: it holds up to {most} guesses", path.display())
            }
            Self::Io(path, cause) | Self::NotSynced(path, cause) => {
                write!(f, "{}: {cause}", path.display())
            }
        }
    }
}

impl Error for StoreError {}

/// Where rounds are kept. Making one touches no file.
#[derive(Clone)]
pub struct Store {
    directory: Option<PathBuf>,
    access: Access,
    pub today: fn() -> NaiveDate,
    /// Like `today`, a test may replace it.
    pub sync: fn(&File) -> io::Result<()>,
}

impl Store {
    pub fn new(directory: Option<&Path>, access: Access) -> Self {
        let today = || Local::now().date_naive();
        Self { directory: directory.map(PathBuf::from), access, today, sync: file::sync }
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

    /// Sums the file, a line at a time.
    pub fn summary(&self) -> Result<Summary, StoreError> {
        let path = self.path(ROUNDS)?;
        let today = (self.today)();
        match file::open(&path)? {
            Some(file) => Summary::read(file, today).map_err(|cause| StoreError::Io(path, cause)),
            None => Ok(Summary { today, ..Summary::default() }),
        }
    }

    /// Appends the session's round to the record, if it is over.
    fn save(&self, session: &Session) -> Result<(), StoreError> {
        let Some(record) = Record::of(session, SystemTime::now()) else { return Ok(()) };
        let path = self.path(ROUNDS)?;
        let file = file::append(&path, &record)?;
        (self.sync)(&file).map_err(|cause| StoreError::NotSynced(path, cause))
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.directory.as_ref().map(|directory| directory.join(name)).ok_or(StoreError::NoDirectory)
    }
}
