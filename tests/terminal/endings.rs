//! Tests that the terminal is restored however the game stops.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rustix::fs::{FlockOperation, flock};
use rustix::process::Signal;
use tempfile::TempDir;

use crate::window::{GAME, Window, command};
use crate::{TWO_PEOPLE, small_game};

/// A state folder whose lock another program holds.
struct LockedFolder {
    state: TempDir,
    _lock: File,
}

impl LockedFolder {
    fn new() -> LockedFolder {
        let state = tempfile::tempdir().unwrap();
        fs::create_dir(state.path().join("tictactoe")).unwrap();
        let lock = File::create(state.path().join("tictactoe/lock")).unwrap();
        flock(&lock, FlockOperation::LockExclusive).unwrap();
        LockedFolder { state, _lock: lock }
    }

    fn open(&self, args: &str) -> Window {
        let mut game = command(GAME, args);
        game.env("XDG_STATE_HOME", self.state.path());
        Window::run(game, 80, 24)
    }
}

/// Starts the game from a shell that has first run `prelude`.
fn after(prelude: &str, args: &str) -> Window {
    let mut shell = command("/bin/sh", "-c");
    shell.args([&format!("{prelude}; exec \"$0\" {args}"), GAME]);
    Window::run(shell, 80, 24)
}

#[test]
fn q_says_goodbye_and_leaves_no_input_for_the_shell() {
    let mut window = small_game();
    window.send("q".to_owned() + &"ls\n".repeat(1200));
    assert_eq!(window.status().exit_status(), Some(0));
    window.assert_restored().wait_for("Goodbye!");
}

#[test]
fn a_fatal_signal_restores_and_keeps_its_usual_status() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP] {
        let mut window = small_game();
        assert_eq!(window.signal(signal).status().terminating_signal(), Some(signal.as_raw()));
        window.assert_restored();
    }
}

#[test]
fn ctrl_c_quits_even_inside_an_unfinished_sequence() {
    for unfinished in ["", "\x1b[<", "\x1b[200~"] {
        let mut window = small_game();
        // Once the mark shows, the unfinished sequence that was sent with it has been read too.
        window.send(format!("1{unfinished}")).wait_for("[ X ]").send("\x03");
        assert_eq!(window.status().terminating_signal(), Some(Signal::INT.as_raw()));
        window.assert_restored();
    }
}

#[test]
fn ctrl_z_restores_and_fg_redraws_the_same_game() {
    let mut window = small_game();
    let before = window.send("1").wait_for("[ X ]").text();
    for _ in 0..2 {
        assert!(window.send("\x1a").status().stopped());
        window.assert_restored().signal(Signal::CONT).wait_for("[ X ]");
        assert_eq!(window.text(), before);
    }
    window.click("9").wait_for("[ O ]").send("q").status();
    window.assert_restored();
}

#[test]
fn closing_the_window_ends_the_game() {
    assert_eq!(small_game().hang_up().status().terminating_signal(), Some(Signal::HUP.as_raw()));
}

#[test]
fn closing_the_window_ends_the_game_when_no_sighup_comes() {
    // The shell ignores the signal and does not pass it on.
    let mut shell = command("/bin/sh", "-c");
    shell.args([&format!("trap '' HUP; \"$0\" {TWO_PEOPLE}; exit $?"), GAME]);
    let mut window = Window::run(shell, 40, 12);
    let status = window.wait_for("[ 5 ]").hang_up().status();
    assert_eq!(status.exit_status(), Some(128 + Signal::HUP.as_raw()));
}

#[test]
fn a_panic_on_another_thread_restores_and_then_reports() {
    let fuse = format!("{}/fuse-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    if let Some(fuse) = std::env::var_os("PANIC_WHEN_THIS_EXISTS") {
        // This branch is the copy of the test that runs in the window. The game needs no test hook.
        std::thread::spawn(move || {
            while !Path::new(&fuse).exists() {
                std::thread::sleep(Duration::from_millis(2));
            }
            panic!("the fuse was lit");
        });
        tictactoe::run(["tictactoe"]);
        return;
    }
    let this_test = std::env::current_exe().unwrap();
    let mut copy = command(this_test.to_str().unwrap(), "a_panic_on_another_thread --nocapture");
    copy.env("PANIC_WHEN_THIS_EXISTS", &fuse);
    let mut window = Window::run(copy, 80, 24);
    window.wait_for("[2 Adjacent]");
    fs::write(&fuse, "").unwrap();
    assert_eq!(window.status().exit_status(), Some(101));
    fs::remove_file(&fuse).unwrap();
    window.assert_restored().wait_for("Message:  the fuse was lit").wait_for("\nLocation: tests");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (args, ready) in [(TWO_PEOPLE, "Great"), ("host --plain --bind 127.0.0.1 --port 0", "join")]
    {
        let mut window = after("trap '' HUP", args);
        // If SIGHUP were handled, it would end the game first, since its number is lower.
        let status = window.wait_for(ready).signal(Signal::HUP).signal(Signal::TERM).status();
        assert_eq!(status.terminating_signal(), Some(Signal::TERM.as_raw()));
    }
}

#[test]
fn with_the_lock_held_a_signal_tells_the_friend_and_then_the_shell() {
    for mode in ["", "--plain"] {
        let folder = LockedFolder::new();
        let mut host = folder.open(&format!("host --bind 127.0.0.1 --port 0 {mode}"));
        let text = host.wait_for("tictactoe join").text();
        let join = text.lines().find_map(|line| line.trim().strip_prefix("tictactoe ")).unwrap();
        let mut guest = Window::open(join, 80, 24);
        let enter = if mode.is_empty() { "" } else { "\n" };
        crate::friends::play_two_rounds(&mut host, &mut guest, enter);
        host.send(format!("3{enter}")).wait_for("X wins!").signal(Signal::TERM);
        guest.wait_for("Your friend's program was closed.");
        assert_eq!(host.status().terminating_signal(), Some(Signal::TERM.as_raw()));
        // Restoring clears the screen, so a line that came before it would be gone.
        host.assert_restored().wait_for("Your latest play was not saved");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_the_game_while_the_lock_is_held_and_the_terminal_is_not_reading() {
    for (mode, keys) in [("", "147"), ("--plain", "1\n4\n7\n")] {
        let folder = LockedFolder::new();
        let mut window =
            folder.open(&format!("--opponent adjacent --no-trap --no-animation {mode}"));
        window.wait_for("Great").send(keys).wait_for("X wins!");
        let status = window.stop_reading().signal(Signal::TERM).status();
        assert_eq!(status.terminating_signal(), Some(Signal::TERM.as_raw()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_a_game_that_could_not_draw_its_first_frame() {
    let mut window = after("read -r line", TWO_PEOPLE);
    window.stop_reading().send("\n").wait_until("raw mode", Window::has_changed_settings);
    let status = window.wait_until_blocked().signal(Signal::TERM).status();
    assert_eq!(status.terminating_signal(), Some(Signal::TERM.as_raw()));
    assert!(!window.has_changed_settings());
}

#[test]
fn a_limit_on_file_sizes_does_not_end_the_full_screen() {
    let mut window = after("ulimit -f 0", "--opponent adjacent --no-trap --no-animation");
    window.wait_for("Great").send("1").wait_for("Cannot save: File too large");
    window.send("47").wait_for("X wins!").send("q");
    assert_eq!(window.status().exit_status(), Some(0));
    window.assert_restored().wait_for("was not saved: File too large");
}

#[test]
fn a_limit_on_file_sizes_is_an_error_for_any_command() {
    for args in ["--help", "man", "solve", "stats", "review 1 4 2 5 3"] {
        let mut window = after("ulimit -f 0", &format!("{args} >\"$HOME/output\""));
        assert_eq!(window.status().exit_status(), Some(1), "{args}");
        window.wait_for("File too large");
    }
    let mut window = after("ulimit -f 0", "--no-such-flag 2>\"$HOME/errors\"");
    assert_eq!(window.status().exit_status(), Some(2));
}
