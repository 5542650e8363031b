//! The one seam that every file operation goes through, so that a test can make any of them fail.

use std::fs::{self, DirBuilder, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use rustix::io::Errno;

pub trait Disk: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Box<dyn BufRead>>;

    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>>;

    /// Makes the file and its directory if they aren't there.
    fn open_to_append(&self, path: &Path) -> io::Result<File>;

    /// The file's last `length` bytes, or all of a shorter one.
    fn read_end(&self, file: &File, length: usize) -> io::Result<Vec<u8>>;

    fn write(&self, file: &File, bytes: &[u8]) -> io::Result<()>;

    /// Waits until what was written is safe.
    fn sync(&self, file: &File) -> io::Result<()>;

    /// Waits until the names in a directory are safe.
    fn sync_directory(&self, directory: &Path) -> io::Result<()>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path) -> io::Result<Box<dyn BufRead>> {
        refuse_special(path)?;
        let file = File::open(path)?;
        // What another game appends meanwhile is left for the next reading.
        let length = file.metadata()?.len();
        Ok(Box::new(BufReader::with_capacity(1 << 16, file.take(length))))
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn open_to_append(&self, path: &Path) -> io::Result<File> {
        refuse_special(path)?;
        if let Some(directory) = path.parent() {
            let mut builder = DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(directory)?;
        }
        File::options().read(true).append(true).create(true).open(path)
    }

    fn read_end(&self, mut file: &File, length: usize) -> io::Result<Vec<u8>> {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(length as u64)))?;
        let mut end = Vec::new();
        file.read_to_end(&mut end)?;
        Ok(end)
    }

    fn write(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        #[cfg(unix)]
        survive_the_file_size_limit();
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        // On macOS, std asks for `F_FULLFSYNC`, which a network share refuses without syncing.
        #[cfg(unix)]
        let synced = rustix::io::retry_on_intr(|| rustix::fs::fsync(file)).map_err(Into::into);
        #[cfg(not(unix))]
        let synced = file.sync_data();
        unless_unsupported(synced)
    }

    fn sync_directory(&self, directory: &Path) -> io::Result<()> {
        self.sync(&File::open(directory)?)
    }
}

/// Even opening a FIFO can block for ever.
fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
        _ => Ok(()),
    }
}

/// Some file systems have no sync at all, though the write was good. Linux answers EINVAL for those.
pub fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    let Err(error) = &synced else { return synced };
    match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        // macOS answers ENOTSUP, which has no `ErrorKind` there.
        #[cfg(unix)]
        _ if Errno::from_io_error(error) == Some(Errno::NOTSUP) => Ok(()),
        _ => synced,
    }
}

/// A write past `ulimit -f` kills the process unless its signal is caught. Then it is an error.
#[cfg(unix)]
fn survive_the_file_size_limit() {
    use signal_hook::consts::SIGXFSZ;
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default()));
}
