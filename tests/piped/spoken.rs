//! Tests line mode for a screen reader.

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
fn it_says_what_happened_and_the_tally() {
    let text = play("--screen-reader --opponent adjacent --no-trap", "1 board 4 7");
    assert!(
        text.contains("X moved in spot 1.\nThe computer moved in spot 2.\nWhat is your move?"),
        "{text}"
    );
    assert!(text.contains("X has spot 1. O has spot 2. Free: spots 3, 4, 5, 6, 7, 8, 9.\n"));
    assert!(
        text.contains("Player X wins!\nThe winning line is spots 1, 4, 7.\nGames won: You as X 1, Adjacent as O 0. Draws: 0.\n"),
        "{text}"
    );
    let text = play("--screen-reader --opponent human --no-trap --size 8", "64 board");
    assert!(text.contains("X has spot 64, h8. O has no spots. 63 spots are free."));
    assert!(
        play("--screen-reader --opponent human --no-trap", "1 hint").contains("hint\nBest: spot 5")
    );
}

#[test]
fn restart_begins_the_same_game_again_and_counts_nothing() {
    let text = play("--screen-reader", "restart 1 2 1 4 restart 1 4 2 5 3 restart 1 4 2 5 3");
    assert_eq!(lines_with(&text, "No game has started yet.").len(), 1);
    assert_eq!(lines_with(&text, "What is your selection?").len(), 3);
    assert_eq!(lines_with(&text, "Let's begin!").len(), 3);
    assert_eq!(
        lines_with(&text, "Games won"),
        ["Games won: X 1, O 0. Draws: 0.", "Games won: X 2, O 0. Draws: 0."]
    );
    assert!(!text.contains("valid"), "{text}");
}

#[test]
fn above_3_by_3_it_gives_squares_the_near_lines_the_last_move_and_the_winning_line() {
    let text =
        play("--screen-reader --opponent adjacent --no-trap --size 5", "last 1 6 board last 11 16");
    for said in [
        "No move has been made yet.",
        "The computer moved in spot 2, b1.\nWhat is your move?",
        "X has spots 1, a1; 6, a2. O has spots 2, b1; 7, b2. 21 spots are free.\n\
         X needs 11, a3 and 16, a4 for the line from a1 to a4.\n\
         O needs 12, b3 and 17, b4 for the line from b1 to b4.\nWhat",
        "Adjacent as O moved in spot 7, b2.",
        "Player X wins!\nThe winning line is spots 1, a1; 6, a2; 11, a3; 16, a4.\n",
    ] {
        assert!(text.contains(said), "{said:?} is not in\n{text}");
    }
}
