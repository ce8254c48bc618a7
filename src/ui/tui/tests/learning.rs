//! Tests of suggestions, undo and the review.

use super::{TRAP_IN, Table, against};

#[test]
fn a_suggestion_moves_the_cursor_and_clears_with_the_next_move() {
    let mut table = Table::new(against("human", false), 0);
    assert_eq!(table.press("1s").shows("loss").shows("Best: spot 5.").cursor(), 5);
    table.press("1").shows("loss").press("<").shows("Best: spot 5.");
    table.press("2").hides("loss").hides("Best").press("5 3");
    // Several spots win, and the cursor goes to the one that wins at once.
    assert_eq!(table.press("s").cursor(), 9);
}

#[test]
fn a_suggestion_asked_for_in_the_pause_is_for_the_next_move() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.burst("1s").has("XO. ... ...").shows("Best: spots 4, 5, 7.");
}

#[test]
fn undo_restores_exactly_the_earlier_position() {
    for opponent in crate::ai::player::OPPONENTS {
        let mut table = Table::new(against(opponent.name, false), 1);
        let start = *table.hides("u undo").series().position();
        let after_one = *table.press("5").shows("u undo").series().position();
        table.press("s\nsu").hides("Best:");
        assert_eq!(*table.series().position(), after_one);
        assert_eq!(table.press("u").shows("Took back the move in spot 5.").cursor(), 5);
        assert_eq!(*table.series().position(), start);
    }
}

#[test]
fn undo_neither_finds_nor_moves_the_trap() {
    let mut table = Table::new(against("human", true), TRAP_IN[5]);
    table.press("1").hides("u undo").press("u").shows("while the trap was hidden");
    table.press("5u").shows("while the trap was hidden").has("X.. ... ...");
    table.press("2u5").has("X.. ... ...").shows("X loses their turn.");
    table.press("u").shows("It's X's turn.").press("2437").has("XXX O.. ...");
    table.press("u").shows("Player X wins!").shows("The trap was in spot 5.");
}

#[test]
fn a_review_opens_on_your_worst_move_or_the_turning_point_and_stops_at_both_ends() {
    Table::new(against("human", false), 0)
        .press("12457r")
        .shows("decided by O's blunder at move 2.");
    Table::new(against("adjacent", false), 0)
        .press("147r")
        .shows("You made no mistake.")
        .press("mt")
        .has("XO. ... ...");
    let mut table = Table::new(against("adjacent", false), 0);
    table.press("147rmmm").shows("Move 2 of 5. Mistakes: X 0, O 2.");
    table.shows("O in spot 2 was a blunder: it let X force a win. Spot 5 keeps the draw.");
    table.press("<<<").shows("Move 1 of 5").shows("X in spot 1 keeps the draw.");
    table.press(">>>>>>").shows("Move 5 of 5").press("\x1b").shows("play again");
}

#[test]
fn a_review_without_mistakes_opens_at_the_end() {
    let mut table = Table::new(against("expert", true), TRAP_IN[5]);
    table.press(&"s ".repeat(5)).press("r").shows("You made no mistake.");
    let moves = table.series().record().moves().len();
    table.shows(&format!("Move {moves} of {moves}")).press(&"<".repeat(moves));
    table.shows("X in spot 5 was best. The trap was bad luck.");
}

#[test]
fn a_suggestion_speaks_of_the_spot_under_the_cursor_and_keeps_the_numbers() {
    let mut table = Table::new(against("human", true), TRAP_IN[9]);
    table
        .press("s")
        .shows("spot 5 wins 3 and draws 6.")
        .press("^")
        .shows("Of 9 places for the trap, spot 2 draws 8 and loses 1.");
    let mut table = Table::new(against("human", false), 0);
    let screen = table.press("1423s").shows("Spot 5 makes two threats, at 8 and 9.").screen(40, 12);
    assert!(screen.contains("[ 5 ]") && screen.contains("7  │  8  │  9"), "{screen}");
    table.press(">").shows("Spot 6 ");
}

#[test]
fn one_key_tries_a_move_again_and_counts_nothing() {
    let mut table = Table::new(against("adjacent", true), TRAP_IN[9]);
    table
        .press("147r<<<<<>>t")
        .has("XO. ... ...")
        .shows("Practice from move 3.")
        .shows("hidden afresh");
    while table.view() == "Turns" {
        table.press("s ");
    }
    table
        .shows("You (X) 1  ·  Draws 0  ·  Adjacent (O) 0")
        .press("y")
        .shows("Great!")
        .hides("Practice");
}

#[test]
fn a_sequence_that_is_longer_than_its_panel_says_how_many_steps_follow() {
    let mut table = Table::new(against("human", false), 0);
    assert!(table.press("12w").screen(40, 12).contains("↓ 3 more steps"));
    assert!(table.press(">>").screen(40, 12).contains("↓ 2 more steps"));
    let end = table.press(">>").screen(40, 12);
    assert!(!end.contains("more step") && end.contains('↑') && end.contains("X wins at"), "{end}");
    table.hides("more step");
}

#[test]
fn why_steps_through_the_forced_sequence_and_counts_as_aid() {
    let mut table = Table::new(against("human", false), 0);
    table.press("w").shows("No forced win is proven here");
    let mut table = Table::new(against("human", false), 0);
    table.press("142w").shows("X wins in two moves").shows("› O must block at 3.");
    table.press(">").shows("› X at 5 makes a fork: 8 or 9.").press(">>>>").shows("› X wins at 8.");
    table.press("\x1b").shows("It's O's turn.").has("XX. O.. ...");
    assert!(table.series().is_aided());
    Table::new(against("human", true), TRAP_IN[9]).press("142w").shows("while the trap is hidden");
}
