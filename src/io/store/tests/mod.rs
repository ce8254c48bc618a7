//! The files' text, what becomes of bad files, and what each change does.

mod changes;
mod files;
mod formats;
mod ladder;

use std::fs;

use tempfile::TempDir;

use super::words::Words;
use super::{Change, Checking, KeptGame, Saved, Store};

const STATES: [&str; 3] = [
    include_str!("../../../../tests/data/saved-1/state.txt"),
    include_str!("../../../../tests/data/saved-2/state.txt"),
    include_str!("../../../../tests/data/saved-3/state.txt"),
];
const GAMES: [&str; 3] = [
    include_str!("../../../../tests/data/saved-1/games.txt"),
    include_str!("../../../../tests/data/saved-2/games.txt"),
    include_str!("../../../../tests/data/saved-3/games.txt"),
];

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn store(folder: &TempDir) -> Store {
    Store::at(Some(folder.path().into()))
}

fn load(folder: &TempDir) -> Saved {
    store(folder).load(Checking::All).unwrap()
}

fn game(line: &str) -> KeptGame {
    KeptGame::read(&mut Words::new(line)).unwrap()
}

/// A win against Adjacent.
fn win(id: u64) -> Change {
    let now = Some(game(&format!("human adjacent x unaided id={id:x} 1 4 2 5 3")));
    Change::Game { was: None, now }
}

fn save(store: &mut Store, change: Change) {
    if store.commit(&[change]).unwrap() {
        store.archive().unwrap();
    }
}

fn wins(saved: &Saved) -> u32 {
    saved.results.values().map(|results| results.wins).sum()
}
