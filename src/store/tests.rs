//! The files' text, and what becomes of bad files.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::text::{Document, Games, Reading, read, write};
use super::{Change, State, Store};

const STATE: &str = include_str!("../../tests/data/saved-1/state.txt");
const GAMES: &str = include_str!("../../tests/data/saved-1/games.txt");

fn whole<D: Document + std::fmt::Debug>(text: impl AsRef<[u8]>) -> D {
    match read(text.as_ref()) {
        Reading::Whole(document) => document,
        other => panic!("{other:?}"),
    }
}

fn pairing() -> super::Pairing {
    whole::<State>(STATE).results.into_keys().next().unwrap()
}

fn finish() -> Vec<Change> {
    vec![Change::Finish(
        "1 4 2 5 3".parse().unwrap(),
        Some((pairing(), std::cmp::Ordering::Greater)),
    )]
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    // Results are written in the order of `stats`, which is not the sample's.
    let lines: Vec<_> = STATE.split_inclusive('\n').collect();
    let sorted = [&lines[..5], &[lines[7], lines[5], lines[6]], &lines[8..]].concat().concat();
    assert_eq!(
        (&*write(&whole::<State>(STATE)), &*write(&whole::<Games>(GAMES))),
        (&*sorted, GAMES)
    );
    let utf16: Vec<u8> =
        format!("\u{feff}{STATE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        STATE.replace('\n', "\r\n"),
        STATE.replace('\n', "\r"),
        format!("\u{feff}\n{STATE}"),
        STATE.replace('\n', " \n\n\t"),
        STATE.trim().to_uppercase(),
    ];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(whole::<State>(saved), whole(STATE));
    }
}

#[test]
fn a_bad_file_is_set_aside_once_and_what_makes_sense_is_kept() {
    for (text, cause, rows) in [
        (String::new(), "empty", 0),
        ("\0\x1b[2J\u{fffd}".into(), "version", 0),
        (STATE.repeat(5000), "over 1 MiB", 0),
        (STATE.replace("opponent rival", "opponent \x1b[31mrobot"), "no sense", 3),
        (STATE.replace(" 13 7t", " 13 13"), "no sense", 3),
        (STATE.replace("best 3", "best 30"), "no sense", 2),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("state.txt"), &text).unwrap();
        fs::write(folder.path().join("state.txt.damaged-1"), "earlier").unwrap();
        let mut store = Store::at(Some(folder.path().into()));
        assert_eq!((store.state().results.len(), store.state().results.len()), (rows, rows));
        let notices = store.notices();
        assert!(
            notices.len() == 1 && notices[0].contains(cause) && !notices[0].contains('\x1b'),
            "{notices:?}"
        );
        let kept = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(
            (kept("state.txt.damaged-1"), kept("state.txt.damaged-2")),
            ("earlier".into(), text)
        );
    }
}

#[test]
fn a_file_from_a_later_version_is_left_untouched() {
    let (folder, later) = (tempfile::tempdir().unwrap(), "tictactoe state 2\nanything\n");
    fs::write(folder.path().join("state.txt"), later).unwrap();
    let mut store = Store::at(Some(folder.path().into()));
    assert_eq!(store.state(), State::default());
    store.save(finish());
    assert!(matches!(&store.notices()[..], [once] if once.contains("later version")));
    assert_eq!(fs::read_to_string(folder.path().join("state.txt")).unwrap(), later);
}

#[test]
fn games_that_finish_at_once_are_all_counted_and_the_last_hundred_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::at(Some(folder.path().join("new")));
    std::thread::scope(|scope| {
        (0..4).for_each(|_| drop(scope.spawn(|| (0..30).for_each(|_| store().save(finish())))))
    });
    assert_eq!((store().state().results[&pairing()].wins, store().games().len()), (120, 100));
}

#[test]
fn what_could_not_be_saved_is_said_once_and_saved_when_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("file");
    fs::write(&blocked, "").unwrap();
    let mut store = Store::at(Some(blocked.join("tictactoe")));
    (0..2).for_each(|_| store.save(finish()));
    assert!(matches!(&store.notices()[..], [once] if once.starts_with("Cannot save: ")));
    fs::remove_file(&blocked).unwrap();
    store.save(Vec::new());
    assert_eq!(
        (store.state().results[&pairing()].wins, store.games().len(), store.notices().len()),
        (2, 2, 0)
    );
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_stays_one() {
    for text in [None, Some(STATE), Some("damaged")] {
        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("state.txt"), folder.path().join("elsewhere"));
        std::os::unix::fs::symlink("elsewhere", &link).unwrap();
        text.inspect(|text| fs::write(&target, text).unwrap());
        Store::at(Some(folder.path().into())).save(finish());
        assert!(
            link.is_symlink()
                && whole::<State>(fs::read(target).unwrap()).results[&pairing()].streak > 0
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_from_a_mangled_file_is_written_back_whole(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop_oneof!["[0-9 t\n]{0,12}".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..4)]), 1..4),
    ) {
        fn check<D: Document + std::fmt::Debug>(mut bytes: Vec<u8>, edits: &[(prop::sample::Index, usize, Vec<u8>)]) {
            for (at, length, new) in edits {
                let at = at.index(bytes.len());
                bytes.splice(at..(at + length).min(bytes.len()), new.iter().copied());
            }
            if let Reading::Whole(document) | Reading::Damaged(document, _) = read::<D>(&bytes) {
                assert_eq!(whole::<D>(write(&document)), document);
                // Each edit can spoil only the lines that it touches.
                assert!(document.lines().len() + 2 * edits.len() >= [GAMES, STATE][usize::from(D::KIND == "state")].lines().count() - 1);
            }
        }
        check::<State>(STATE.into(), &edits);
        check::<Games>(GAMES.into(), &edits);
    }
}
