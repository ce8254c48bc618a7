//! The code that only formats 1 and 2 need. All their other lines mean the same in format 3.

use std::collections::HashMap;
use std::num::NonZero;

use crate::app::hash::stable_hash;
use crate::app::profile::{GameLine, Games, LineError, SavedGame, WordReader};
use crate::app::puzzle::History;

/// Format 1 has no ids. This gives an id to each unfinished game, and to each finished game that
/// duplicates an earlier game. The id is a hash of the game's line, so every window arrives at the
/// same id.
pub(super) fn add_missing_ids(games: &mut Games) {
    for line in games.unfinished.iter_mut().filter(|line| line.id().is_none()) {
        let words: Vec<_> = line.text().split_whitespace().collect();
        line.set_id(stable_hash(words.join(" ").as_bytes()));
    }
    // Identical games need different ids, because a deletion may be applied twice and must not then
    // remove a second game.
    let mut copies = HashMap::new();
    for line in games.finished.iter_mut().filter(|line| line.id().is_none()) {
        let hash = stable_hash(line.text().as_bytes());
        let copy = *copies.entry(hash).and_modify(|copy| *copy += 1).or_insert(0);
        if copy > 0
            && let Ok(game) = line.game()
        {
            *line = GameLine::from(&SavedGame { id: Some(hash.wrapping_add(copy)), ..game });
        }
    }
}

/// Reads the rest of a `solved` line of format 2, which names a blunder by its game and its move.
///
/// The line cannot be turned into a puzzle's key here, since its game is in the other file.
pub(super) fn read_solved(words: &mut WordReader, history: &mut History) -> Result<(), LineError> {
    let id = words.id()?;
    let number: NonZero<usize> = words.labelled("move")?;
    history.settled_moves.insert((id, number.get() - 1));
    Ok(())
}

pub(super) fn solved_lines(history: &History) -> impl Iterator<Item = String> {
    history.settled_moves.iter().map(|(id, index)| format!("solved {id:016x} move {}", index + 1))
}
