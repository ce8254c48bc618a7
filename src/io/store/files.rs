//! Reads and writes files so that nothing is lost, at whatever moment the program is killed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use fs4::{FileExt, TryLockError};
#[cfg(unix)]
use rustix::io::Errno;

/// How long to wait for the lock. Another window holds the lock for only milliseconds, unless that
/// window was stopped in the middle of a write.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(2);
/// The most symbolic links that are followed in a row, which is also Linux's limit.
const MOST_LINKS: usize = 40;

/// The reason why the files cannot be read or written.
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

/// Formats a path for display, with `?` in place of each control character.
pub(super) fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "?")
}

impl StoreError {
    /// Returns the message for a failure to read.
    pub(crate) fn unreadable(&self) -> String {
        format!("Cannot read what was saved: {self}.")
    }

    /// Returns the message for a failure to write.
    pub(crate) fn unwritable(&self) -> String {
        format!("Cannot save: {self}.")
    }

    /// Returns the message for a change that is in the state file but not yet in the games file.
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

/// A lock that gives the right to write a folder's files. The operating system releases it however
/// the program ends.
pub(super) struct Lock {
    /// The locked file, or `None` on a file system that has no locks.
    file: Option<File>,
}

/// Follows symbolic links, so that saving replaces the target and not the link.
pub(super) fn resolved(path: PathBuf) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// A file's modification time and length, which are enough to tell that it has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileStamp {
    modified: SystemTime,
    length: u64,
}

/// The first and the last bytes of a file, and its total length.
pub(super) struct FileEnds {
    pub(super) start: Vec<u8>,
    pub(super) end: Vec<u8>,
    pub(super) length: u64,
}

pub(super) fn stamp(path: &Path) -> Option<FileStamp> {
    let found = fs::metadata(path).ok()?;
    Some(FileStamp { modified: found.modified().ok()?, length: found.len() })
}

/// Reads up to `most` bytes of a file. Returns `None` if there is no such file.
pub(super) fn read(path: &Path, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
    with_file(path, |file, length| read_part(file, 0, length.min(most as u64)))
}

/// Reads up to `start` bytes from the start of a file and `end` bytes from its end. Returns `None`
/// if there is no such file.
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

/// Calls `read` with the open file and its length. Returns `None` if there is no such file.
fn with_file<T>(
    path: &Path,
    read: impl FnOnce(&File, u64) -> io::Result<T>,
) -> Result<Option<T>, StoreError> {
    let read = fs::metadata(path).and_then(|found| {
        // A device or a pipe is refused, since reading it could block and saving would replace it.
        if !found.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        // The file may have been replaced since that check, so the length comes from the open file.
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
    /// Locks the folder. A missing folder is first created, with access for its owner only.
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

    /// Replaces a file atomically. With `keeps_old`, keeps the old file under a new name, and
    /// returns that name.
    pub(super) fn replace(
        &self,
        path: &Path,
        text: &str,
        keeps_old: bool,
    ) -> Result<Option<PathBuf>, StoreError> {
        // Under a lock the temporary file's name is fixed, so that killed runs cannot leave a pile
        // of temporary files.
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

    /// Appends text to a file. If the text cannot be added whole, as on a full disk, the file is
    /// truncated to its old length.
    pub(super) fn append(&self, path: &Path, text: &str) -> Result<(), StoreError> {
        // The file is not opened in append mode, because Windows could then not truncate it.
        let appended = File::options().write(true).open(path).and_then(|mut file| {
            let length = file.seek(SeekFrom::End(0))?;
            write_and_sync(&mut file, text).inspect_err(|_| drop(file.set_len(length)))
        });
        appended.map_err(|error| StoreError::at(path, error))
    }
}

/// Tells whether the error means that the file system has no locks. NFS answers `ENOLCK` when its
/// server has no lock manager.
#[cfg(unix)]
fn has_no_locks(error: &io::Error) -> bool {
    let errors = [Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP];
    Errno::from_io_error(error).is_some_and(|errno| errors.contains(&errno))
}

#[cfg(not(unix))]
fn has_no_locks(error: &io::Error) -> bool {
    error.kind() == ErrorKind::Unsupported || is_unsupported_on_windows(error)
}

/// Tells whether the error is Windows's answer to a lock or a sync that the file system lacks.
fn is_unsupported_on_windows(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

/// Writes the temporary file that will replace `original`, with the same permissions. A failure to
/// set them is ignored, because some file systems have no permissions.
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

/// Syncs a file as fully as its file system allows. On macOS `full_sync` also empties the drive's
/// cache. A network share refuses that, but takes a plain `fsync`. Some file systems cannot sync.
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
    // The standard library has no `ErrorKind` for these two errors on macOS.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || is_unsupported_on_windows(error)
}

/// Syncs a file's folder, so that a rename survives a power cut. A failure is ignored, because the
/// file is already in place. Does nothing on Windows, which cannot open a folder as a file.
pub(super) fn sync_parent_folder(path: &Path) {
    if let Some(Ok(folder)) = path.parent().filter(|_| cfg!(unix)).map(File::open) {
        let _ = sync_with(&folder, File::sync_all);
    }
}

/// Gives a damaged file an unused second name, and returns that name. Where hard links work, the
/// file also keeps its first name until it is replaced.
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
