//! The files' text, what becomes of bad files, and two windows that share them.

use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::format::{Damage, FileKind, LIMIT, read, write};
use super::words::Words;
use super::{Change, KeptGame, Saved, Store, StoreError};

const STATE_1: &str = include_str!("../../tests/data/saved-1/state.txt");
const GAMES_1: &str = include_str!("../../tests/data/saved-1/games.txt");
const STATE: &str = include_str!("../../tests/data/saved-2/state.txt");
const GAMES: &str = include_str!("../../tests/data/saved-2/games.txt");

#[track_caller]
fn whole(kind: FileKind, text: impl AsRef<[u8]>) -> Saved {
    let mut saved = Saved::default();
    read(kind, text.as_ref(), &mut saved).unwrap();
    saved
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn store(folder: &TempDir) -> Store {
    Store::at(Some(folder.path().into()))
}

/// A win against Adjacent.
fn win(id: u64) -> Change {
    let line = format!("human adjacent x unaided id={id:x} 1 4 2 5 3");
    Change::Game { was: None, now: Some(KeptGame::read_finished(&mut Words::new(&line)).unwrap()) }
}

fn save(store: &mut Store, change: Change) {
    if store.commit(&[change]).unwrap() {
        store.archive().unwrap();
    }
}

fn wins(saved: &Saved) -> u32 {
    saved.results.values().map(|results| results.wins).sum()
}

#[test]
fn format_1_opens_whole_and_loses_nothing_when_it_is_written_again() {
    let folder = folder_with(&[("state.txt", STATE_1), ("games.txt", GAMES_1)]);
    let before = store(&folder).load().unwrap();
    let records =
        |games: &[KeptGame]| games.iter().map(|game| game.record.to_string()).collect::<Vec<_>>();
    assert_eq!(records(&before.finished), GAMES_1.lines().skip(1).collect::<Vec<_>>());
    assert_eq!(records(&before.unfinished), ["5x5 4-in-a-row trap x-first 13 7t 8 18"]);
    assert!(before.finished.iter().all(|game| game.seats.is_none() && game.date.is_none()));

    save(&mut store(&folder), win(1));
    let mut expected = before;
    expected.apply(&win(1));
    assert_eq!(store(&folder).load().unwrap(), expected);
    let written = fs::read_to_string(folder.path().join("state.txt")).unwrap();
    let unchanged = STATE_1
        .lines()
        .skip(1)
        .filter(|line| !line.contains("adjacent") && !line.contains("unfinished"));
    assert_eq!(unchanged.filter(|line| written.contains(line)).count(), 6, "{written}");
}

#[test]
fn format_2_is_written_back_as_it_is_and_opens_however_an_editor_saved_it() {
    for (kind, text) in [(FileKind::State, STATE), (FileKind::Games, GAMES)] {
        assert_eq!(write(kind, &whole(kind, text)), text);
    }
    for text in [STATE_1, STATE] {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}\n{text}"),
            text.replace('\n', " \n\n\t"),
            text.replace(' ', "\u{a0}"),
            text.trim().to_uppercase(),
        ];
        for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(whole(FileKind::State, saved), whole(FileKind::State, text));
        }
    }
}

#[test]
fn a_bad_file_is_set_aside_once_with_its_line_and_cause_and_what_makes_sense_is_kept() {
    for (text, cause, rows) in [
        (String::new(), "empty", 0),
        ("\0\x1b[2J\u{fffd}".into(), "version", 0),
        (STATE.to_owned() + &" ".repeat(LIMIT), "over 16 MiB", 0),
        (
            STATE.replace("opponent rival", "opponent \x1b[31mrobot"),
            "line 2 makes no sense: it has '\\u{1b}[31mrobot'",
            3,
        ),
        (
            STATE.replace(" 13 7t", " 13 13").replace('\n', "\r\n"),
            "line 14 makes no sense: move 2 ('13'): that spot is already taken",
            3,
        ),
        (STATE.replace("best 3", "best 30"), "line 8 makes no sense: its streak is longer", 2),
        (
            STATE.replace("best 3", "best 3 # note"),
            "line 8 makes no sense: it has '#' in place of the end of the line",
            3,
        ),
        (STATE.replace(" best 3", ""), "line 8 makes no sense: it ends before best", 2),
    ] {
        let folder = folder_with(&[("state.txt", &text), ("state.txt.damaged-1", "earlier")]);
        let mut store = store(&folder);
        assert_eq!([(); 2].map(|()| store.load_state().unwrap().results.len()), [rows; 2]);
        let notices = store.take_notices();
        assert!(
            notices.len() == 1 && notices[0].contains(cause) && !notices[0].contains('\x1b'),
            "{notices:?}"
        );
        let kept = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(kept("state.txt.damaged-1") == "earlier" && kept("state.txt.damaged-2") == text);
    }
}

#[test]
fn a_file_from_a_later_version_is_left_untouched() {
    let later = "tictactoe state 3\nanything\n";
    let folder = folder_with(&[("state.txt", later)]);
    for error in [store(&folder).load().unwrap_err(), store(&folder).commit(&[win(1)]).unwrap_err()]
    {
        assert!(error.to_string().contains("later version"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("state.txt")).unwrap(), later);
}

#[test]
fn games_that_finish_at_once_are_all_counted_and_the_last_hundred_kept() {
    let folder = folder_with(&[]);
    // On a busy machine a window may have to try again, as the saver does.
    let until_free = |try_once: &dyn Fn() -> Result<(), StoreError>| {
        while matches!(try_once(), Err(StoreError::Locked(_))) {}
    };
    std::thread::scope(|scope| {
        for window in 0..4 {
            let folder = &folder;
            scope.spawn(move || {
                for game in 0..30 {
                    until_free(&|| store(folder).commit(&[win(30 * window + game)]).map(drop));
                    until_free(&|| store(folder).archive());
                }
            });
        }
    });
    let saved = store(&folder).load().unwrap();
    assert_eq!((wins(&saved), saved.finished.len()), (120, 100));
}

#[test]
fn a_game_is_counted_and_listed_together_whichever_writes_are_missed() {
    for archived in 0..8 {
        let folder = folder_with(&[]);
        for game in 0..3 {
            assert_eq!(store(&folder).commit(&[win(game)]), Ok(true));
            if archived >> game & 1 == 1 {
                store(&folder).archive().unwrap();
            }
            let saved = store(&folder).load().unwrap();
            assert_eq!(
                (u64::from(wins(&saved)), saved.finished.len() as u64),
                (game + 1, game + 1)
            );
        }
    }
}

#[test]
fn a_game_that_is_resumed_in_two_windows_keeps_both_lines_of_play_and_counts_once() {
    let state = "tictactoe state 1\nunfinished human adjacent x unaided 1 2 4 5\n";
    let folder = folder_with(&[("state.txt", state)]);
    let mut windows = [(); 2].map(|()| store(&folder).load_state().unwrap().unfinished.pop());
    let mut play_on = |window: usize, moves: &str| {
        let record = Arc::new(format!("1 2 4 5 {moves}").parse().unwrap());
        let now = windows[window].clone().map(|game| KeptGame { record, ..game });
        save(
            &mut store(&folder),
            Change::Game { was: std::mem::replace(&mut windows[window], now.clone()), now },
        );
        let saved = store(&folder).load().unwrap();
        (saved.unfinished.len(), saved.finished.len(), wins(&saved))
    };
    assert_eq!(play_on(0, "9 6"), (1, 0, 0));
    assert_eq!(play_on(1, "8 9"), (2, 0, 0));
    assert_eq!(play_on(0, "9 6 7"), (1, 1, 1));
    assert_eq!(play_on(1, "8 9 7"), (0, 1, 1));
}

#[test]
#[cfg(unix)]
fn a_new_folder_is_private_and_a_symbolic_link_stays_one() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with(&[]);
    save(&mut Store::at(Some(folder.path().join("state/tictactoe"))), win(1));
    for made in ["state", "state/tictactoe"] {
        assert_eq!(
            fs::metadata(folder.path().join(made)).unwrap().permissions().mode() & 0o777,
            0o700
        );
    }
    for files in [&[][..], &[("elsewhere", STATE)], &[("elsewhere", "damaged")]] {
        let folder = folder_with(files);
        let link = folder.path().join("state.txt");
        symlink("elsewhere", &link).unwrap();
        save(&mut store(&folder), win(1));
        assert!(link.is_symlink());
        assert!(
            wins(&whole(FileKind::State, fs::read(folder.path().join("elsewhere")).unwrap())) > 0
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_from_a_mangled_file_is_written_back_whole(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop_oneof!["[0-9 t\n]{0,12}".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..4)]), 1..4),
    ) {
        for (kind, text) in [(FileKind::State, STATE_1), (FileKind::State, STATE), (FileKind::Games, GAMES_1), (FileKind::Games, GAMES)] {
            let mut bytes = Vec::from(text);
            for (at, length, new) in &edits {
                let at = at.index(bytes.len());
                bytes.splice(at..(at + length).min(bytes.len()), new.iter().copied());
            }
            let mut saved = Saved::default();
            if !matches!(read(kind, &bytes, &mut saved), Err(Damage::Later(_))) {
                let written = write(kind, &saved);
                // Each edit can spoil only the lines that it touches.
                prop_assert!(written.lines().count() + 2 * edits.len() >= text.lines().count());
                prop_assert_eq!(whole(kind, written), saved);
            }
        }
    }
}

#[test]
fn rivals_level_follows_unaided_wins_and_all_losses_on_each_board() {
    let level_after = |game: &str| {
        let game = KeptGame::read_finished(&mut super::words::Words::new(game)).unwrap();
        let settings = crate::series::Settings { level: None, ..game.settings(false).unwrap() };
        let mut saved = Saved::default();
        saved.apply(&Change::Game { was: None, now: Some(game) });
        let elsewhere = crate::series::Settings { trap: !settings.trap, ..settings };
        assert_eq!(saved.level(elsewhere).to_string(), "5");
        saved.level(settings).to_string()
    };
    assert_eq!(level_after("human rival:3 x unaided 1 4 2 5 3"), "4");
    assert_eq!(level_after("human rival:3 x aided 1 4 2 5 3"), "3");
    assert_eq!(level_after("rival:3 human x aided 1 4 2 5 3"), "2");
    assert_eq!(level_after("rival:1 human x unaided 1 4 2 5 3"), "1");
    assert_eq!(level_after("human rival:10 x unaided trap 1 4 2 5 3"), "10");
    assert_eq!(level_after("human rival:3 x unaided 1 5 2 3 7 4 6 8 9"), "3");
    assert_eq!(level_after("human rival:9 x unaided level=fixed 1 4 2 5 3"), "5");
}
