//! Hints, undo and review in line mode.

use crate::{lines_with, play};

/// Seed 1 hides the trap in spot 5.
const TRAP_IN_5: &str = "--opponent human --trap --seed 1";
const NO_TRAP: &str = "--opponent human --no-trap";

#[test]
fn a_hint_gives_words_or_odds() {
    let text = play(NO_TRAP, "hint 1 hint 2 hint");
    assert!(text.contains("Best: spots 1, 3, 7, 9.\nThat is a draw with best play by both."));
    assert!(text.contains("4:loss | 5:draw | 6:loss\n") && text.contains("Best: spot 5.\n"));
    assert!(text.contains("Best: spots 4, 5, 7.\nThat is a win"));

    let text = play(TRAP_IN_5, "hint 2 hint");
    assert!(text.contains("4:-1 | 5:+3 | 6:-1\n"));
    assert!(text.contains("+3 means 3 more wins than losses over the 9 places the trap could be."));
}

#[test]
fn a_hint_never_advises_the_sprung_trap() {
    let text = play(TRAP_IN_5, "1 3 5 2 6 7 8 hint");
    assert!(text.contains("4:draw | 5:draw |      X") && text.contains("Best: spots 4, 9."));
}

#[test]
fn undo_takes_back_the_reply_too() {
    let text = play("--opponent adjacent --no-trap", "undo 1 7 undo board 4 undo undo undo");
    assert_eq!(lines_with(&text, "You have no move to take back.").len(), 2);
    assert!(text.contains("Took back the move in spot 7.\nX | O | 3\n"));
    assert!(text.contains("Row 3: 7 is empty, 8 is empty, 9 is empty."));
    assert!(text.contains("Took back the move in spot 1.\n1 | 2 | 3\n"));
    let text = play("--opponent adjacent --no-trap --first o", "undo");
    assert!(text.contains("You have no move to take back."));
}

#[test]
fn undo_cannot_probe_for_the_trap_or_move_it() {
    let text = play(TRAP_IN_5, "1 undo 5 undo 2 undo undo 5");
    assert_eq!(
        lines_with(&text, "No undo: that move was made while the trap was hidden.").len(),
        3
    );
    assert_eq!(lines_with(&text, "Took back"), ["Took back the move in spot 2."]);
    assert_eq!(lines_with(&text, "set off the trap").len(), 2);
    // Here it is the reply that springs it, after a move made in the dark.
    assert!(play("--opponent adjacent --trap --seed 1", "4 undo").contains("No undo"));
}

#[test]
fn a_finished_game_stays_finished() {
    let text = play(NO_TRAP, "review 1 4 2 5 3 undo hint");
    assert!(text.contains("A game can be reviewed once it is over."));
    assert!(text.contains("A finished game stays finished.\nWould you like to play again"));
    assert!(text.contains("The game is over."));
}

#[test]
fn a_review_names_each_kind_of_mistake_and_the_better_spot() {
    assert_eq!(
        lines_with(&play(NO_TRAP, "1 2 3 5 9 6 7 8 review"), "Move "),
        [
            "Move 1: X in spot 1 was best.",
            "Move 2: O in spot 2 allowed a loss. Spot 5 was better.",
            "Move 3: X in spot 3 missed a win. Spot 4 was better.",
            "Move 4: O in spot 5 was best.",
            "Move 5: X in spot 9 allowed a loss. Spot 8 was better.",
            "Move 6: O in spot 6 was best.",
            "Move 7: X in spot 7 was best.",
            "Move 8: O in spot 8 was best.",
        ]
    );
    let text = play(NO_TRAP, "1 4 2 5 9 6 review");
    assert!(text.contains("X in spot 9 missed a win and allowed a loss. Spot 3 was better."));
}

#[test]
fn a_review_judges_on_what_was_known() {
    let text = play(TRAP_IN_5, "5 1 5 2 9 3 review");
    assert!(text.contains("Move 1: X in spot 5 was best. The trap was bad luck.\n"), "{text}");
    assert!(lines_with(&text, "Move 3: X in spot 5")[0].ends_with("It was the known trap."));
    // Seed 2 hides the trap in spot 2.
    let text = play("--opponent human --trap --seed 2", "2 1 4 5 7 9 review");
    assert!(text.contains(
        "Move 1: X in spot 2 had worse odds (-1). Spot 5 was better (+3). It sprang the trap.\n"
    ));
}

#[test]
fn only_a_guess_is_called_random() {
    let text = play("--opponent opportunist --no-trap --seed 3", "1 2");
    assert_eq!(lines_with(&text, "The computer").len(), 2);
    assert!(lines_with(&text, "The computer")[0].contains("randomly"), "{text}");
    assert!(text.contains("The computer moved in spot 3."), "{text}");
    assert!(!play("--opponent expert --no-trap --first o", "").contains("randomly"));
}
