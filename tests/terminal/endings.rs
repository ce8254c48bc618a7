//! However the game stops, the terminal is given back.

use std::path::Path;
use std::time::Duration;

use rustix::process::Signal;

use crate::window::{GAME, Window, command};
use crate::{TWO_PEOPLE, small_game};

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
        // Once the mark shows, the sequence that came with it has been read too.
        window.send(format!("1{unfinished}")).wait_for("[X]").send("\x03");
        assert_eq!(window.status().terminating_signal(), Some(Signal::INT.as_raw()));
        window.assert_restored();
    }
}

#[test]
fn ctrl_z_restores_and_fg_redraws_the_same_game() {
    let mut window = small_game();
    let before = window.send("1").wait_for("[X]").text();
    for _ in 0..2 {
        assert!(window.send("\x1a").status().stopped());
        window.assert_restored().signal(Signal::CONT).wait_for("[X]");
        assert_eq!(window.text(), before);
    }
    window.click("9").wait_for("[O]").send("q").status();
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
    let status = window.wait_for("[5]").hang_up().status();
    assert_eq!(status.exit_status(), Some(128 + Signal::HUP.as_raw()));
}

#[test]
fn a_panic_on_another_thread_restores_and_then_reports() {
    let fuse = format!("{}/fuse-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    if let Some(fuse) = std::env::var_os("PANIC_WHEN_THIS_EXISTS") {
        // This is the copy of the test that runs in the window, so the game needs no back door.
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
    std::fs::write(&fuse, "").unwrap();
    assert_eq!(window.status().exit_status(), Some(101));
    std::fs::remove_file(&fuse).unwrap();
    window.assert_restored().wait_for("Message:  the fuse was lit").wait_for("\nLocation: tests");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (args, ready) in [(TWO_PEOPLE, "Great"), ("host --plain --bind 127.0.0.1 --port 0", "join")]
    {
        let mut shell = command("/bin/sh", "-c");
        shell.args([&format!("trap '' HUP; exec \"$0\" {args}"), GAME]);
        let mut window = Window::run(shell, 80, 24);
        // A handler would take the lower signal first.
        let status = window.wait_for(ready).signal(Signal::HUP).signal(Signal::TERM).status();
        assert_eq!(status.terminating_signal(), Some(Signal::TERM.as_raw()));
    }
}
