//! Line mode for a screen reader.

use crate::{lines_with, play};

#[test]
fn nothing_is_drawn_and_no_symbol_is_said() {
    let text = play(
        "--screen-reader --seed 1",
        "help 1 1 hint 2 hint 5 x board 1 hint 7 undo 4 9 7 8 3 6 review y 1 2 hint",
    );
    assert!(
        !text.contains(['|', '+', '/', '(', ')', '"', '*', '×']) && !text.contains("--"),
        "{text}"
    );
    assert!(!text.contains("...") && !text.contains(" -") && !text.contains(" ?"), "{text}");
    assert!(text.contains("Would you like to play again, yes or no?"));
}

#[test]
fn it_says_what_happened_whose_turn_it_is_and_the_tally() {
    let text = play("--screen-reader --opponent adjacent --no-trap", "1 board 4 7");
    assert!(
        text.contains("X moved in spot 1.\nThe computer moved in spot 2.\nIt's X's turn.\n"),
        "{text}"
    );
    assert!(text.contains("X has spot 1. O has spot 2. Free: spots 3, 4, 5, 6, 7, 8, 9.\n"));
    assert!(
        text.contains("Player X wins!\nGames won: You as X 1, Adjacent as O 0. Draws: 0.\n"),
        "{text}"
    );
    let text = play("--screen-reader --opponent human --no-trap --size 8", "64 board");
    assert!(text.contains("X has spot 64. O has no spots. 63 spots are free."));
    assert!(
        play("--screen-reader --opponent human --no-trap", "1 hint").contains("hint\nBest: spot 5")
    );
}

#[test]
fn restart_begins_the_same_game_again_and_counts_nothing() {
    for mode in ["--plain", "--screen-reader"] {
        let text = play(mode, "restart 1 2 1 4 restart 1 4 2 5 3 restart 1");
        assert_eq!(lines_with(&text, "Let's begin!").len(), 3);
        assert_eq!(lines_with(&text, "No game has started yet.").len(), 1);
        assert!(!text.contains("valid") && !text.contains("Games won: X 2"), "{text}");
    }
}
