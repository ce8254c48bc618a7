//! All that is remembered, and the changes that can be made to it.

use std::collections::{BTreeMap, BTreeSet};

use super::game::KeptGame;
use super::results::{Pairing, Results};
use crate::board::Rules;
use crate::player::Level;
use crate::puzzle::{OwnGame, Progress};
use crate::series::{Presets, Settings};

const MOST_UNFINISHED: usize = 10;
const MOST_FINISHED: usize = 100;

/// Both lists of games run from the oldest to the latest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The menu's rows.
    pub(crate) menu: Presets,
    pub(crate) results: BTreeMap<Pairing, Results>,
    /// Rival's level on each board, with the trap and without.
    pub(super) levels: BTreeMap<(Rules, bool), Level>,
    pub(crate) puzzles: Progress,
    /// The player's own blunders that they have solved as puzzles: a game's id and a move's index.
    pub(super) solved: BTreeSet<(u64, usize)>,
    pub(crate) unfinished: Vec<KeptGame>,
    pub(crate) finished: Vec<KeptGame>,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Menu(Presets),
    /// The progress after a puzzle, and the blunder that it has put right, if any.
    Puzzle(Progress, Option<(u64, usize)>),
    /// A game as it was kept, and as it is to be kept now. If another window has moved on from `was`,
    /// its game stays too.
    Game {
        was: Option<KeptGame>,
        now: Option<KeptGame>,
    },
}

impl Change {
    pub(super) fn finishes_game(&self) -> bool {
        matches!(self, Change::Game { now: Some(game), .. } if game.is_finished())
    }
}

impl Saved {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Menu(menu) => self.menu = *menu,
            Change::Puzzle(progress, solved) => {
                self.puzzles = *progress;
                self.solved.extend(*solved);
            }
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

    /// The level at which Rival plays the next game with these settings.
    pub(crate) fn level(&self, settings: Settings) -> Level {
        let followed = settings.seats.you().and(self.levels.get(&(settings.rules, settings.trap)));
        settings.level.or(followed.copied()).unwrap_or_default()
    }

    /// The finished games in which one person played, to look for blunders in.
    pub(crate) fn own_games(&self) -> Vec<OwnGame> {
        let played = |game: &KeptGame| {
            let id = game.id?;
            let solved = self.solved.range((id, 0)..=(id, usize::MAX)).map(|&(_, index)| index);
            Some(OwnGame {
                id,
                you: game.seats?.you()?,
                record: game.record.clone(),
                solved: solved.collect(),
            })
        };
        self.finished.iter().filter_map(played).collect()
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
        let Some(outcome) = game.record.position().outcome() else { return };
        let result = settings.seats.your_result(outcome);
        self.results.entry(pairing).or_default().count(result);
        if let Some(played) = settings.seats.level().filter(|_| settings.level.is_none()) {
            self.levels.insert((settings.rules, settings.trap), played.after(result, game.aided));
        }
    }
}

/// Adds the latest, and drops the oldest beyond `most`.
fn push_keeping(games: &mut Vec<KeptGame>, game: KeptGame, most: usize) {
    games.push(game);
    games.drain(..games.len().saturating_sub(most));
}
