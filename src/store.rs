//! What is saved: the record of finished rounds, and a log of moves for each daily. This is the
//! only part of the program that reads a clock or a file of its own.
//!
//! Files are only ever appended to. What can't be read isn't empty, and what can't be written is
//! tried again.

mod daily_log;
mod disk;
mod file;
mod migration;
mod news;
mod progress;
mod recorder;
mod saved_round;
mod saver;
mod summary;
#[cfg(test)]
pub mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{env, io};

use chrono::{DateTime, Local, NaiveDate};
use etcetera::BaseStrategy;

use self::disk::{Disk, RealDisk};
pub use self::news::{News, Warning};
pub use self::recorder::{Leaving, NotSaved, Recorder, Saving};
pub use self::saver::Store;
pub use self::summary::{Day, Kind, Stats, Streak, Summary, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("no home directory was found, so set NUMGUESS_DATA_DIR")]
    NoDirectory,
    #[error("{0}: {1}")]
    Io(PathBuf, Arc<io::Error>),
}

impl StoreError {
    fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io(path.into(), cause.into())
    }
}

/// Where rounds are kept. Making one touches no file.
pub struct DataDir {
    directory: Option<PathBuf>,
    access: Access,
    /// A test may replace these two.
    pub today: fn() -> NaiveDate,
    disk: Arc<dyn Disk>,
}

impl DataDir {
    pub fn new(directory: Option<&Path>, access: Access) -> Self {
        let today = || local_date(SystemTime::now());
        Self { directory: directory.map(PathBuf::from), access, today, disk: Arc::new(RealDisk) }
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

    fn saves(&self) -> bool {
        self.access == Access::ReadWrite
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.directory.as_ref().map(|directory| directory.join(name)).ok_or(StoreError::NoDirectory)
    }
}

/// `Local::now` would panic on a clock that is set before 1970.
fn local_date(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}
