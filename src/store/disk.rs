//! The two files as one store.
//!
//! The state file is a write-ahead log for the games file. A finished game is first written there,
//! in the same step that counts it, and is copied to the games file afterwards. Readers take the
//! finished games of both, so a game is counted and listed, or neither.

use std::path::PathBuf;

use super::files::{self, Lock, StoreError};
use super::format::{self, Damage, FileKind, LIMIT};
use super::saved::{Change, Saved};

pub(crate) struct Store {
    folder: Option<PathBuf>,
    /// Sentences about files that were set aside.
    notices: Vec<String>,
}

/// One file, as far as it made sense.
#[derive(Default)]
struct Contents {
    saved: Saved,
    damage: Option<Damage>,
}

impl Store {
    /// The store in the platform's usual place. Nothing is made there until there is something to keep.
    pub(crate) fn usual() -> Store {
        // Without these, `dirs` would guess at a home that the caller chose not to name.
        let is_named =
            |name| std::env::var_os(name).is_some_and(|path| PathBuf::from(path).is_absolute());
        let has_home = !cfg!(unix)
            || is_named("HOME")
            || cfg!(target_os = "linux") && is_named("XDG_STATE_HOME");
        let base = dirs::state_dir().or_else(dirs::data_local_dir).filter(|_| has_home);
        Store::at(base.map(|base| base.join("tictactoe")))
    }

    pub(super) fn at(folder: Option<PathBuf>) -> Store {
        Store { folder, notices: Vec::new() }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// What the first frame needs: everything but the older finished games.
    pub(crate) fn load_state(&mut self) -> Result<Saved, StoreError> {
        self.load_file(FileKind::State)
    }

    pub(crate) fn load(&mut self) -> Result<Saved, StoreError> {
        let state = self.load_file(FileKind::State)?;
        Ok(merged(state, self.load_file(FileKind::Games)?))
    }

    /// Applies the changes to the state file as it is now. Tells whether [`Store::archive`] has work.
    pub(crate) fn commit(&mut self, changes: &[Change]) -> Result<bool, StoreError> {
        let lock = self.lock()?;
        let mut state = self.read(FileKind::State)?;
        let needs_games =
            !state.saved.finished.is_empty() || changes.iter().any(Change::finishes_game);
        // Without the games file a game is still counted, and it stays listed in the state file.
        let games = needs_games
            .then(|| self.read(FileKind::Games).ok())
            .flatten()
            .unwrap_or_default()
            .saved;
        state.saved = merged(state.saved, games.clone());
        for change in changes {
            state.saved.apply(change);
        }
        state.saved.finished.retain(|game| !games.finished.contains(game));
        self.write(&lock, FileKind::State, &state)?;
        Ok(!state.saved.finished.is_empty())
    }

    /// Copies the newly finished games to the games file. The next commit drops them from the state.
    pub(crate) fn archive(&mut self) -> Result<(), StoreError> {
        let lock = self.lock()?;
        let mut games = self.read(FileKind::Games)?;
        games.saved = merged(self.read(FileKind::State)?.saved, games.saved);
        self.write(&lock, FileKind::Games, &games)
    }

    fn load_file(&mut self, kind: FileKind) -> Result<Saved, StoreError> {
        if self.folder.is_none() {
            return Ok(Saved::default());
        }
        let Contents { saved, damage } = self.read(kind)?;
        if let Some(damage) = damage
            && self.repair(kind).is_err()
        {
            let path = self.path(kind)?;
            self.notices
                .push(format!("Part of {} was left out, as {damage}.", files::shown(&path)));
        }
        Ok(saved)
    }

    /// Sets a damaged file aside, unless another window has done so first.
    fn repair(&mut self, kind: FileKind) -> Result<(), StoreError> {
        let lock = self.lock()?;
        let contents = self.read(kind)?;
        if contents.damage.is_some() { self.write(&lock, kind, &contents) } else { Ok(()) }
    }

    fn lock(&self) -> Result<Lock, StoreError> {
        Lock::take(self.folder.as_ref().ok_or(StoreError::NoHome)?)
    }

    fn path(&self, kind: FileKind) -> Result<PathBuf, StoreError> {
        Ok(files::resolved(
            self.folder.as_ref().ok_or(StoreError::NoHome)?.join(format!("{kind}.txt")),
        ))
    }

    fn read(&self, kind: FileKind) -> Result<Contents, StoreError> {
        let path = self.path(kind)?;
        let mut saved = Saved::default();
        let bytes = files::read(&path, LIMIT + 1)?;
        match bytes.and_then(|bytes| format::read(kind, &bytes, &mut saved).err()) {
            Some(later @ Damage::Later(_)) => Err(StoreError::at(&path, later)),
            damage => Ok(Contents { saved, damage }),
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
            return Err(StoreError::at(&path, Damage::TooLarge));
        }
        let aside = lock.replace(&path, &text, contents.damage.is_some())?;
        if let Some((damage, aside)) = contents.damage.as_ref().zip(aside) {
            let aside = files::shown(&aside);
            self.notices
                .push(format!("A saved file was set aside, as {damage}. It is now {aside}"));
        }
        Ok(())
    }
}

/// The state, with the finished games of both files.
fn merged(state: Saved, mut games: Saved) -> Saved {
    for game in &state.finished {
        if !games.has_finished(game) {
            games.add_finished(game.clone());
        }
    }
    Saved { finished: games.finished, ..state }
}
