//! Turns what happens in a series into changes to keep. It does no I/O.

use std::cmp::Ordering;

use super::{Change, Pairing, State, Unfinished};
use crate::board::Outcome;
use crate::series::{Origin, Presets, Series, Settings};

/// The default is one that keeps nothing.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    /// As it was loaded, with this launch's changes.
    state: State,
    is_kept: bool,
    changes: Vec<Change>,
    /// The series' ticket, and whether it was aided, when it was last looked at.
    seen: (u64, bool),
    /// The game in play, as it was last saved.
    saved: Option<Unfinished>,
}

impl Journal {
    pub(crate) fn new(state: State) -> Journal {
        Journal { state, is_kept: true, ..Journal::default() }
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Puts the unfinished game back on the board, or says why there is none.
    pub(crate) fn resume(&mut self, series: &mut Series, keypad: bool) -> Result<(), &'static str> {
        let game: Unfinished = self.state.unfinished.clone().ok_or(match self.is_kept {
            true => "There is no unfinished game to resume.",
            false => "There is no unfinished game to resume: none is read with a seed, a pipe or no saving.",
        })?;
        series.resume(game.settings(keypad), game.record.clone(), game.aided);
        (self.seen, self.saved) = ((series.ticket(), series.is_aided()), Some(game));
        Ok(())
    }

    pub(crate) fn note_menu(&mut self, chosen: Settings) {
        let rows =
            |settings: Settings| Presets { player: None, keypad: false, ..settings.presets() };
        if rows(chosen) != rows(self.state.menu.or_defaults()) {
            self.change(Change::Menu(rows(chosen)));
        }
    }

    /// To be called after each move, undo or suggestion. Calling it again changes nothing.
    pub(crate) fn note(&mut self, series: &Series) {
        let (settings, record, aided) = (series.settings(), series.record(), series.is_aided());
        let is_new: bool = std::mem::replace(&mut self.seen, (series.ticket(), aided)) != self.seen;
        if !is_new || matches!(series.origin(), Origin::Practice(_)) {
            return;
        }
        let (was, has_moves): (Option<Unfinished>, bool) =
            (self.saved.take(), !record.history().is_empty());
        match record.position().outcome() {
            None if has_moves => {
                let (Some(x), Some(o)) = (settings.seats.x.opponent(), settings.seats.o.opponent())
                else {
                    return;
                };
                let game: Unfinished = Unfinished {
                    players: [x, o],
                    first: settings.first,
                    aided,
                    record: record.clone(),
                };
                self.saved = Some(game.clone());
                self.change(Change::Progress(game));
            }
            // A new game leaves the old one until its first move, but undoing every move leaves nothing.
            None if !aided => {}
            outcome => {
                was.into_iter().for_each(|was| self.change(Change::Drop(was)));
                let result: Ordering = match outcome {
                    _ if settings.seats.people() == 0 => return,
                    None => return,
                    Some(Outcome::Draw) => Ordering::Equal,
                    Some(Outcome::Win(mark)) if settings.seats.you() == Some(mark) => {
                        Ordering::Greater
                    }
                    Some(Outcome::Win(_)) => Ordering::Less,
                };
                self.change(Change::Finish(
                    record.clone(),
                    Pairing::of(settings, aided).map(|pairing| (pairing, result)),
                ));
            }
        }
    }

    fn change(&mut self, change: Change) {
        if self.is_kept {
            self.state.apply(&change);
            self.changes.push(change);
        }
    }
}
