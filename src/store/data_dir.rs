//! The data directory, whose files of lines other games may be reading and appending to as well.

use std::collections::{HashSet, VecDeque};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use chrono::{DateTime, Local, NaiveDate};
use etcetera::BaseStrategy;

use super::disk::{Disk, RealDisk};

/// A suspended game could hold the lock for ever, and the screen waits meanwhile.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(1);
/// A file of its own, since on Windows a lock on the data would make other games' reads fail.
const LOCK: &str = "rounds.lock";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("no home directory was found, so set NUMGUESS_DATA_DIR")]
    NoDirectory,
    #[error("{0}: {1}")]
    Io(PathBuf, io::Error),
}

/// Where rounds are kept. Making one touches no file.
pub struct DataDir {
    root: Option<PathBuf>,
    access: Access,
    /// The files whose directories this window has asked to be synced.
    named: HashSet<PathBuf>,
    /// A test may replace these two.
    pub today: fn() -> NaiveDate,
    pub(super) disk: Arc<dyn Disk>,
}

impl DataDir {
    pub fn new(root: Option<&Path>, access: Access) -> Self {
        let root = root.map(PathBuf::from);
        let today = || local_date(SystemTime::now());
        Self { root, access, named: HashSet::new(), today, disk: Arc::new(RealDisk) }
    }

    /// `$NUMGUESS_DATA_DIR`, or else a directory in the platform's own.
    pub fn locate(access: Access) -> Self {
        let chosen = env::var_os("NUMGUESS_DATA_DIR").filter(|chosen| !chosen.is_empty());
        let root = chosen.map(PathBuf::from).or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("numguess"))
        });
        Self::new(root.as_deref(), access)
    }

    pub fn saves(&self) -> bool {
        self.access == Access::ReadWrite
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.root.as_ref().map(|root| root.join(name)).ok_or(StoreError::NoDirectory)
    }

    /// Hands `parse` the file, with the lines that are `owed` after it, and its path. A missing file
    /// is empty.
    pub fn read<'a, T>(
        &self,
        name: &str,
        owed: impl IntoIterator<Item = &'a String>,
        parse: impl FnOnce(&mut dyn BufRead, &Path) -> io::Result<T>,
    ) -> Result<T, StoreError> {
        let path = self.path(name)?;
        let owed: String = owed.into_iter().flat_map(|line| ["\n", line]).collect();
        let file = unless_missing(self.disk.read(&path), Box::new(io::empty()));
        let parsed = file.and_then(|file| parse(&mut file.chain(owed.as_bytes()), &path));
        parsed.map_err(|cause| StoreError::Io(path, cause))
    }

    pub fn list(&self, name: &str) -> Result<Vec<PathBuf>, StoreError> {
        let path = self.path(name)?;
        unless_missing(self.disk.list(&path), vec![]).map_err(|cause| StoreError::Io(path, cause))
    }

    /// Keeps other games waiting until it is dropped. Hold it from before an append until after its
    /// sync, or two machines on one network share could write over each other.
    ///
    /// Without it a game writes all the same: one append of a whole line is unlikely to collide.
    pub fn lock(&self) -> Option<File> {
        let file = self.disk.open_to_append(&self.path(LOCK).ok()?).ok()?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(2));
        }
        Some(file)
    }

    /// Takes each line off the queue once it is synced, and stops at the first that fails.
    pub fn append_all(
        &mut self,
        name: &str,
        lines: &mut VecDeque<String>,
    ) -> Result<(), StoreError> {
        while let Some(line) = lines.front() {
            let path = self.path(name)?;
            self.append(&path, line.as_bytes()).map_err(|cause| StoreError::Io(path, cause))?;
            lines.pop_front();
        }
        Ok(())
    }

    /// A failed sync is a failed write: on a network share, that is how a full quota shows.
    fn append(&mut self, path: &Path, line: &[u8]) -> io::Result<()> {
        let file = self.disk.open_to_append(path)?;
        let end = self.disk.read_end(&file, line.len())?;
        self.disk.write(&file, &line_after(&end, line))?;
        self.disk.sync(&file)?;
        if self.named.insert(path.into())
            && let Ok(path) = std::path::absolute(path)
        {
            // The file may be new, and so may the two directories above it. Some can't be opened
            // or synced at all, and writing the line again wouldn't change that.
            for directory in path.ancestors().skip(1).take(3) {
                let _ = self.disk.sync_directory(directory);
            }
        }
        Ok(())
    }
}

fn unless_missing<T>(found: io::Result<T>, empty: T) -> io::Result<T> {
    match found {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(empty),
        found => found,
    }
}

/// A full disk or a crash leaves a torn line. It is completed if it is the start of this one, and
/// otherwise this one mustn't be glued to it.
fn line_after(end: &[u8], line: &[u8]) -> Vec<u8> {
    let torn = end.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    match line.strip_prefix(torn) {
        Some(rest) if !rest.is_empty() => [rest, b"\n"].concat(),
        _ => [b"\n", line, b"\n"].concat(),
    }
}

/// `Local::now` would panic on a clock that is set before 1970.
pub fn local_date(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}
