//! Tests the file formats, and what becomes of damaged files and missed writes.

mod files;
mod formats;

use std::fs;

use tempfile::TempDir;

use super::{CheckScope, Store};
use crate::app::profile::tests::{win, wins};
use crate::app::profile::{Change, Saved};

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
    store(folder).load(CheckScope::All).unwrap()
}

fn save(store: &mut Store, change: Change) {
    if store.commit(&[change]).unwrap() {
        store.archive().unwrap();
    }
}
