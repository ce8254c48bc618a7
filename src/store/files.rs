//! Reads and replaces the files so that nothing is lost, whenever the program is killed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};

use super::text::{self, Document, LIMIT, Reading};

/// Another game holds the lock for milliseconds, unless it was stopped in the middle of a write.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    /// Writes only if the file has to be set aside.
    pub(super) fn load<D: Document>(&self, notices: &mut Vec<String>) -> io::Result<D> {
        match read(&self.file::<D>())? {
            Reading::Whole(document) => Ok(document),
            Reading::Later(version) => Err(too_new(&self.file::<D>(), version)),
            // If it cannot be set aside now, the next save will say so.
            Reading::Damaged(rest, _) => Ok(self.edit(notices, |_| ()).unwrap_or(rest)),
        }
    }

    /// Reads, changes and replaces a file, while no other game can.
    pub(super) fn edit<D: Document>(
        &self,
        notices: &mut Vec<String>,
        change: impl FnOnce(&mut D),
    ) -> io::Result<D> {
        let _lock = self.lock().map_err(|error| about(&self.0, &error))?;
        let path = self.file::<D>();
        let (mut document, damage) = match read(&path)? {
            Reading::Whole(document) => (document, None),
            Reading::Damaged(rest, damage) => (rest, Some(damage)),
            Reading::Later(version) => return Err(too_new(&path, version)),
        };
        change(&mut document);
        let replace = || -> io::Result<()> {
            let draft = draft(&path, &text::write(&document))?;
            if let Some(damage) = damage {
                let aside = set_aside(&path)?;
                notices
                    .push(format!("A saved file was set aside, as {damage}: {}", aside.display()));
            }
            fs::rename(draft, &path)
        };
        replace().map_err(|error| about(&path, &error))?;
        Ok(document)
    }

    /// The file itself, so that a symbolic link to it stays one.
    fn file<D: Document>(&self) -> PathBuf {
        const MOST_LINKS: usize = 40;
        let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let name = self.0.join(format!("{}.txt", D::KIND));
        std::iter::successors(Some(name), target).take(MOST_LINKS).last().unwrap_or_default()
    }

    /// The system lets go of the lock however the program ends.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let lock =
            File::options().create(true).append(true).read(true).open(self.0.join("lock"))?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match FileExt::try_lock(&lock) {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if Instant::now() > deadline => {
                    return Err(io::Error::other("another game is holding it"));
                }
                Err(_) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}

fn read<D: Document>(path: &Path) -> io::Result<Reading<D>> {
    let mut bytes = Vec::new();
    let read = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(Reading::Whole(D::default()));
        }
        // A device or a pipe must be neither waited for nor replaced.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        _ => File::open(path).and_then(|file| {
            bytes.reserve(file.metadata()?.len().min(LIMIT) as usize + 1);
            file.take(LIMIT + 1).read_to_end(&mut bytes)
        }),
    };
    read.map(|_| text::read(&bytes)).map_err(|error| about(path, &error))
}

/// Writes the new text beside the file. The name is fixed, so that drafts of killed games do not pile up.
fn draft(path: &Path, text: &str) -> io::Result<PathBuf> {
    let draft = beside(path, "new");
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| {
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        file.sync_data()
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))?;
    Ok(draft)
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

fn about(path: &Path, error: &dyn std::fmt::Display) -> io::Error {
    io::Error::other(format!("{error} ({})", path.display()))
}

fn too_new(path: &Path, version: u64) -> io::Error {
    about(
        path,
        &format!("a file is in format {version}, from a later version, and is left as it is"),
    )
}
