//! Tests locks, missed writes, and several windows that write at once.

use std::{fs, io};

use super::{STATES, folder_with, load, save, store, text, win, wins};
use crate::app::profile::Change;
#[cfg(unix)]
use crate::io::store::files::{Lock, sync_with};
use crate::io::store::format::LIMIT;
use crate::io::store::{CheckScope, Store, StoreError};

#[test]
fn games_that_finish_at_once_are_all_counted_and_all_kept() {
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
    let saved = load(&folder);
    assert_eq!((wins(&saved), saved.games.finished.len()), (120, 120));
}

/// Each of four changes is tried with the program killed before the games file is written, killed
/// after that but before the state file's log is cleared, and not killed.
#[test]
fn a_game_is_counted_listed_and_deleted_once_whichever_writes_are_missed() {
    for mut endings in 0..81 {
        let folder = folder_with(&[]);
        let deletion = |folder| Change::Delete(load(folder).games.finished[1].clone());
        for (step, expected) in [(1, 1), (2, 2), (2, 1), (3, 2)].into_iter().enumerate() {
            let change = if step == 2 { deletion(&folder) } else { win(step as u64) };
            assert_eq!(store(&folder).commit(&[change]), Ok(true));
            let logged = text(&folder, "state.txt");
            if endings % 3 > 0 {
                store(&folder).archive().unwrap();
            }
            if endings % 3 == 1 {
                fs::write(folder.path().join("state.txt"), logged).unwrap();
            }
            endings /= 3;
            let saved = load(&folder);
            assert_eq!((wins(&saved), saved.games.finished.len()), expected);
        }
    }
}

#[test]
fn deleting_one_of_equal_games_of_format_1_deletes_no_other_whichever_writes_are_missed() {
    let [equal, other] = ["3x3 3-in-a-row no-trap x-first 1 2 4 5 7\n", "1 4 2 5 3\n"];
    let games = ["tictactoe games 1\n", equal, equal, other, equal].concat();
    for order in [[0, 1, 3], [1, 3, 0], [3, 0, 1]] {
        let folder = folder_with(&[("games.txt", &games)]);
        // The list is read only once, as by a window that does not reload between deletions.
        let listed = load(&folder).games.finished;
        let mut expected = listed.clone();
        for line in order.map(|index| listed[index].clone()) {
            expected.retain(|it| *it != line);
            store(&folder).commit(&[Change::Delete(line)]).unwrap();
            let logged = text(&folder, "state.txt");
            for _ in 0..2 {
                fs::write(folder.path().join("state.txt"), &logged).unwrap();
                assert_eq!(load(&folder).games.finished, expected);
                store(&folder).archive().unwrap();
            }
        }
        assert_eq!(text(&folder, "games.txt"), format!("tictactoe games 3\n{other}"));
    }
}

#[test]
fn a_game_that_was_half_appended_is_recovered_from_the_log_without_a_word() {
    let folder = folder_with(&[]);
    save(&mut store(&folder), win(1));
    store(&folder).commit(&[win(2)]).unwrap();
    let [state, before] = ["state.txt", "games.txt"].map(|name| text(&folder, name));
    store(&folder).archive().unwrap();
    let after = text(&folder, "games.txt");
    for (length, is_read_first) in (before.len()..after.len()).zip([true, true, false].repeat(50)) {
        let zeros = if length % 2 == 0 { after.len() - length } else { 0 };
        let torn = after[..length].to_owned() + &"\0".repeat(zeros);
        let folder = folder_with(&[("state.txt", &state), ("games.txt", &torn)]);
        let mut store = store(&folder);
        if is_read_first {
            assert_eq!(store.load(CheckScope::All).unwrap().games.finished.len(), 2);
            assert_eq!(text(&folder, "games.txt"), before);
        }
        store.archive().unwrap();
        assert_eq!((text(&folder, "games.txt"), store.take_notices()), (after.clone(), vec![]));
        assert!(!folder.path().join("games.txt.damaged-1").exists());
    }
}

#[test]
fn a_torn_line_that_the_log_does_not_have_is_set_aside() {
    let folder = folder_with(&[("games.txt", "tictactoe games 3\n1 4 2 5 3\n1 4 2")]);
    store(&folder).commit(&[win(2)]).unwrap();
    assert_eq!(load(&folder).games.finished.len(), 2);
    assert!(text(&folder, "games.txt.damaged-1").ends_with("1 4 2"));
}

#[test]
fn a_game_that_does_not_fit_the_games_file_is_kept_until_another_is_deleted() {
    let start = format!("tictactoe games 3\n1 4 2 5 3\n1 2 4{}5 7", " ".repeat(200));
    let full = format!("{start}{}\n", " ".repeat(LIMIT - start.len() - 1));
    let folder = folder_with(&[("games.txt", &full)]);
    store(&folder).commit(&[win(1)]).unwrap();
    assert_eq!(
        store(&folder).archive().unwrap_err().unarchived(),
        "Your latest game was kept, but the list of games is full. Delete some in the Games tab."
    );
    let listed = load(&folder).games.finished;
    assert_eq!(listed.len(), 3);
    save(&mut store(&folder), Change::Delete(listed[1].clone()));
    assert_eq!(text(&folder, "games.txt").lines().count(), 3);
}

#[test]
#[cfg(unix)]
fn finishing_a_game_does_not_write_the_older_ones_again() {
    use std::os::unix::fs::MetadataExt;

    let folder = folder_with(&[]);
    save(&mut store(&folder), win(1));
    let first = fs::File::open(folder.path().join("games.txt")).unwrap();
    save(&mut store(&folder), win(2));
    let second = fs::metadata(folder.path().join("games.txt")).unwrap();
    assert_eq!(first.metadata().unwrap().ino(), second.ino());
}

#[test]
#[cfg(unix)]
fn only_a_file_system_without_locks_is_written_without_one() {
    use rustix::io::Errno;

    let is_taken = |errno: Errno| {
        let fail = |_: &fs::File| Err(fs4::TryLockError::Error(io::Error::from(errno)));
        Lock::wait_for(tempfile::tempfile().unwrap(), "lock".into(), fail).is_ok()
    };
    assert_eq!([Errno::NOLCK, Errno::NOTSUP, Errno::NOSYS].map(is_taken), [true; 3]);
    assert_eq!([Errno::IO, Errno::NOMEM, Errno::BADF, Errno::ACCESS].map(is_taken), [false; 4]);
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
    for files in [&[][..], &[("elsewhere", STATES[2])], &[("elsewhere", "damaged")]] {
        let folder = folder_with(files);
        let link = folder.path().join("state.txt");
        symlink("elsewhere", &link).unwrap();
        save(&mut store(&folder), win(1));
        assert!(link.is_symlink());
        assert!(text(&folder, "elsewhere").contains("results adjacent"));
    }
}

#[test]
#[cfg(unix)]
fn a_share_that_refuses_a_full_sync_is_still_written_but_a_failing_disk_is_not() {
    use rustix::io::Errno;

    let is_synced =
        |errno: Errno| sync_with(&tempfile::tempfile().unwrap(), |_| Err(errno.into())).is_ok();
    assert_eq!([Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].map(is_synced), [true; 3]);
    assert_eq!([Errno::IO, Errno::NOSPC].map(is_synced), [false; 2]);
}
