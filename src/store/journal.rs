//! Turns what happens in a series into changes to keep. It does no I/O.

use std::cmp::Ordering;

use super::results::Pairing;
use super::state::{Change, State, Unfinished};
use crate::board::Outcome;
use crate::series::{Presets, Series, Settings};

/// The default is one that keeps nothing.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    /// As it was loaded, with this launch's changes.
    state: State,
    is_kept: bool,
    /// The game in play, as it was last saved.
    saved: Option<Unfinished>,
}

impl Journal {
    pub(crate) fn new(state: State) -> Journal {
        Journal { state, is_kept: true, saved: None }
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// A game is put on the board: a saved one, or else a new one.
    pub(crate) fn begin(&mut self, saved: Option<Unfinished>) {
        self.saved = saved;
    }

    pub(crate) fn note_menu(&mut self, chosen: Settings) -> Vec<Change> {
        let rows =
            |settings: Settings| Presets { player: None, keypad: false, ..settings.presets() };
        let is_new = rows(chosen) != rows(self.state.menu.or_defaults());
        self.record(is_new.then(|| Change::Menu(rows(chosen))))
    }

    /// The changes for a move, an undo or a suggestion.
    pub(crate) fn note_game(&mut self, series: &Series) -> Vec<Change> {
        let settings = series.settings();
        let record = series.record().clone();
        let aided = series.is_aided();
        let outcome = record.position().outcome();
        if series.is_practice() {
            return Vec::new();
        }
        if outcome.is_none() && !record.history().is_empty() {
            let players = settings.seats.x.opponent().zip(settings.seats.o.opponent());
            self.saved = players.map(|(x, o)| Unfinished {
                players: [x, o],
                first: settings.first,
                aided,
                record,
            });
            return self.record(self.saved.clone().map(Change::Progress));
        }
        let dropped = self.saved.take().map(Change::Drop);
        let finished = outcome.filter(|_| settings.seats.people() > 0).map(|outcome| {
            let result = match outcome {
                Outcome::Draw => Ordering::Equal,
                Outcome::Win(mark) if settings.seats.you() == Some(mark) => Ordering::Greater,
                Outcome::Win(_) => Ordering::Less,
            };
            Change::Finish(record, Pairing::of(settings, aided).map(|pairing| (pairing, result)))
        });
        self.record(dropped.into_iter().chain(finished))
    }

    fn record(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<Change> {
        let changes = Vec::from_iter(changes.into_iter().filter(|_| self.is_kept));
        for change in &changes {
            self.state.apply(change);
        }
        changes
    }
}
