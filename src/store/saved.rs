//! All that is remembered, and the changes that can be made to it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::game::KeptGame;
use super::results::{Pairing, Results};
use crate::board::Outcome;
use crate::series::Presets;

const MOST_UNFINISHED: usize = 10;
const MOST_FINISHED: usize = 100;

/// Both lists of games run from the oldest to the latest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The menu's rows.
    pub(crate) menu: Presets,
    pub(crate) results: BTreeMap<Pairing, Results>,
    pub(crate) unfinished: Vec<KeptGame>,
    pub(crate) finished: Vec<KeptGame>,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Menu(Presets),
    /// A game as it was kept, and as it is to be kept now. If another window has moved on from `was`,
    /// its game stays too.
    Game {
        was: Option<KeptGame>,
        now: Option<KeptGame>,
    },
}

impl Change {
    /// Adds a change to a queue. Moves of one game become one change, so the queue stays short.
    pub(crate) fn join(self, queue: &mut Vec<Change>) {
        match (queue.last_mut(), self) {
            (Some(Change::Game { now: last, .. }), Change::Game { was: Some(was), now })
                if last.as_ref().is_some_and(|last| last.is_same(&was)) =>
            {
                *last = now
            }
            (_, change) => queue.push(change),
        }
    }

    pub(super) fn finishes_game(&self) -> bool {
        matches!(self, Change::Game { now: Some(game), .. } if game.is_finished())
    }
}

impl Saved {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Menu(menu) => self.menu = *menu,
            Change::Game { was, now } => {
                let is_replaced =
                    |game: &KeptGame| was.iter().chain(now).any(|it| it.is_same(game));
                self.unfinished.retain(|game| !is_replaced(game));
                match now.clone() {
                    Some(game) if !game.is_finished() => self.add_unfinished(game),
                    Some(game) if !self.has_finished(&game) => {
                        self.count(&game);
                        self.add_finished(game);
                    }
                    _ => {}
                }
            }
        }
    }

    pub(super) fn has_finished(&self, game: &KeptGame) -> bool {
        game.id.is_some() && self.finished.iter().any(|finished| finished.id == game.id)
    }

    pub(super) fn add_unfinished(&mut self, game: KeptGame) {
        push_keeping(&mut self.unfinished, game, MOST_UNFINISHED);
    }

    pub(super) fn add_finished(&mut self, game: KeptGame) {
        push_keeping(&mut self.finished, game, MOST_FINISHED);
    }

    /// Only a game between one person and one computer is counted.
    fn count(&mut self, game: &KeptGame) {
        let Some(settings) = game.settings(false) else { return };
        let Some(pairing) = Pairing::of(settings, game.aided) else { return };
        let result = match game.record.position().outcome() {
            Some(Outcome::Win(mark)) if settings.seats.you() == Some(mark) => Ordering::Greater,
            Some(Outcome::Win(_)) => Ordering::Less,
            _ => Ordering::Equal,
        };
        self.results.entry(pairing).or_default().count(result);
    }
}

/// Adds the latest, and drops the oldest beyond `most`.
fn push_keeping(games: &mut Vec<KeptGame>, game: KeptGame, most: usize) {
    games.push(game);
    games.drain(..games.len().saturating_sub(most));
}
