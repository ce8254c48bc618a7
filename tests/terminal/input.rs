//! Tests odd input and odd window sizes.

use std::time::Duration;

use crate::small_game;
use crate::window::{Window, set_up};

/// After this long a silence, the game takes an escape sequence or a broken paste to have ended.
const SEQUENCE_GAP: Duration = Duration::from_millis(100);

/// Plays spot 9, and checks that it was the game's first move.
#[track_caller]
fn assert_untouched(window: &mut Window) {
    window
        .send("9")
        .wait_for("7  │  8  │[ X ]")
        .wait_for("1  │  2  │  3")
        .wait_for("4  │  5  │  6");
}

/// Starts a game and sends it these pieces one at a time, as they would come over a slow link.
fn game_after(pieces: &[&str]) -> Window {
    set_up("to send the pieces in time", || {
        let mut window = small_game();
        window.send_apart(pieces, Duration::ZERO, SEQUENCE_GAP).then_some(window)
    })
}

#[test]
fn a_paste_makes_no_move() {
    for text in ["1 2 3".to_owned(), "1 q\r".repeat(25_000)] {
        assert_untouched(small_game().send(format!("\x1b[200~{text}\x1b[201~")));
    }
}

#[test]
fn a_burst_of_arrows_loses_nothing_and_is_not_drawn_key_by_key() {
    let mut window = small_game();
    window.send("\x1b[A\x1b[C\x1b[B\x1b[D".repeat(1250) + "5").wait_for("4  │[ X ]│  6");
    assert!(window.frames() < 100, "{} frames", window.frames());
}

#[test]
fn an_arrow_in_pieces_is_not_esc() {
    for (pieces, row) in [
        (&["\x1b", "[A"][..], "1  │[ 2 ]│  3"),
        (&["\x1b", "[", "C"], "4  │  5  │[ 6 ]"),
        (&["\x1b", "OB"], "7  │[ 8 ]│  9"),
        (&["\x1b", "[D"], "[ 4 ]│  5  │  6"),
    ] {
        game_after(pieces).wait_for(row).send("\x1b").wait_for("Start\n");
    }
}

#[test]
fn other_sequences_in_pieces_play_no_digits() {
    let mut window = game_after(&["\x1b", "[<0;1;1M", "\x1b", "[1;5C", "\x1b", "[15~"]);
    assert_untouched(window.send(b"\xe9\x1b[<0;1;1M"));
}

#[test]
fn a_paste_whose_start_is_in_pieces_makes_no_move() {
    let mut window = game_after(&["\x1b", "[200~1 2 3\x1b[201~"]);
    // The game drops keys until there is a silence, and only a key can show that it has stopped.
    set_up("to end the paste", || {
        std::thread::sleep(SEQUENCE_GAP * 2);
        window.send("j").read();
        window.text().contains("[ 8 ]").then_some(())
    });
    assert_untouched(&mut window);
}

#[test]
fn keys_work_within_three_arrows_of_a_broken_one() {
    for broken in [&b"\xe9"[..], b"\x1b[", b"\x1bO"] {
        let mut window = small_game();
        window.send(broken).send("\x1b[A".repeat(3)).wait_for("[ 2 ]");
        assert_untouched(&mut window);
    }
}

#[test]
fn a_click_at_zero_or_off_the_board_and_mouse_motion_draw_nothing() {
    let mut window = small_game();
    let (x, y) = window.find("5");
    window.send("\x1b[<0;0;0M").click_at(0, 0).click_at(x + 3, y);
    for buttons in [35, 32, 2, 16, 64] {
        window.send(format!("\x1b[<{buttons};{};{}M", x + 1, y + 1));
    }
    assert_untouched(&mut window);
    assert_eq!(window.frames(), 2);
}

#[test]
fn a_modified_key_plays_nothing() {
    // The keys are Alt with 5, Enter and q; Ctrl with 4, 5, Space and k; and Ctrl-5 as newer
    // terminals send it.
    assert_untouched(small_game().send("\x1b5\x1b\r\x1bq\x1c\x1d\0\x0b\x1b[53;5u"));
}

#[test]
fn a_key_release_is_not_a_press() {
    assert_untouched(small_game().send("\x1b[53;1:3u"));
}

#[test]
fn capitals_and_line_feed_work() {
    let mut window = small_game();
    window.send("HK\n").wait_for("[ X ]│  2  │  3");
    assert_eq!(window.send("Q").status().exit_status(), Some(0));
}

/// Starts a game, places one mark, and resizes the window to extreme sizes and many others.
fn game_after_resizing() -> Window {
    let mut window = small_game();
    window.send("1").wait_for("[ X ]").resize(0, 0).wait_for("Tic-Tac-Toe");
    assert_eq!(window.find("q quit").1, 23);
    for (columns, rows) in [(1, 1), (65535, 65535), (65535, 1), (1, 65535), (300, 100)] {
        let frames = window.frames();
        window.resize(columns, rows).wait_until("a frame", |window| window.frames() > frames);
    }
    for step in 0..500 {
        window.resize(step * 7 % 200, step * 3 % 70);
    }
    window
}

#[test]
fn any_window_size_keeps_the_game() {
    game_after_resizing().resize(40, 12).wait_for("[ X ]│  2  │  3");
}

#[test]
#[cfg(target_os = "linux")]
fn no_window_size_takes_much_memory() {
    let peak = game_after_resizing().resize(40, 12).wait_for("[ X ]│  2  │  3").peak_kib();
    assert!(peak < 20 * 1024, "{peak} KiB");
}

#[test]
fn a_click_lands_where_a_huge_window_draws() {
    let mut window = Window::open("", 300, 100);
    window.click("1 Human").wait_for("[1 Human]");
    assert!(window.find("Start  ").0.abs_diff(150) < 5);
}

#[test]
fn a_window_too_small_says_so_and_still_quits() {
    let mut window = small_game();
    window.resize(39, 12).wait_for("Needs 40×12");
    assert_eq!(window.send("q").status().exit_status(), Some(0));
}

#[test]
fn an_unmarked_paste_fills_the_join_field_which_takes_a_shells_keys() {
    let invitation = "tictactoe join 192.0.2.7:7373 K7QM4X";
    let mut window = Window::open("", 80, 24);
    window.wait_for("Start").send(invitation).send("\x1b[B").wait_for("A secret spot");
    window.wait_for("[2 Adjacent]").wait_for("[2 No]").send("f").wait_for("[Friend]");
    window.send(invitation).wait_for("K7QM4X_");
    window.send("\x17").wait_for("7373 _").send("\x01\x1b[3~\x1b[CT").wait_for("iTctactoe");
    window.send("\x05Z").wait_for("7373 Z_").send("\x1b[D\x15\x1b[F").wait_for("│ Z_");
}

#[test]
fn the_wheel_and_the_paging_keys_step_through_a_review() {
    let mut window = small_game();
    window.send("14253").wait_for("wins!").send("r\x1b[H").wait_for("Move 1 of 5");
    window.send("\x1b[<65;9;9M".repeat(3) + "\x1b[<64;9;9M").wait_for("Move 3 of 5");
    window.send("\x1b[6~").wait_for("Move 5 of 5").send("\x1b[5~").wait_for("Move 1 of 5");
}
