//! Reads and writes files so that nothing is lost, whenever the program is killed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use fs4::{FileExt, TryLockError};
#[cfg(unix)]
use rustix::io::Errno;

/// Another window holds the lock for milliseconds, unless it was stopped in the middle of a write.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(2);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Why the files cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("there is no home folder")]
    NoHome,
    #[error("another program is holding {}", shown(.0))]
    Locked(PathBuf),
    #[error("the disk is too slow")]
    Slow,
    #[error("the list of games is full")]
    GamesFull,
    #[error("{cause}, at {}", shown(.path))]
    File { path: PathBuf, cause: String },
}

/// A path without the control codes that its name may have.
pub(super) fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "?")
}

impl StoreError {
    /// The sentence for a failure to read.
    pub(crate) fn unreadable(&self) -> String {
        format!("Cannot read what was saved: {self}.")
    }

    /// The same for a failure to write.
    pub(crate) fn unwritable(&self) -> String {
        format!("Cannot save: {self}.")
    }

    /// The same for a change that is safe in the state file, but has not reached the games file.
    pub(crate) fn unarchived(&self) -> String {
        match self {
            StoreError::GamesFull => {
                format!("Your latest game was kept, but {self}. Delete some in the Games tab.")
            }
            _ => format!("Your changes were kept, but games.txt cannot be written yet: {self}."),
        }
    }

    pub(super) fn at(path: &Path, cause: impl ToString) -> StoreError {
        StoreError::File { path: path.into(), cause: cause.to_string() }
    }
}

/// The right to write files in a folder. The system takes it back however the program ends.
pub(super) struct Lock {
    /// `None` on a file system that has no locks.
    file: Option<File>,
}

/// The file itself, so that a symbolic link to it stays one.
pub(super) fn resolved(path: PathBuf) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// Enough to tell that a file has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileStamp {
    modified: SystemTime,
    length: u64,
}

/// The first and the last bytes of a file, and how many it has in all.
pub(super) struct FileEnds {
    pub(super) start: Vec<u8>,
    pub(super) end: Vec<u8>,
    pub(super) length: u64,
}

pub(super) fn stamp(path: &Path) -> Option<FileStamp> {
    let found = fs::metadata(path).ok()?;
    Some(FileStamp { modified: found.modified().ok()?, length: found.len() })
}

/// Up to `most` bytes of a file, or `None` if there is no such file.
pub(super) fn read(path: &Path, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
    with_file(path, |file, length| read_part(file, 0, length.min(most as u64)))
}

/// Up to `start` bytes from the start and `end` from the end, or `None` if there is no such file.
pub(super) fn read_ends(
    path: &Path,
    start: usize,
    end: usize,
) -> Result<Option<FileEnds>, StoreError> {
    with_file(path, |file, length| {
        Ok(FileEnds {
            start: read_part(file, 0, start as u64)?,
            end: read_part(file, length.saturating_sub(end as u64), end as u64)?,
            length,
        })
    })
}

/// Hands `read` the open file and its length.
fn with_file<T>(
    path: &Path,
    read: impl FnOnce(&File, u64) -> io::Result<T>,
) -> Result<Option<T>, StoreError> {
    let read = fs::metadata(path).and_then(|found| {
        // A device or a pipe must be neither waited for nor replaced.
        if !found.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        // The name may have passed to a newer file since, so the length is that of the open one.
        let file = File::open(path)?;
        read(&file, file.metadata()?.len())
    });
    match read {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| StoreError::at(path, error)),
    }
}

fn read_part(mut file: &File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(most as usize + 1);
    file.seek(SeekFrom::Start(offset))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Lock {
    /// Makes the folder if need be, for its owner alone.
    pub(super) fn take(folder: &Path) -> Result<Lock, StoreError> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map_err(|error| StoreError::at(folder, error))?;
        let path = folder.join("lock");
        let file = File::options().create(true).append(true).read(true).open(&path);
        let file = file.map_err(|error| StoreError::at(&path, error))?;
        Lock::wait_for(file, path, FileExt::try_lock)
    }

    pub(super) fn wait_for(
        file: File,
        path: PathBuf,
        try_lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Lock, StoreError> {
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match try_lock(&file) {
                Ok(()) => return Ok(Lock { file: Some(file) }),
                Err(TryLockError::Error(error)) if has_no_locks(&error) => {
                    return Ok(Lock { file: None });
                }
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Interrupted => {
                    return Err(StoreError::at(&path, error));
                }
                Err(_) if Instant::now() > deadline => return Err(StoreError::Locked(path)),
                Err(_) => std::thread::sleep(LOCK_RETRY),
            }
        }
    }

    /// Replaces a file in one step. With `keeps_old`, the old one gets a new name, which is returned.
    pub(super) fn replace(
        &self,
        path: &Path,
        text: &str,
        keeps_old: bool,
    ) -> Result<Option<PathBuf>, StoreError> {
        // Under a lock the draft's name is fixed, so that the drafts of killed games do not pile up.
        let draft = match self.file {
            Some(_) => beside(path, "new"),
            None => beside(path, &format!("new-{}", std::process::id())),
        };
        let replaced = write_draft(&draft, path, text).and_then(|()| {
            let aside = keeps_old.then(|| set_aside(path)).transpose()?;
            fs::rename(&draft, path).map(|()| aside)
        });
        if replaced.is_err() {
            let _ = fs::remove_file(&draft);
        }
        replaced.map_err(|error| StoreError::at(path, error))
    }

    /// If the text cannot be added whole, as on a full disk, the file is cut back to what it was.
    pub(super) fn append(&self, path: &Path, text: &str) -> Result<(), StoreError> {
        // Windows cannot shorten a file that is open for appending.
        let appended = File::options().write(true).open(path).and_then(|mut file| {
            let length = file.seek(SeekFrom::End(0))?;
            write_and_sync(&mut file, text).inspect_err(|_| drop(file.set_len(length)))
        });
        appended.map_err(|error| StoreError::at(path, error))
    }
}

/// `ENOLCK` is what NFS answers when its server has no lock manager.
#[cfg(unix)]
fn has_no_locks(error: &io::Error) -> bool {
    let errors = [Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP];
    Errno::from_io_error(error).is_some_and(|errno| errors.contains(&errno))
}

#[cfg(not(unix))]
fn has_no_locks(error: &io::Error) -> bool {
    error.kind() == ErrorKind::Unsupported || is_unsupported_on_windows(error)
}

/// What Windows answers for a lock or a sync that a file system does not have.
fn is_unsupported_on_windows(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

/// Some file systems have no permissions, and the draft does without.
fn write_draft(draft: &Path, original: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(draft);
    let mut file = File::create_new(draft)?;
    if let Ok(old) = fs::metadata(original) {
        let _ = file.set_permissions(old.permissions());
    }
    write_and_sync(&mut file, text)
}

fn write_and_sync(file: &mut File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    sync_with(file, File::sync_data)
}

/// On macOS a full sync also empties the drive's cache. A network share refuses that, but takes a
/// plain `fsync`. Some file systems have no way to sync at all.
pub(super) fn sync_with(
    file: &File,
    full_sync: impl Fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let synced = full_sync(file);
    #[cfg(unix)]
    let synced = synced.or_else(|error| match cannot_sync(&error) {
        true => Ok(rustix::fs::fsync(file)?),
        false => Err(error),
    });
    synced.or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

fn cannot_sync(error: &io::Error) -> bool {
    // The standard library has no kind for these two on macOS.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || is_unsupported_on_windows(error)
}

/// Makes a file's new name outlast a power cut. The file is already in place, so a failure is not
/// one to write. Windows cannot open a folder as a file.
pub(super) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().filter(|_| cfg!(unix)).map(File::open) {
        let _ = sync_with(&folder, File::sync_all);
    }
}

/// Gives the file a second name that is not in use. It keeps its first until the draft takes that.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| beside(path, &format!("damaged-{number}")));
    let aside =
        names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::hard_link(path, &aside).or_else(|_| fs::rename(path, &aside))?;
    Ok(aside)
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{ending}"));
    name.into()
}
