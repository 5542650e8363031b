//! The record of finished rounds. This is the only file I/O in the program.

mod record;
mod summary;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use etcetera::BaseStrategy;

use self::record::Record;
pub use self::summary::{Game, Summary};
use crate::game::session::Session;
use crate::text::format::printable;

const FILE_NAME: &str = "rounds.jsonl";
const NO_DIRECTORY: &str = "no home directory was found, so set NUMGUESS_DATA_DIR";
/// A suspended game could hold the lock for ever, so the wait is bounded.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    ReadOnly,
}

/// Where rounds are kept. Making one touches no file.
pub struct Store {
    path: Option<PathBuf>,
    access: Access,
    has_complained: bool,
}

impl Store {
    pub fn new(directory: Option<&Path>, access: Access) -> Self {
        let path = directory.map(|directory| directory.join(FILE_NAME));
        Self { path, access, has_complained: false }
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

    /// Puts a round that has just ended on disk. Returns a notice the first time that fails.
    pub fn save(&mut self, session: &Session) -> Option<String> {
        if self.access == Access::ReadOnly || session.secret_was_chosen() {
            return None;
        }
        let record = Record::of(session, SystemTime::now())?;
        let notice = match &self.path {
            Some(path) => {
                let cause = append(path, &record).err()?;
                format!("Can't save rounds to {}: {cause}.", shown(path))
            }
            None => format!("Can't save rounds: {NO_DIRECTORY}."),
        };
        (!std::mem::replace(&mut self.has_complained, true)).then_some(notice)
    }

    /// Sums the file, a line at a time. The error is a sentence for the player.
    pub fn summary(&self) -> Result<Summary, String> {
        let Some(path) = &self.path else {
            return Err(format!("Can't read saved rounds: {NO_DIRECTORY}."));
        };
        let read = || {
            let file = File::open(path)?;
            // What another game appends meanwhile is left for the next reading.
            let length = file.metadata()?.len();
            Summary::read(BufReader::with_capacity(1 << 16, file.take(length)))
        };
        match read() {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Summary::default()),
            summary => summary.map_err(|cause| format!("Can't read {}: {cause}.", shown(path))),
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn append(path: &Path, record: &Record) -> io::Result<()> {
    #[cfg(unix)]
    survive_the_file_size_limit();
    if let Some(directory) = path.parent() {
        fs::create_dir_all(directory)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    wait_for_lock(&file);
    let mut line = if ends_mid_line(&mut file)? { vec![b'\n'] } else { Vec::new() };
    serde_json::to_writer(&mut line, record)?;
    line.push(b'\n');
    file.write_all(&line)?;
    file.sync_data()
}

/// A write past `ulimit -f` kills the process unless its signal is caught. Then it is an error.
#[cfg(unix)]
fn survive_the_file_size_limit() {
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| {
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    });
}

/// Without the lock the round is written all the same: one append of a whole line is unlikely to
/// collide, and not writing would lose it for certain.
fn wait_for_lock(file: &File) {
    let deadline = Instant::now() + LOCK_PATIENCE;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
}

/// Whether a crash left a torn line, which the next round must not be glued to.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last != *b"\n")
}
