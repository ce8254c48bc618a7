//! Turns what happens in a series into changes to keep. It does no I/O.

use std::sync::Arc;

use super::game::KeptGame;
use super::saved::{Change, Saved};
use crate::series::{Presets, Seat, Series};

/// `Journal::default()` saves nothing, as `--no-save` needs.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    /// As it was last loaded, with the changes since.
    saved: Saved,
    is_kept: bool,
    changes_made: u64,
    /// The id of the game in play.
    id: Option<u64>,
    /// That game as it is kept, if it is.
    kept: Option<KeptGame>,
}

impl Journal {
    pub(crate) fn new(saved: Saved) -> Journal {
        Journal { saved, is_kept: true, ..Journal::default() }
    }

    pub(crate) fn saved(&self) -> &Saved {
        &self.saved
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Whether the latest game on the board is kept for resuming.
    pub(crate) fn keeps_game(&self) -> bool {
        self.kept.is_some()
    }

    /// Takes what the files hold, unless they were read before some of this launch's changes.
    pub(crate) fn refresh(&mut self, saved: Saved, changes_included: u64) {
        if changes_included == self.changes_made {
            self.saved = saved;
        }
    }

    pub(crate) fn begin_new(&mut self, id: u64) {
        self.id = Some(id);
        self.kept = None;
    }

    /// The game stays on disk, but is no longer the one at hand.
    pub(crate) fn set_game_aside(&mut self) {
        self.kept = None;
    }

    pub(crate) fn begin_resumed(&mut self, game: KeptGame) {
        self.id = game.id;
        self.kept = Some(game);
    }

    pub(crate) fn note_menu(&mut self, menu: Presets) -> Option<Change> {
        let rows = Presets { player: None, level: None, keypad: false, ..menu };
        (rows != self.saved.menu.filled()).then(|| self.make(Change::Menu(rows)))?
    }

    /// The change for a move, an undo or a suggestion.
    pub(crate) fn note_game(&mut self, series: &Series) -> Option<Change> {
        let game = (self.is_kept && is_worth_keeping(series)).then(|| KeptGame {
            id: self.id,
            seats: Some(series.settings().seats),
            first: series.settings().first,
            aided: series.is_aided(),
            is_level_fixed: series.settings().level.is_some(),
            date: None,
            record: Arc::new(series.record().clone()),
        });
        self.replace_game(game)
    }

    /// `settled` is the player's own blunder that the puzzle has put right, if there is one.
    pub(crate) fn note_puzzle(
        &mut self,
        is_solved: bool,
        settled: Option<(u64, usize)>,
    ) -> Option<Change> {
        let progress = self.saved.puzzles.after(is_solved);
        // Where nothing is kept, the level still has to move for as long as the program runs.
        self.saved.puzzles = progress;
        self.make(Change::Puzzle(progress, settled))
    }

    pub(crate) fn drop_game(&mut self) -> Option<Change> {
        self.replace_game(None)
    }

    fn replace_game(&mut self, now: Option<KeptGame>) -> Option<Change> {
        let was = std::mem::replace(&mut self.kept, now.clone().filter(|game| !game.is_finished()));
        (was.is_some() || now.is_some()).then(|| self.make(Change::Game { was, now }))?
    }

    fn make(&mut self, change: Change) -> Option<Change> {
        self.is_kept.then(|| {
            self.saved.apply(&change);
            self.changes_made += 1;
            change
        })
    }
}

/// A person here has to have moved in it. A game with a friend cannot be resumed, so it is kept
/// only once it is over.
fn is_worth_keeping(series: &Series) -> bool {
    let seats = series.settings().seats;
    let mut movers = series.record().history().iter().map(|(before, _)| seats[before.mover()]);
    !series.is_practice()
        && (seats.friend().is_none() || series.position().outcome().is_some())
        && movers.any(|seat| seat == Seat::Person)
}
