//! Tests hints, undo and review in line mode.

use crate::{lines_with, play, transcript};

/// Seed 1 hides the trap in spot 5.
const TRAP_IN_5: &str = "--opponent human --trap --seed 1";
const NO_TRAP: &str = "--opponent human --no-trap";

#[test]
fn a_hint_advises_the_quickest_win_or_the_longest_defence_and_says_why() {
    for (size, moves, advice) in [
        (
            3,
            "",
            "Every spot draws. Try spot 1, 3, 7 or 9.\nEach draws, and 7 of O's 8 replies then lose.\n",
        ),
        (3, "1", "4:loss  | 5:draw* | 6:loss\n"),
        (3, "1 3 2 4 5 7", "Every spot wins. Try spot 8 or 9.\nEach wins the game.\n"),
        (5, "12 1 13 5 14 25", "Every spot wins. Try spot 11 or 15.\nEach wins the game.\n"),
        (
            3,
            "1 4 2",
            "Every spot loses. Try spot 3.\nSpot 3 blocks X's line, but X then has a fork at 5, to win at 8 or 9.\n",
        ),
        (3, "1 4 2", "7:loss  | 8:loss! | 9:loss!\n"),
        (3, "1 4 2 3", "Spot 5 makes two threats, at 8 and 9.\n"),
        (3, "1 5 9", "Each makes a threat, which leaves X no time to fork yet.\n"),
        (5, "1 9 2 8 6 13", "Each makes a threat, which leaves O no time to fork yet, but O then"),
        (3, "1 2", "Each wins in three moves, whatever O does.\n"),
    ] {
        let text = play(&format!("{NO_TRAP} --size {size}"), &format!("{moves} hint"));
        assert!(text.contains(advice), "{text}");
    }
}

#[test]
fn a_hint_on_the_largest_board_names_a_spot_that_cannot_lose() {
    let text = play(&format!("{NO_TRAP} --size 8"), "hint");
    assert!(text.contains("Advice that cannot lose: ") && !text.contains("guess"), "{text}");
}

#[test]
fn a_hint_under_a_hidden_trap_counts_its_places() {
    let text = play(TRAP_IN_5, "hint");
    assert!(text.contains("4:-1  | 5:+3* | 6:-1\n"));
    assert!(text.contains("Of 9 places for the trap, spot 5 wins 3 and draws 6.\nThat is with best play by both sides."));
}

#[test]
fn a_reason_does_not_contradict_the_odds_beside_it() {
    // Seed 3 hides the trap in spot 4.
    let hint = |moves: &str| play("--opponent human --trap --size 6 --seed 3", moves);
    let said = "Spot 21 starts a forced win that only the trap can stop.\n\
        Of 32 places for the trap, spot 21 wins 31 and draws 1.\n";
    assert!(hint("15 22 16 1 hint").contains(said));
    let said = "Each wins at once, or later if it is the trap.\nEach wins wherever the trap is.\n";
    assert!(hint("15 1 16 36 14 6 hint").contains(said));
    assert!(hint("15 22 16 1 21 hint").contains("Every spot loses. Try spot "));
}

#[test]
fn a_review_says_why_a_winning_move_was_a_slip() {
    let text = play("--opponent human --trap --size 6 --seed 3", "15 1 16 2 14 3 17 review");
    let said = "Move 7: X in spot 17 was a slip: it goes for the win, but loses if it is the trap. \
        Spot 4 wins at least as often, and cannot lose.\n";
    assert!(text.contains(said), "{text}");
    assert!(text.contains("No move is proven to have decided the game, but move 4 looks weak."));
}

#[test]
fn a_hint_never_advises_the_sprung_trap() {
    let text = play(TRAP_IN_5, "5 hint 1 3 2 6 7 8 hint");
    let advice = [lines_with(&text, "Best:"), lines_with(&text, "Every spot")].concat();
    assert!(advice.iter().all(|line| !line.contains('5')), "{text}");
    assert_eq!((advice.len(), lines_with(&text, "5:draw*").len()), (2, 0));
}

#[test]
fn nothing_is_called_best_where_all_spots_are_equal_and_no_count_is_zero() {
    let hint = |args: &str, moves: &str| {
        let text = play(&format!("--opponent human --seed 1 {args}"), &format!("{moves} hint"));
        text.split_once("hint\n").unwrap().1.to_owned()
    };
    // After 5 1 9, only 3 and 7 hold for O.
    let said = "Every spot draws. Try spot 9.\nSpot 9 draws, and 4 of O's 6 replies then lose.\n";
    assert!(hint("--no-trap", "5 1").contains(said));
    let text = hint("--trap --size 7", "25");
    let said = "Every spot has the same odds. Try spot 18, 24, 26 or 32.\nEach draws wherever the trap is.\n";
    assert!(text.contains(said), "{text}");
    assert!(
        !text.contains("Best") && !text.contains("best odds") && !text.contains(" 0"),
        "{text}"
    );
    assert!(hint("--no-trap", "1 2 3 5 4 6 8 7").contains("Only spot 9 is left."));
    assert!(transcript("solve --size 7", "").contains("It's X's turn. Every spot draws.\n"));
    assert!(transcript("solve --size 5 13 1", "").contains("Best: every spot but "));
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
    // Here the computer's reply springs the trap, which was still hidden when the player moved.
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
fn a_review_says_where_the_game_was_decided_and_gives_a_line_only_to_mistakes() {
    let text = play(NO_TRAP, "1 2 3 5 9 6 7 8 review");
    assert!(text.contains("review\nThe game was decided by X's blunder at move 5.\n"), "{text}");
    assert_eq!(
        lines_with(&text, "Move "),
        [
            "Move 2: O in spot 2 was a blunder: it let X force a win. Spot 5 keeps the draw.",
            "Move 3: X in spot 3 was a blunder: it passed up a forced win. Spot 4 wins in three moves, whatever O does.",
            "Move 5: X in spot 9 was a blunder: it left 8 unblocked.",
            "Move 6: O in spot 6 was a slip: it missed a win at 8.",
        ]
    );
    assert!(
        play(NO_TRAP, "1 4 2 5 9 6 review")
            .contains("X in spot 9 was a blunder: it missed a win at 3.")
    );
    assert!(play(NO_TRAP, "1 4 2 9 3 review").contains(
        "Move 4: O in spot 9 was a slip: it left 3 unblocked.\n       X! |        X! |        3*\n"
    ));
}

#[test]
fn a_review_on_a_large_board_names_an_open_three_and_where_the_game_was_lost() {
    let text = play(&format!("{NO_TRAP} --size 8"), "37 58 29 54 45 59 21 13 53 review");
    assert!(
        lines_with(&text, "Move 6: O in spot 59")[0]
            .contains("it left X three in a row with room at both ends."),
        "{text}"
    );
    assert!(
        text.contains("review\nThe game was lost by O at move ") && !text.contains("Move 8"),
        "{text}"
    );
    assert!(!text.contains("blunder"), "no earlier position is proven to hold");
}

#[test]
fn a_review_judges_on_what_was_known() {
    let text = play(TRAP_IN_5, "5 1 5 2 9 3 review");
    assert!(text.contains("Move 1: X in spot 5 was best. The trap was bad luck.\n"), "{text}");
    assert!(
        lines_with(&text, "Move 3: X in spot 5")[0]
            .ends_with("That spot was known to be the trap.")
    );
    // Seed 2 hides the trap in spot 2.
    let text = play("--opponent human --trap --seed 2", "2 1 4 5 7 9 review");
    assert!(text.contains(
        "Move 1: X in spot 2 was a slip: it gives 1 more loss than wins over the places for the trap. Spot 5 gives 3 more wins than losses. It also sprang the trap.\n"
    ));
    let text = play("--opponent human --trap --seed 2", "5 1 3 7 4 6 8 2 9 review");
    assert!(text.contains("Mistakes: ") && !text.contains("was a blunder"), "{text}");
}

#[test]
fn a_retry_is_practice_from_before_that_move() {
    let input = "retry 1\n1\n4\n7\nretry\nretry 6\nretry 3\n5\n9\ny\n1\n4\n7\n";
    let text = crate::transcript("--screen-reader --opponent adjacent --no-trap", input);
    assert!(
        text.contains("once the game is over")
            && text.contains("Practice from move 3. It does not count.\n")
    );
    assert_eq!(lines_with(&text, "a move's number, from 1 to 5.").len(), 2);
    assert_eq!(lines_with(&text, "Player X wins!").len(), 3, "{text}");
    assert!(lines_with(&text, "Games won")[2].contains("You as X 2,"), "{text}");
}

#[test]
fn a_retry_hides_the_trap_afresh_among_the_empty_cells_unless_it_was_sprung() {
    let finish = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
    let text =
        crate::transcript(TRAP_IN_5, finish.to_owned() + &format!("retry 3\n{finish}").repeat(80));
    let traps: std::collections::BTreeSet<_> =
        lines_with(&text, "The trap was in").iter().map(|line| &line[21..22]).collect();
    assert_eq!(traps.into_iter().collect::<Vec<_>>(), ["3", "4", "5", "6", "7", "8", "9"]);
    assert_eq!(lines_with(&text, "hidden afresh").len(), 80);
    let text = crate::transcript(TRAP_IN_5, format!("5\n{finish}retry 2\n5\n"));
    assert!(
        text.contains("It does not count. The trap was sprung in spot 5.\n")
            && text.contains("O loses their turn.\n1 | 2"),
        "{text}"
    );
}

#[test]
fn only_a_guess_is_called_random() {
    let text = play("--opponent opportunist --no-trap --seed 3", "1 2");
    assert_eq!(lines_with(&text, "The computer").len(), 2);
    assert!(lines_with(&text, "The computer")[0].contains("randomly"), "{text}");
    assert!(text.contains("The computer moved in spot 3."), "{text}");
    assert!(!play("--opponent expert --no-trap --first o", "").contains("randomly"));
}

#[test]
fn a_review_of_20_000_sprung_traps_has_a_line_for_each_and_a_longer_one_is_refused() {
    let review = |traps: usize| format!("review trap {}1 4 2 7 3", "5t ".repeat(traps));
    let text = crate::transcript(&review(20_000), "");
    assert!(text.contains("Move 1: X in spot 5 was best. The trap was bad luck.\n"));
    let known = lines_with(&text, "That spot was known to be the trap.");
    assert_eq!(known.len(), 19_999);
    for (line, number) in known.iter().zip(2..) {
        let mark = ["O", "X"][number % 2];
        assert!(line.starts_with(&format!("Move {number}: {mark} in spot 5 ")), "{line}");
    }
    assert!(text.contains("Move 20004: O in spot 7 was a blunder: it left 3 unblocked.\n"));
    assert!(crate::refusal(&review(50_000)).contains("50000"));
}

#[test]
fn a_hint_and_why_agree_on_a_long_win_and_its_length() {
    let moves = "40 23 25 6 32 26";
    let text = play(&format!("{NO_TRAP} --size 7"), &format!("{moves} hint why"));
    assert!(text.contains("Spot 37 wins in seven moves, whatever O does."), "{text}");
    assert!(text.contains("X wins in seven moves.\n1. X at 37 "), "{text}");
    assert!(lines_with(&text, "13. X at ")[0].ends_with(" wins."), "{text}");
}

#[test]
fn among_many_equal_wins_why_starts_with_the_one_that_the_hint_names() {
    let text = play(&format!("{NO_TRAP} --size 5 --line 3"), "hint why");
    assert!(
        text.contains("Every spot wins. Try spot 13.") && text.contains("\n1. X at 13 "),
        "{text}"
    );
}

#[test]
fn walking_into_a_sprung_trap_is_a_slip() {
    let text = play("--opponent adjacent --trap --seed 1", "5 5 1 3 7 review");
    let verdict = lines_with(&text, "Move 3: X in spot 5")[0];
    assert!(verdict.contains("was a slip: it threw a turn away."), "{verdict}");
    assert!(!text.contains("You made no mistake"), "{text}");
}
