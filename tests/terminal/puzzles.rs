//! Tests puzzles across launches, and with two windows open.

use crate::home::Home;

/// A saved puzzle in which X forks at 8, and then wins at 6 or 10.
const PENDING: &str = "win 2 answer=8 5x5 4-in-a-row no-trap x-first 7 1 9 25";

fn line(home: &Home, name: &str) -> String {
    home.state().lines().find(|line| line.starts_with(name)).unwrap_or_default().to_owned()
}

#[test]
fn a_puzzle_that_was_left_comes_back_in_the_next_launch_with_its_miss() {
    let home = Home::with_state(&format!("puzzles level 3 run 2\npending level 3 {PENDING}"));
    home.play(
        "puzzle",
        &[("Level 3  ·  2 solved in a row", "2\r"), ("Spot 2 does not win in 2.", "")],
    );
    assert_eq!(line(&home, "pending"), format!("pending level 3 missed {PENDING}"));
    home.play("puzzle", &[("missed this one already", "g"), ("Spot 8 makes a fork", "")]);
    assert_eq!([line(&home, "puzzles"), line(&home, "pending")], ["puzzles level 2 run 0", ""]);
}

#[test]
fn solving_an_old_puzzle_in_an_idle_window_does_not_undo_progress() {
    let home = Home::with_state(&format!("pending level 1 {PENDING}"));
    let mut idle = home.open("puzzle --plain");
    idle.wait_for("X to play and win in 2.");
    std::fs::write(home.file("state.txt"), home.state() + "puzzles level 7 run 6\n").unwrap();
    idle.send("8\n").wait_for("win in 1.");
    let last = if idle.text().contains("answers in spot 6") { "10\n" } else { "6\n" };
    idle.send(last).wait_for("Level 7 of 12. Solved in a row: 7.").send("no\n").status();
    assert_eq!(line(&home, "puzzles"), "puzzles level 7 run 7");
}

#[test]
fn puzzles_that_the_flags_chose_move_no_level_and_do_not_repeat_across_launches() {
    let home = Home::with_state("puzzles level 9 run 4");
    for _ in 0..9 {
        let mut window = home.open("puzzle --size 3 --moves 2 --plain");
        window.send("skip\nyes\nskip\nno\n").wait_for("Goodbye!").status();
    }
    let state = home.state();
    let seen = state
        .lines()
        .filter(|line| line.starts_with("seen"))
        .flat_map(|line| line.split(' ').skip(1));
    assert_eq!((seen.count(), line(&home, "puzzles")), (18, "puzzles level 9 run 4".into()));
}
