//! Reads and writes files, with other games perhaps doing the same.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::io::Errno;
use serde::Serialize;

use super::StoreError;

/// A suspended game could hold the lock for ever, and the screen waits meanwhile.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(1);

/// `None` if nothing has been saved yet.
pub fn open(path: &Path) -> Result<Option<impl BufRead + use<>>, StoreError> {
    refuse_special(path)?;
    // What another game appends meanwhile is left for the next reading.
    match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
        Ok((length, file)) => Ok(Some(BufReader::with_capacity(1 << 16, file.take(length)))),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(StoreError::Io(path.into(), cause)),
    }
}

/// Returns the file, for the caller to [`sync`].
pub fn append(path: &Path, value: &impl Serialize) -> Result<File, StoreError> {
    refuse_special(path)?;
    // Without the lock the round is written all the same: one append of a whole line is unlikely
    // to collide, and not writing would lose it for certain.
    let _lock = lock(path);
    write_line(path, value).map_err(|cause| StoreError::Io(path.into(), cause))
}

/// Writes a draft and then renames it, so that a crash leaves the old file or the new one, whole.
pub fn replace(path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
    let draft = clear_draft(path)?;
    let written = write_line(&draft, value).and_then(|file| sync(&file));
    let replaced = written.and_then(|()| fs::rename(&draft, path));
    replaced.map_err(|cause| StoreError::Io(path.into(), cause))
}

/// Whether [`replace`] could make its draft.
pub fn can_replace(path: &Path) -> bool {
    clear_draft(path)
        .is_ok_and(|draft| File::create_new(&draft).is_ok() && fs::remove_file(draft).is_ok())
}

/// Where this file's draft goes, without any that a crash left there.
fn clear_draft(path: &Path) -> Result<PathBuf, StoreError> {
    refuse_special(path)?;
    let draft = path.with_extension("new");
    let _ = fs::remove_file(&draft);
    Ok(draft)
}

/// Even opening a FIFO can block for ever.
fn refuse_special(path: &Path) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(StoreError::NotAFile(path.into())),
        _ => Ok(()),
    }
}

fn open_to_append(path: &Path) -> io::Result<File> {
    if let Some(directory) = path.parent() {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(directory)?;
    }
    File::options().read(true).append(true).create(true).open(path)
}

fn write_line(path: &Path, value: &impl Serialize) -> io::Result<File> {
    #[cfg(unix)]
    survive_the_file_size_limit();
    let mut file = open_to_append(path)?;
    let mut line = if ends_mid_line(&mut file)? { vec![b'\n'] } else { Vec::new() };
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    file.write_all(&line)?;
    Ok(file)
}

/// Waits until what was written is safe on disk.
pub fn sync(file: &File) -> io::Result<()> {
    unless_unsupported(file.sync_data())
}

/// Some file systems can't sync at all, such as network shares on macOS, though the write was good.
pub fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // macOS has two codes for this that `ErrorKind` doesn't know.
    #[cfg(unix)]
    if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
        return true;
    }
    // Linux answers EINVAL for a file system that has no sync.
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// A write past `ulimit -f` kills the process unless its signal is caught. Then it is an error.
#[cfg(unix)]
fn survive_the_file_size_limit() {
    use signal_hook::consts::SIGXFSZ;
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default()));
}

/// Locks a file of its own, since on Windows a lock on the data would make other games' reads fail.
pub fn lock(data: &Path) -> Option<File> {
    let path = data.with_extension("lock");
    refuse_special(&path).ok()?;
    let file = open_to_append(&path).ok()?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
    Some(file)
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
