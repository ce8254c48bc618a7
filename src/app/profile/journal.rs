//! Turns the events of play into changes to save. The journal does no I/O.

use std::sync::Arc;

use super::game::{CountedAs, SavedGame};
use super::line::GameLine;
use super::saved::{Change, Saved, StandingChange};
use crate::app::series::{Seat, Series};

/// This window's copy of the saved data. `Journal::default()` saves nothing, which is what
/// `--no-save` needs.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    /// The saved data as it was last read, plus this window's later changes.
    saved: Saved,
    is_saving: bool,
    /// Whether the games file has been read.
    has_all_games: bool,
    changes_made: u64,
    /// The id of the game in play.
    id: Option<u64>,
    game: GameInPlay,
}

/// What has been saved of the game in play.
#[derive(Debug, Default)]
enum GameInPlay {
    #[default]
    Unsaved,
    Kept(SavedGame),
    Finished(Option<StandingChange>),
}

impl Journal {
    pub(crate) fn new(saved: Saved) -> Journal {
        Journal { saved, is_saving: true, ..Journal::default() }
    }

    pub(crate) fn saved(&self) -> &Saved {
        &self.saved
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.is_saving
    }

    #[cfg(test)]
    pub(crate) fn game_id(&self) -> Option<u64> {
        self.id
    }

    pub(crate) fn has_all_games(&self) -> bool {
        self.has_all_games
    }

    /// Tells whether the current game is saved for resuming. Another window may have finished or
    /// deleted it.
    pub(crate) fn keeps_game(&self) -> bool {
        matches!(self.game, GameInPlay::Kept(_))
            && self.saved.games.unfinished.iter().rev().any(|line| line.id() == self.id)
    }

    /// Returns how the current game affected the player's level, once the game is finished.
    pub(crate) fn standing_change(&self) -> Option<StandingChange> {
        if let GameInPlay::Finished(standing_change) = self.game { standing_change } else { None }
    }

    /// Replaces the saved data with `state`, which was read from the state file and must include
    /// all of this window's changes. The list of finished games is kept.
    pub(crate) fn refresh(&mut self, mut state: Saved) {
        state.games.finished = std::mem::take(&mut self.saved.games.finished);
        self.saved = state;
    }

    /// Stores the finished games that were read from disk. Returns `false` and stores nothing if
    /// the list is stale, because this window has made changes since.
    pub(crate) fn take_finished(&mut self, finished: Vec<GameLine>, changes_included: u64) -> bool {
        let is_fresh = changes_included == self.changes_made;
        if is_fresh {
            self.saved.games.finished = finished;
            self.has_all_games = true;
        }
        is_fresh
    }

    pub(crate) fn begin_new(&mut self, id: u64) {
        self.id = Some(id);
        self.game = GameInPlay::Unsaved;
    }

    /// Stops tracking the current game, which stays on disk.
    pub(crate) fn set_game_aside(&mut self) {
        self.game = GameInPlay::Unsaved;
    }

    /// Starts tracking a resumed game, and makes it the latest, which `--resume` continues.
    pub(crate) fn begin_resumed(&mut self, game: SavedGame) -> Option<Change> {
        self.id = game.id;
        self.game = GameInPlay::Kept(game.clone());
        if self.saved.games.resumable().next().is_some_and(|latest| latest.is_same(&game)) {
            return None;
        }
        self.replace_game(Some(game))
    }

    /// Returns the change that saves the game after a move or an undo.
    pub(crate) fn note_game(&mut self, series: &Series) -> Option<Change> {
        let settings = series.settings();
        let game = (self.is_saving && is_worth_keeping(series)).then(|| SavedGame {
            id: self.id,
            seats: Some(settings.seats),
            first: settings.first,
            counted_as: if series.is_aided() { CountedAs::Aided } else { CountedAs::Unaided },
            is_level_fixed: settings.level.is_some() && settings.seats.level().is_some(),
            date: None,
            record: Arc::new(series.record().clone()),
        });
        self.replace_game(game)
    }

    /// Returns the change that marks the current game as played with advice or an undo. An unsaved
    /// game needs no change, because [`Series`] keeps that flag until the game is next saved.
    pub(crate) fn note_aid(&mut self) -> Option<Change> {
        match self.game {
            GameInPlay::Kept(_) => self.make(Change::Aid(self.id?)),
            GameInPlay::Unsaved | GameInPlay::Finished(_) => None,
        }
    }

    pub(crate) fn drop_game(&mut self) -> Option<Change> {
        self.replace_game(None)
    }

    fn replace_game(&mut self, now: Option<SavedGame>) -> Option<Change> {
        let was = match (&self.game, &now) {
            (GameInPlay::Kept(was), _) => Some(was.clone()),
            (_, Some(_)) => None,
            (_, None) => return None,
        };
        let change = Change::Game { was, now: now.clone() };
        let standing_change = self.saved.apply(&change);
        self.game = match now {
            Some(game) if game.is_finished() => GameInPlay::Finished(standing_change),
            Some(game) => GameInPlay::Kept(game),
            None => GameInPlay::Unsaved,
        };
        self.send(change)
    }

    /// Applies a change to the data in memory, and returns the change if saving is on. With saving
    /// off, the change still lasts until the program ends.
    pub(crate) fn make(&mut self, change: Change) -> Option<Change> {
        self.saved.apply(&change);
        self.send(change)
    }

    fn send(&mut self, change: Change) -> Option<Change> {
        self.changes_made += 1;
        self.is_saving.then_some(change)
    }
}

/// Tells whether the game should be saved. A person at this keyboard must have moved in it. A game
/// with a friend cannot be resumed, so it is saved only once it is over.
fn is_worth_keeping(series: &Series) -> bool {
    let seats = series.settings().seats;
    let mut movers = series.record().history().iter().map(|(before, _)| seats[before.mover()]);
    !series.is_practice()
        && (seats.friend().is_none() || series.position().outcome().is_some())
        && movers.any(|seat| seat == Seat::Person)
}
