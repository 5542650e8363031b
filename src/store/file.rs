//! Reads and appends lines of JSON, with other games perhaps doing the same.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::disk::Disk;
use super::news::Failures;
use super::{DataDir, StoreError};

/// The most bytes in a saved line. The longest round, on the widest range, takes 42 MB.
pub const MAX_LINE: usize = 64 << 20;
/// A suspended game could hold the lock for ever, and the screen waits meanwhile.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(1);
/// A file of its own, since on Windows a lock on the data would make other games' reads fail.
const LOCK: &str = "rounds.lock";

/// Hands the file to `parse`. `None` if nothing has been saved there yet.
pub fn read<T>(
    store: &DataDir,
    name: &str,
    parse: impl FnOnce(Box<dyn BufRead>) -> io::Result<T>,
) -> Result<Option<T>, StoreError> {
    let path = store.path(name)?;
    unless_missing(store.disk.read(&path).and_then(parse)).map_err(StoreError::at(&path))
}

pub fn unless_missing<T>(found: io::Result<T>) -> io::Result<Option<T>> {
    match found {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

/// Gives `take` each line that isn't blank, or `None` for one that is too long or no text.
pub fn for_each_line(mut file: impl BufRead, mut take: impl FnMut(Option<&str>)) -> io::Result<()> {
    let mut line = Vec::new();
    while (&mut file).take(MAX_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        if line.len() == MAX_LINE && !line.ends_with(b"\n") {
            file.skip_until(b'\n')?;
            take(None);
        } else {
            // An editor may have added a byte-order mark or blank lines.
            match str::from_utf8(&line).map(|line| line.trim_start_matches('\u{feff}').trim()) {
                Ok("") => {}
                text => take(text.ok()),
            }
        }
        line.clear();
    }
    Ok(())
}

/// Keeps other games waiting until it is dropped. Hold it from before an append until after its
/// sync, or two machines on one network share could write over each other.
///
/// Without it a game writes all the same: one append of a whole line is unlikely to collide.
pub fn lock(store: &DataDir) -> Option<File> {
    let path = store.path(LOCK).ok().filter(|_| store.saves())?;
    let file = store.disk.open_to_append(&path).ok()?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
    Some(file)
}

/// Says whether the line is in the file. It is if only the sync failed, and mustn't be repeated.
pub fn append(
    store: &DataDir,
    name: &str,
    value: &impl Serialize,
    failures: &mut Failures,
) -> bool {
    if !store.saves() {
        return false;
    }
    let written = store.path(name).and_then(|path| {
        let synced = write_and_sync(&*store.disk, &path, value).map_err(StoreError::at(&path))?;
        Ok(synced.map_err(StoreError::at(&path)))
    });
    match written {
        Ok(Ok(())) => {}
        Ok(Err(error)) => failures.sync = Some(error),
        Err(error) => {
            failures.write = Some(error);
            return false;
        }
    }
    true
}

/// The outer result is the write's, and the inner one the sync's.
fn write_and_sync(
    disk: &dyn Disk,
    path: &Path,
    value: &impl Serialize,
) -> io::Result<io::Result<()>> {
    let json = serde_json::to_vec(value)?;
    let file = disk.open_to_append(path)?;
    let end = disk.read_end(&file, json.len())?;
    write_line(disk, &file, &line_after(&end, &json))?;

    // A new file isn't safe until its name is, and the two directories above it may be new too.
    let may_be_new = !end.ends_with(b"\n");
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut directories = path.ancestors().skip(1).take(if may_be_new { 3 } else { 0 });
    Ok(disk.sync(&file).and_then(|()| directories.try_for_each(|it| disk.sync_directory(it))))
}

/// A full disk or a crash leaves a torn line. It is completed if it is the start of this one, and
/// otherwise this one mustn't be glued to it.
fn line_after(end: &[u8], json: &[u8]) -> Vec<u8> {
    let torn = end.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    match json.strip_prefix(torn) {
        Some(rest) if !rest.is_empty() => [rest, b"\n"].concat(),
        _ => [b"\n", json, b"\n"].concat(),
    }
}

/// A line that lacks only its line end can be read, so it counts as written.
fn write_line(disk: &dyn Disk, file: &File, mut line: &[u8]) -> io::Result<()> {
    while line.len() > 1 {
        match disk.write(file, line)? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => line = &line[written..],
        }
    }
    Ok(())
}
