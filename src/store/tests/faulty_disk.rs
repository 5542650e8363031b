//! The real disk, on which one kind of operation fails for as long as a test likes.

use std::io::BufRead;

use parking_lot::Mutex;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Read,
    List,
    Open,
    ReadEnd,
    Write,
    /// A write takes all but so many of its bytes, and the disk is then full.
    Tear(usize),
    /// A sync fails, and what was written is gone, as on a network share that is over its quota.
    SyncAndDrop,
    /// A sync fails, and what was written can still be read.
    SyncAndKeep,
    SyncDirectory,
    /// The same, for only the directory that holds the data directory.
    SyncParent,
}

#[derive(Default)]
pub struct FaultyDisk {
    root: PathBuf,
    /// What fails, on any path that holds this text.
    fault: Mutex<Option<(Operation, &'static str)>>,
    last_opened: Mutex<PathBuf>,
    length_when_opened: Mutex<u64>,
    /// Each sync that was asked for, and whether the store's lock was held at the time.
    pub synced: Mutex<Vec<(PathBuf, bool)>>,
    /// Each file that was opened, whether to be read or written.
    opened: Mutex<Vec<PathBuf>>,
}

impl FaultyDisk {
    /// A directory on a new one of these.
    pub fn under(directory: &Path) -> (DataDir, Arc<Self>) {
        let disk = Arc::new(Self { root: directory.into(), ..Self::default() });
        let mut dir = DataDir::new(Some(directory), Access::ReadWrite);
        dir.today = today;
        dir.disk = disk.clone();
        (dir, disk)
    }

    pub fn fail(&self, operation: Operation, path: &'static str) {
        *self.fault.lock() = Some((operation, path));
    }

    pub fn mend(&self) {
        *self.fault.lock() = None;
    }

    /// How often this file has been opened since it was last asked about.
    pub fn take_openings(&self, name: &str) -> usize {
        self.opened.lock().extract_if(.., |path| path.ends_with(name)).count()
    }

    fn fault_at(&self, path: &Path) -> Option<(Operation, &'static str)> {
        self.fault.lock().filter(|(_, part)| path.to_string_lossy().contains(part))
    }

    fn check(&self, operation: Operation, path: &Path) -> io::Result<()> {
        match self.fault_at(path) {
            Some((failing, _)) if failing == operation => Err(io::Error::other("the disk fails")),
            _ => Ok(()),
        }
    }

    /// Only pretends, since real syncs would make the tests slow.
    fn note_sync(&self, operation: Operation, path: &Path) -> io::Result<()> {
        let opened = self.last_opened.lock().clone();
        let lock = opened.ancestors().find_map(|above| File::open(above.join("rounds.lock")).ok());
        self.synced.lock().push((path.into(), lock.is_some_and(|lock| lock.try_lock().is_err())));
        self.check(operation, path)
    }
}

impl Disk for FaultyDisk {
    fn read(&self, path: &Path) -> io::Result<Box<dyn BufRead>> {
        self.opened.lock().push(path.into());
        self.check(Operation::Read, path)?;
        RealDisk.read(path)
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>> {
        self.check(Operation::List, directory)?;
        RealDisk.list(directory)
    }

    fn open_to_append(&self, path: &Path) -> io::Result<File> {
        self.opened.lock().push(path.into());
        self.check(Operation::Open, path)?;
        *self.last_opened.lock() = path.into();
        *self.length_when_opened.lock() = fs::metadata(path).map_or(0, |file| file.len());
        RealDisk.open_to_append(path)
    }

    fn read_end(&self, file: &File, length: usize) -> io::Result<Vec<u8>> {
        self.check(Operation::ReadEnd, &self.last_opened.lock())?;
        RealDisk.read_end(file, length)
    }

    fn write(&self, file: &File, bytes: &[u8]) -> io::Result<()> {
        let path = self.last_opened.lock();
        self.check(Operation::Write, &path)?;
        if let Some((Operation::Tear(lost), part)) = self.fault_at(&path) {
            RealDisk.write(file, &bytes[..bytes.len().saturating_sub(lost)])?;
            self.fail(Operation::Write, part);
            return self.check(Operation::Write, &path);
        }
        RealDisk.write(file, bytes)
    }

    fn sync(&self, _: &File) -> io::Result<()> {
        let path = self.last_opened.lock().clone();
        if let Err(error) = self.check(Operation::SyncAndDrop, &path) {
            File::options().write(true).open(&path)?.set_len(*self.length_when_opened.lock())?;
            return Err(error);
        }
        self.note_sync(Operation::SyncAndKeep, &path)
    }

    fn sync_directory(&self, directory: &Path) -> io::Result<()> {
        self.note_sync(Operation::SyncDirectory, directory)?;
        let is_parent = self.root.parent() == Some(directory);
        if is_parent { self.check(Operation::SyncParent, directory) } else { Ok(()) }
    }
}
