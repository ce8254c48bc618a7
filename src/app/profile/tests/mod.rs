//! Tests the effect of each change, without files.

mod changes;
mod ladder;

use super::{Change, Saved, SavedGame, WordReader};

pub(crate) fn game(line: &str) -> SavedGame {
    SavedGame::read(&mut WordReader::new(line)).unwrap()
}

/// Returns the change that saves a win against the computer player Adjacent.
pub(crate) fn win(id: u64) -> Change {
    let now = Some(game(&format!("human adjacent x unaided id={id:x} 1 4 2 5 3")));
    Change::Game { was: None, now }
}

pub(crate) fn wins(saved: &Saved) -> u32 {
    saved.results.values().map(|results| results.wins).sum()
}
