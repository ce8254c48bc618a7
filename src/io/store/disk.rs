//! Presents the state file and the games file as one store.
//!
//! The state file is a write-ahead log for the games file. A finished game is first written to the
//! state file, in the same step that counts its result, and is appended to the games file
//! afterwards. A deletion is logged in the same way. Readers merge the two files, so a game is
//! either both counted and listed, or neither.

use std::path::PathBuf;

use super::files::{self, FileStamp, Lock, StoreError};
use super::format::{self, CheckScope, Contents, Damage, FileKind, LIMIT};
use crate::app::profile::{Change, Games, Saved};

/// To avoid appending a game twice, the end of the games file is searched first. The search covers
/// this many bytes, plus the length of the text to append.
const TAIL_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
    /// The modification time and length that the state file had when it was last loaded.
    loaded: Option<FileStamp>,
    /// Messages for the player about damaged files.
    notices: Vec<String>,
}

impl Store {
    /// Returns the store in the platform's usual folder. Nothing is created there until there is
    /// something to save.
    pub(crate) fn usual() -> Store {
        // On Unix, nothing is saved unless `HOME` (or `XDG_STATE_HOME` on Linux) names a folder.
        // `dirs` would guess a home folder, although the user chose not to give one.
        let is_named =
            |name| std::env::var_os(name).is_some_and(|path| PathBuf::from(path).is_absolute());
        let has_home = !cfg!(unix)
            || is_named("HOME")
            || cfg!(target_os = "linux") && is_named("XDG_STATE_HOME");
        let base = dirs::state_dir().or_else(dirs::data_local_dir).filter(|_| has_home);
        Store::at(base.map(|base| base.join("tictactoe")))
    }

    pub(crate) fn at(folder: Option<PathBuf>) -> Store {
        Store { folder, loaded: None, notices: Vec::new() }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Loads what the first frame needs, which is everything but the finished games.
    pub(crate) fn load_state(&mut self) -> Result<Saved, StoreError> {
        self.loaded = self.stamp();
        self.load_file(FileKind::State, CheckScope::Latest)
    }

    /// Loads the state if its file has been written since it was last loaded. This never waits for
    /// the lock, so a damaged file is left for the next write to repair.
    pub(crate) fn load_state_if_changed(&mut self) -> Option<Saved> {
        let stamp = self.stamp();
        if std::mem::replace(&mut self.loaded, stamp) == stamp {
            return None;
        }
        let contents = self.read(FileKind::State, CheckScope::Latest).ok()?;
        contents.damage.is_none().then_some(contents.saved)
    }

    pub(crate) fn load(&mut self, scope: CheckScope) -> Result<Saved, StoreError> {
        // The state file is read first, so that a game that is being moved from there to the games
        // file is seen in at least one of the two.
        let mut saved = self.load_file(FileKind::State, scope)?;
        let archived = self.load_file(FileKind::Games, scope)?.games.finished;
        saved.games.finished = saved.games.merged_into(archived);
        saved.games.deleted.clear();
        Ok(saved)
    }

    /// Applies the changes to the state file as it is now. Tells whether [`Store::archive`] has
    /// work to do.
    pub(crate) fn commit(&mut self, changes: &[Change]) -> Result<bool, StoreError> {
        let lock = self.lock()?;
        let mut state = self.read(FileKind::State, CheckScope::Latest)?;
        for change in changes {
            state.saved.apply(change);
        }
        self.write(&lock, FileKind::State, &state)?;
        Ok(state.saved.games.needs_archive())
    }

    /// Makes the writes so far survive a power cut. This is a separate step, so that a slow disk
    /// syncs once for several writes, and only after the player's changes are in place.
    pub(crate) fn sync(&self) {
        if let Ok(path) = self.path(FileKind::State) {
            files::sync_parent_folder(&path);
        }
    }

    /// Brings the games file up to date, and then clears the log in the state file. Doing so twice
    /// does no harm.
    pub(crate) fn archive(&mut self) -> Result<(), StoreError> {
        let lock = self.lock()?;
        let mut state = self.read(FileKind::State, CheckScope::Latest)?;
        let log = &mut state.saved.games;
        // The state file is synced first, so that a power cut cannot leave a change in the games
        // file that the state file never recorded.
        self.sync();
        if !self.append(&lock, log)? {
            let mut archive = self.read(FileKind::Games, CheckScope::Latest)?;
            archive.saved.games.finished = log.merged_into(archive.saved.games.finished);
            self.write(&lock, FileKind::Games, &archive)?;
            files::sync_parent_folder(&self.path(FileKind::Games)?);
        }
        log.finished.clear();
        log.deleted.clear();
        self.write(&lock, FileKind::State, &state)
    }

    /// Appends the logged games to the games file. Returns false if the file has to be rewritten
    /// instead: for a deletion, or because the file lacks the current format's heading or a final
    /// newline.
    fn append(&self, lock: &Lock, log: &Games) -> Result<bool, StoreError> {
        let path = self.path(FileKind::Games)?;
        let heading = format::heading(FileKind::Games);
        let logged = format::game_lines(&log.finished).len();
        let ends = files::read_ends(&path, heading.len(), TAIL_BYTES + logged)?;
        let Some(ends) =
            ends.filter(|it| it.start == heading.as_bytes() && it.end.ends_with(b"\n"))
        else {
            return Ok(false);
        };
        if !log.deleted.is_empty() || ends.length > LIMIT as u64 {
            return Ok(false);
        }
        let missing = format::game_lines(&log.missing_from(&format::read_tail(&ends.end)));
        if ends.length as usize + missing.len() > LIMIT {
            return Err(StoreError::GamesFull);
        }
        lock.append(&path, &missing).map(|()| true)
    }

    fn load_file(&mut self, kind: FileKind, scope: CheckScope) -> Result<Saved, StoreError> {
        if self.folder.is_none() {
            return Ok(Saved::default());
        }
        let contents = self.read(kind, scope)?;
        if contents.damage.is_some()
            && self.repair(kind).is_err()
            && let Some(damage) = contents.loss()
        {
            let path = self.path(kind)?;
            self.notices
                .push(format!("Part of {} was left out, as {damage}.", files::shown(&path)));
        }
        Ok(contents.saved)
    }

    /// Rewrites a damaged file, unless another window has done so first. If data was lost, the
    /// original is kept under a new name.
    fn repair(&mut self, kind: FileKind) -> Result<(), StoreError> {
        let lock = self.lock()?;
        let contents = self.read(kind, CheckScope::All)?;
        if contents.damage.is_some() { self.write(&lock, kind, &contents) } else { Ok(()) }
    }

    fn lock(&self) -> Result<Lock, StoreError> {
        Lock::take(self.folder.as_ref().ok_or(StoreError::NoHome)?)
    }

    fn stamp(&self) -> Option<FileStamp> {
        files::stamp(&self.folder.as_ref()?.join(FileKind::State.file_name()))
    }

    fn path(&self, kind: FileKind) -> Result<PathBuf, StoreError> {
        Ok(files::resolved(self.folder.as_ref().ok_or(StoreError::NoHome)?.join(kind.file_name())))
    }

    fn read(&self, kind: FileKind, scope: CheckScope) -> Result<Contents, StoreError> {
        let path = self.path(kind)?;
        let Some(mut bytes) = files::read(&path, LIMIT + 1)? else {
            return Ok(Contents::default());
        };
        let mut torn = None;
        if kind == FileKind::Games && !bytes.ends_with(b"\n") {
            torn = format::torn_line(&bytes, &self.read(FileKind::State, scope)?.saved.games);
            bytes.truncate(torn.unwrap_or(bytes.len()));
        }
        match format::read(kind, bytes, scope) {
            Contents { damage: Some(later @ Damage::Later(_)), .. } => {
                Err(StoreError::at(&path, later))
            }
            Contents { saved, damage } => {
                Ok(Contents { saved, damage: damage.or(torn.map(|_| Damage::Torn)) })
            }
        }
    }

    fn write(
        &mut self,
        lock: &Lock,
        kind: FileKind,
        contents: &Contents,
    ) -> Result<(), StoreError> {
        let path = self.path(kind)?;
        let text = format::write(kind, &contents.saved);
        if text.len() > LIMIT {
            return Err(match kind {
                FileKind::State => StoreError::at(&path, Damage::TooLarge),
                FileKind::Games => StoreError::GamesFull,
            });
        }
        let aside = lock.replace(&path, &text, contents.loss().is_some())?;
        if let Some((damage, aside)) = contents.loss().zip(aside) {
            let aside = files::shown(&aside);
            self.notices
                .push(format!("A saved file was set aside, as {damage}. It is now {aside}"));
        }
        Ok(())
    }
}
