//! Tests a sample of each file format, as it is, as editors would save it, and mangled.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{GAMES, STATES, folder_with, load, save, store, text, win};
use crate::app::profile::tests::game;
use crate::app::profile::{Change, GameLine, Saved};
use crate::io::store::CheckScope;
use crate::io::store::format::{Damage, FileKind, LIMIT, read, write};

/// Parses a file that must be undamaged, and rewrites each game's line in the current format.
#[track_caller]
fn whole(kind: FileKind, text: impl AsRef<[u8]>) -> Saved {
    let mut contents = read(kind, text.as_ref().into(), CheckScope::All);
    assert_eq!(contents.damage, None);
    let games = &mut contents.saved.games;
    for line in games.unfinished.iter_mut().chain(&mut games.finished).chain(&mut games.deleted) {
        *line = line.game().map_or(line.clone(), |game| GameLine::from(&game));
    }
    contents.saved
}

fn records(lines: &[GameLine]) -> Vec<String> {
    lines.iter().map(|line| line.game().unwrap().record.to_string()).collect()
}

#[test]
fn older_formats_open_whole_and_lose_no_line_when_they_are_written_again() {
    for (state, games) in STATES.into_iter().zip(GAMES).take(2) {
        let folder = folder_with(&[("state.txt", state), ("games.txt", games)]);
        let before = load(&folder);
        let lines = state.lines().chain(games.lines());
        let in_files: Vec<_> = lines.filter(|line| line.contains("-first")).collect();
        let listed = [records(&before.games.unfinished), records(&before.games.finished)].concat();
        assert_eq!(listed.len(), in_files.len());
        assert!(in_files.iter().all(|line| listed.iter().any(|record| line.ends_with(record))));

        save(&mut store(&folder), win(1));
        let mut expected = before;
        expected.apply(&win(1));
        assert_eq!(load(&folder), expected);
        let written = text(&folder, "state.txt") + &text(&folder, "games.txt");
        assert_eq!(written.matches("tictactoe state 3\n").count(), 1);
        assert_eq!(written.matches("tictactoe games 3\n").count(), 1);
        let lines = state.lines().skip(1).chain(games.lines().skip(1));
        for line in lines.filter(|line| !line.starts_with("results adjacent")) {
            assert!(written.contains(line.trim_start_matches("finished ")), "{line}");
        }
    }
    let ladders = whole(FileKind::State, STATES[1]).ladders();
    assert_eq!(ladders.values().map(|ladder| ladder.level.number()).collect::<Vec<_>>(), [4]);
}

#[test]
fn format_3_is_written_back_as_it_is_and_all_open_however_an_editor_saved_them() {
    for (kind, text) in [(FileKind::State, STATES[2]), (FileKind::Games, GAMES[2])] {
        assert_eq!(write(kind, &whole(kind, text)), text);
    }
    for text in STATES {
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
fn a_game_is_added_to_the_games_file_however_an_editor_saved_that() {
    let games = GAMES[2];
    let utf16 = format!("\u{feff}{games}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts =
        [games.into(), games.replace('\n', "\r\n"), games.trim().into(), games.to_uppercase()];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let folder = folder_with(&[]);
        std::fs::write(folder.path().join("games.txt"), bytes).unwrap();
        save(&mut store(&folder), win(1));
        let added = "human adjacent x unaided id=0000000000000001 3x3 3-in-a-row no-trap x-first 1 4 2 5 3\n";
        assert_eq!(text(&folder, "games.txt"), games.to_owned() + added);
    }
}

#[test]
fn a_bad_file_is_set_aside_once_with_its_line_and_cause_and_what_makes_sense_is_kept() {
    let state = STATES[1];
    for (bad, cause, rows) in [
        (String::new(), "empty", 0),
        ("\0\x1b[2J\u{fffd}".into(), "version", 0),
        (state.to_owned() + &" ".repeat(LIMIT), "over 64 MiB", 0),
        (
            state.replace("opponent rival", "opponent \x1b[31mrobot"),
            "line 2 makes no sense: it has '\\u{1b}[31mrobot'",
            3,
        ),
        (
            state.replace(" 13 7t", " 13 13").replace('\n', "\r\n"),
            "line 14 makes no sense: move 2 ('13'): that spot is already taken",
            3,
        ),
        (state.replace("best 3", "best 30"), "line 8 makes no sense: its streak is longer", 2),
        (
            state.replace("best 3", "best 3 # note"),
            "line 8 makes no sense: it has '#' in place of the end of the line",
            3,
        ),
        (state.replace(" best 3", ""), "line 8 makes no sense: it ends before best", 2),
        (STATES[2].replace("answer=8", "answer=7"), "that puzzle does not fit its board", 4),
        (state.replace("trap 4", "trap 4 draws 255"), "it has '255' in place of 0, 1 or 2", 3),
    ] {
        let folder = folder_with(&[("state.txt", &bad), ("state.txt.damaged-1", "earlier")]);
        let mut store = store(&folder);
        assert_eq!([(); 2].map(|()| store.load_state().unwrap().results.len()), [rows; 2]);
        let notices = store.take_notices();
        assert!(
            notices.len() == 1 && notices[0].contains(cause) && !notices[0].contains('\x1b'),
            "{notices:?}"
        );
        assert!(text(&folder, "state.txt.damaged-1") == "earlier");
        assert!(text(&folder, "state.txt.damaged-2") == bad);
    }
}

#[test]
fn an_old_damaged_game_is_kept_as_it_is_until_it_is_deleted_or_all_are_checked() {
    let good: String = (0..40).map(|id| format!("id={id} 1 4 2 5 3\n")).collect();
    let games = format!("tictactoe games 3\n1 1\n2 2\n{good}");
    let folder = folder_with(&[("games.txt", &games)]);
    let finished = store(&folder).load(CheckScope::Latest).unwrap().games.finished;
    assert_eq!((finished.len(), finished[0].game().is_err()), (42, true));
    save(&mut store(&folder), Change::Delete(finished[0].clone()));
    assert_eq!(text(&folder, "games.txt"), games.replace("1 1\n", ""));

    assert_eq!(load(&folder).games.finished.len(), 40);
    assert_eq!(text(&folder, "games.txt.damaged-1"), games.replace("1 1\n", ""));
}

#[test]
fn a_file_from_a_later_version_is_left_untouched() {
    let later = "tictactoe state 4\nanything\n";
    let folder = folder_with(&[("state.txt", later)]);
    let unread = store(&folder).load(CheckScope::All).unwrap_err();
    for error in [unread, store(&folder).commit(&[win(1)]).unwrap_err()] {
        assert!(error.to_string().contains("later version"));
    }
    assert_eq!(text(&folder, "state.txt"), later);

    let later = "tictactoe games 4\nanything\n";
    let folder = folder_with(&[("games.txt", later)]);
    assert_eq!(store(&folder).commit(&[win(1)]), Ok(true));
    assert!(store(&folder).archive().unwrap_err().to_string().contains("later version"));
    assert_eq!(text(&folder, "games.txt"), later);
}

#[test]
fn the_limit_holds_twice_a_hundred_thousand_of_the_longest_games() {
    // In this order the board fills up with no line of eight.
    let moves: String =
        (0..64).map(|index| format!(" {}", (index ^ (index / 16 % 2)) + 1)).collect();
    let longest = game(&format!(
        "opportunist human alternate uncounted id=1 level=fixed date=2026-12-29 8x8 8-in-a-row{moves}"
    ));
    assert!(longest.is_finished());
    let mut saved = Saved::default();
    saved.games.finished = vec![GameLine::from(&longest); 200_000];
    assert!(write(FileKind::Games, &saved).len() <= LIMIT);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_from_a_mangled_file_is_written_back_whole(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop_oneof!["[0-9 t\n]{0,12}".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..4)]), 1..4),
    ) {
        let files = STATES.map(|text| (FileKind::State, text)).into_iter().chain(GAMES.map(|text| (FileKind::Games, text)));
        for (kind, text) in files {
            let mut bytes = Vec::from(text);
            for (at, length, new) in &edits {
                let at = at.index(bytes.len());
                bytes.splice(at..(at + length).min(bytes.len()), new.iter().copied());
            }
            let contents = read(kind, bytes, CheckScope::Latest);
            if !matches!(contents.damage, Some(Damage::Later(_))) {
                let written = write(kind, &contents.saved);
                // Each edit can spoil only the lines that it touches.
                prop_assert!(written.lines().count() + 2 * edits.len() >= text.lines().count());
                let again = read(kind, written.into(), CheckScope::All);
                prop_assert_eq!((again.damage, again.saved), (None, contents.saved));
            }
        }
    }
}
