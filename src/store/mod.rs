//! What is remembered between launches: the settings, the results, and the games.
//!
//! The controller tells the [`Journal`] what has happened, and the runtime hands its changes to the [`Store`].
//! Each change is applied to the files as they are at that moment, so two games can share them.

mod files;
mod journal;
mod results;
mod state;
#[cfg(test)]
mod tests;
mod text;

use std::io;
use std::path::PathBuf;

use self::files::Folder;
pub(crate) use self::journal::Journal;
pub(crate) use self::results::{Pairing, Results};
pub(crate) use self::state::{Change, State, Unfinished};
use self::text::{Document, Games};
use crate::record::Record;

/// How many changes are held for another try while the files cannot be written.
const BACKLOG: usize = 1000;

pub(crate) struct Store {
    folder: Option<Folder>,
    unsaved_changes: Vec<Change>,
    unsaved_games: Vec<Record>,
    notices: Vec<String>,
    has_complained: bool,
}

impl Store {
    /// The store in the platform's usual place. Nothing is made there until there is something to keep.
    pub(crate) fn usual() -> Store {
        // Without these, `dirs` would guess at a home that the caller chose not to name.
        let is_named = |name: &str| {
            std::env::var_os(name).is_some_and(|path| PathBuf::from(path).is_absolute())
        };
        let has_home = !cfg!(unix)
            || is_named("HOME")
            || cfg!(target_os = "linux") && is_named("XDG_STATE_HOME");
        let base = dirs::state_dir().or_else(dirs::data_local_dir).filter(|_| has_home);
        Store::at(base.map(|base| base.join("tictactoe")))
    }

    fn at(path: Option<PathBuf>) -> Store {
        Store {
            folder: path.map(Folder),
            unsaved_changes: Vec::new(),
            unsaved_games: Vec::new(),
            notices: Vec::new(),
            has_complained: false,
        }
    }

    pub(crate) fn state(&mut self) -> State {
        self.load()
    }

    /// The finished games, from the oldest.
    pub(crate) fn games(&mut self) -> Vec<Record> {
        self.load::<Games>().0
    }

    pub(crate) fn save(&mut self, changes: Vec<Change>) {
        self.unsaved_games.extend(changes.iter().filter_map(Change::finished_game).cloned());
        self.unsaved_changes.extend(changes);
        let changes = std::mem::take(&mut self.unsaved_changes);
        self.unsaved_changes = self.edit(changes, State::apply);
        let games = std::mem::take(&mut self.unsaved_games);
        self.unsaved_games = self.edit(games, Games::add);
    }

    /// What the player has to be told, once.
    pub(crate) fn notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn load<D: Document>(&mut self) -> D {
        let loaded = self.folder.as_ref().map(|folder| folder.load(&mut self.notices));
        loaded.transpose().map_err(|error| self.complain(&error)).ok().flatten().unwrap_or_default()
    }

    /// Returns the items that could not be written.
    fn edit<D: Document, T>(&mut self, mut items: Vec<T>, apply: fn(&mut D, &T)) -> Vec<T> {
        let edited = match &self.folder {
            _ if items.is_empty() => Ok(()),
            Some(folder) => folder
                .edit(&mut self.notices, |document: &mut D| {
                    for item in &items {
                        apply(document, item);
                    }
                })
                .map(drop),
            None => Err(io::Error::other("there is no home folder")),
        };
        let Err(error) = edited else { return Vec::new() };
        self.complain(&error);
        items.split_off(items.len().saturating_sub(BACKLOG))
    }

    fn complain(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_complained, true) {
            self.notices.push(format!("Cannot save: {error}."));
        }
    }
}
