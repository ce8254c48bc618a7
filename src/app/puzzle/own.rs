//! Makes a puzzle from a blunder in one of the player's own games.

use std::collections::HashSet;
use std::sync::Arc;

use super::history::History;
use super::key::PuzzleKey;
use super::validate::{Blunder, Puzzle, PuzzleSource, Validator};
use crate::ai::Limit;
use crate::ai::engine::Engine;
use crate::game::board::Mark;
use crate::game::record::Record;
use crate::game::referee::Dice;

/// The number of positions that the search may visit in total.
const EFFORT: u64 = 450_000;
/// The number of positions that the search may visit for one move.
const MOVE_EFFORT: u64 = 20_000;
/// Each move examined counts as this many positions against `EFFORT`, in addition to the positions
/// visited.
const MOVE_OVERHEAD: u64 = 150;
/// A blunder that the player failed to solve can be shown again after this many other puzzles.
const RESTING_PUZZLES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnGame {
    pub(crate) id: u64,
    pub(crate) you: Mark,
    pub(crate) record: Arc<Record>,
}

/// Returns the positions to skip: blunders that the player has solved, and recent puzzles.
fn to_avoid(games: &[OwnGame], history: &History) -> HashSet<PuzzleKey> {
    let settled_moves = history.settled_moves.iter().filter_map(|&(id, index)| {
        let (position, _) = games.iter().find(|game| game.id == id)?.record.history().get(index)?;
        Some(PuzzleKey::of(position))
    });
    let recent = history.seen.iter().rev().take(RESTING_PUZZLES);
    history.settled.iter().chain(recent).copied().chain(settled_moves).collect()
}

/// Searches `games` for a blunder to use as a puzzle. The search starts at a random game, since the
/// budget of positions may run out before every game is searched.
pub(super) fn find_blunder(
    games: &[OwnGame],
    history: &History,
    dice: &mut Dice,
    outer: &Limit,
) -> Option<Puzzle> {
    let avoided = to_avoid(games, history);
    let (earlier, later) = games.split_at(dice.below(games.len()));
    let mut spent = 0;
    for game in later.iter().chain(earlier) {
        let engine = &Engine::with_small_tables(game.record.rules());
        // The last moves are the quickest to prove.
        for (index, (position, played)) in game.record.history().iter().enumerate().rev() {
            if spent >= EFFORT || outer.is_reached() {
                return None;
            } else if position.mover() != game.you || avoided.contains(&PuzzleKey::of(position)) {
                continue;
            }
            let limit = &Limit::positions(MOVE_EFFORT);
            let found = Validator { engine, position, limit }.better_than(played.cell());
            spent += limit.visited() + MOVE_OVERHEAD;
            if let Some((goal, solutions)) = found {
                let mut record = (*game.record).clone();
                record.truncate(index);
                let source =
                    PuzzleSource::OwnGame(Blunder { game_id: game.id, played: played.cell() });
                return Some(Puzzle { record, goal, solutions, source });
            }
        }
    }
    None
}
