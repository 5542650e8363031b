//! The record of finished rounds. This is the only part of the program that reads a clock or a
//! file of its own.

mod file;
mod record;
pub mod recorder;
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
use crate::game::session::Session;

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

/// Where rounds are kept. Making one touches no file.
pub struct Store {
    path: Option<PathBuf>,
    access: Access,
    pub today: fn() -> NaiveDate,
}

impl Store {
    pub fn new(directory: Option<&Path>, access: Access) -> Self {
        let path = directory.map(|directory| directory.join(FILE_NAME));
        Self { path, access, today: || Local::now().date_naive() }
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

    /// Only the recorder saves.
    fn append(&self, session: &Session) -> Result<(), StoreError> {
        let Some(record) = Record::of(session, SystemTime::now()) else { return Ok(()) };
        file::append(self.path()?, &record)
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

    fn path(&self) -> Result<&Path, StoreError> {
        self.path.as_deref().ok_or(StoreError::NoDirectory)
    }
}
