//! Tests what the terminal shows during searches that take time.

use crate::window::{Window, set_up};

const EXPERT_ON_8X8: &str = "--opponent expert --no-trap --size 8";

#[test]
fn the_screen_stays_live_while_the_computer_thinks() {
    let mut window = Window::open(EXPERT_ON_8X8, 80, 24);
    // The keys come with the move, so they are certain to arrive in the middle of the search.
    window.wait_for("Great").send("1\r?").wait_for("How to play");
    window
        .send("\x1b")
        .wait_for("Tic-Tac-Toe")
        .send("u64\ru")
        .wait_for("Took back the move in spot 64.")
        .wait_for(" 1  │  2");
    window.send("1\r").wait_for("Thinking...").resize(100, 40).wait_for("The computer moved");
    assert_eq!(window.send("64\rq").status().exit_status(), Some(0));
    window.assert_restored();
}

#[test]
fn moves_typed_ahead_are_played_in_order() {
    let mut window = Window::open("--opponent adjacent --no-trap --size 8", 80, 24);
    window.wait_for("Great").send("1\r9\r17\r26\x085\r34\x7f3\r").wait_for("Player X wins!");
}

#[test]
fn the_computer_can_start_and_the_mouse_plays_a_large_board() {
    let mut window = Window::open(&format!("{EXPERT_ON_8X8} --first o"), 80, 24);
    window.wait_for("The computer moved").click("64").wait_for("63  │[ X ]");
}

#[test]
fn solve_shows_its_progress_and_then_clears_it() {
    // On a busy machine the time can run out before any progress is due.
    let window = set_up("a search that shows its progress", || {
        let mut window = Window::open("solve --size 8 --trap --time-limit 1 28", 100, 24);
        let written = String::from_utf8_lossy(&window.wait_for("not proven in time").raw);
        written.contains("\rProven 0 of 63 spots").then_some(window)
    });
    assert!(!window.text().contains("Proven") && !window.raw.contains(&0x1b));
}

#[test]
fn the_same_position_twice_in_one_burst_is_answered_twice() {
    let mut window = Window::open("--size 4 --opponent random --trap --seed 6", 80, 24);
    window.wait_for("Great").send("5\r5\r").wait_for("The computer").wait_for("What is your move?");
}

#[test]
#[cfg(target_os = "linux")]
fn a_thousand_abandoned_searches_leave_memory_flat() {
    // The opponent is Rival because it keeps no tables. Tables would grow with however much time a
    // busy machine gave a search.
    let mut window = Window::open("--opponent rival --level 10 --no-trap --size 8", 80, 24);
    let mut peak_after = |searches: usize| {
        window.wait_for("What is your move?").send("28\ru".repeat(searches) + "?");
        window.wait_for("How to play").send("\x1b").peak_kib()
    };
    let [early, late] = [100, 1000].map(&mut peak_after);
    assert!(late < early + 4 * 1024, "from {early} KiB to {late} KiB");
}
