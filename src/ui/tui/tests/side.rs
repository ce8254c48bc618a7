//! Tests of what the column beside a game says.

use ratatui::style::{Color, Modifier};

use super::tabs::{hosting, remembering};
use super::{TRAP_IN, Table, against, on_board, side_text, with_trap_in_first_spot};
use crate::Opponent;
use crate::app::series::PartialSettings;

#[test]
fn the_side_has_a_line_for_each_move_and_ends_with_your_record() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press("\n51").shows("│ 1. X You      spot 5").shows("│ 4. O Adjacent spot 2");
    table.hides(" 5.  ").hides("You have");
    table.press("9").shows("You have won 1, drawn 0 and lost 0 with these rules.");
    table.press("y51s9").shows("won 2, drawn 0").shows("One game was aided.");

    let mut table = Table::new(on_board(8, against("human", false)), 0);
    for spot in (1..=8).chain(17..=28) {
        table.press(&format!("{spot}\n"));
    }
    table.shows("20. O spot 28").hides(" 1. X");
}

#[test]
fn between_two_people_the_side_has_only_the_moves() {
    for mut table in [Table::new(against("human", false), 0), hosting()] {
        assert_eq!(side_text(&table.screen(80, 24)).replace(['─', '╰', '╯'], ""), "");
    }
}

#[test]
fn adjacents_rule_marks_the_step_that_chose_its_last_move() {
    for (keys, steps) in [
        ("", "right left above below random"),
        ("1", "[right] left above below random"),
        ("3", "right [left] above below random"),
        ("46", "right left [above] below random"),
        ("13", "right left above [below] random"),
    ] {
        let mut table = Table::new(against("adjacent", false), 0);
        table.press(keys).shows("It looks next to your last move, in this order:").shows(steps);
    }
}

#[test]
fn the_step_follows_a_random_move_an_undo_and_a_fall_into_the_trap() {
    let presets =
        PartialSettings { player: Opponent::named("adjacent"), ..against("human", false) };
    Table::new(presets, 0).wait(1000).shows("randomly").shows("below [random]");

    let mut table = remembering(against("adjacent", false), 0);
    table.press("13").shows("[below]").press("u").shows("[right]");
    // The direction in which the Adjacent opponent found its move is not saved, so a resumed game
    // shows no direction in brackets.
    table.press("\x1bc").shows("right left above below random");
    table.press("9").shows("[left]").press("uu").shows("right left above below random");

    Table::new(against("adjacent", true), TRAP_IN[5]).press("6").shows("[left]").shows("Oh no!");
}

#[test]
fn steps_that_failed_are_faint_and_the_chosen_one_has_adjacents_colour() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.press("3");
    let places = ["right", "[left]", "above"].map(|word| table.find(word));
    let buffer = table.buffer(80, 24);
    let looks = places.map(|at| (buffer[at].fg, buffer[at].modifier.contains(Modifier::DIM)));
    assert_eq!(looks, [(Color::Reset, true), (Color::Cyan, false), (Color::Reset, false)]);
}

#[test]
fn both_rules_are_whole_on_every_board_before_and_after_the_trap_springs() {
    for size in 3..=8 {
        let mut table = Table::new(on_board(size, against("adjacent", true)), 0);
        table.shows("in this order: right left above below random");
        table.shows("One empty spot hides it. Whoever picks that spot loses their turn.");
        let mut table = with_trap_in_first_spot(size, "adjacent");
        table.press("1").press(if size > 3 { "\n" } else { "" });
        table.shows("in this order: [right] left above below random");
        table.shows(
            "It is still there, unmarked. Whoever picks that spot again loses their turn again.",
        );
    }
}

#[test]
fn against_rival_the_cost_of_help_is_told_before_and_after() {
    const BEFORE: &str = "Help, such as s or u, keeps this game from raising your level.";
    const AFTER: &str = "This game is aided, so it cannot raise your level.";
    for (keys, has_trap) in [("s", false), ("1u", false), ("s1", true)] {
        let mut table = remembering(against("rival", has_trap), 0);
        table.shows(BEFORE).press(keys).shows(AFTER).hides(BEFORE);
    }
    for size in 3..=5 {
        let mut table = remembering(on_board(size, against("rival", true)), 0);
        assert!(side_text(&table.screen(78, 19)).contains(BEFORE), "{size}");
        table.press("s").shows("Coach").shows(AFTER).shows("One empty spot hides it.");
    }
    // A request for advice that is refused does not make the game count as played with help.
    remembering(against("rival", false), 0).press("u").shows(BEFORE);
    let at = |level: &str| PartialSettings { level: level.parse().ok(), ..against("rival", false) };
    remembering(at("3"), 0).hides("Help, such").press("s").shows("This game is aided.");
    remembering(at("10"), 0).shows("keeps this game from holding or beating level 10.");
}
