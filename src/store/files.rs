//! Reads and replaces files so that nothing is lost, whenever the program is killed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};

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

    pub(super) fn at(path: &Path, cause: impl ToString) -> StoreError {
        StoreError::File { path: path.into(), cause: cause.to_string() }
    }
}

/// The right to replace files in a folder. The system takes it back however the program ends.
pub(super) struct Lock {
    /// `None` on a file system that has no locks.
    file: Option<File>,
}

/// The file itself, so that a symbolic link to it stays one.
pub(super) fn resolved(path: PathBuf) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// Up to `most` bytes of a file, or `None` if there is no such file.
pub(super) fn read(path: &Path, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
    let read = fs::metadata(path).and_then(|found| {
        // A device or a pipe must be neither waited for nor replaced.
        if !found.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let mut bytes = Vec::with_capacity(most.min(found.len() as usize) + 1);
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    });
    match read {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| StoreError::at(path, error)),
    }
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
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match FileExt::try_lock(&file) {
                Ok(()) => return Ok(Lock { file: Some(file) }),
                Err(TryLockError::Error(_)) => return Ok(Lock { file: None }),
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
}

/// Some file systems have neither permissions nor a way to sync, and the draft does without.
fn write_draft(draft: &Path, original: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(draft);
    let mut file = File::create_new(draft)?;
    if let Ok(old) = fs::metadata(original) {
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(text.as_bytes())?;
    match file.sync_data() {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        synced => synced,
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
