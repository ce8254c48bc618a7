//! Tests of keys and clicks as people really give them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::tabs::remembering;
use super::{TRAP_IN, Table, against, on_board};
use crate::app::series::PartialSettings;
use crate::ui::tui::keys;

impl Table {
    pub(super) fn type_at(&mut self, gap: u64, keys: &str) -> &mut Table {
        keys.chars().fold(self, |table, key| table.burst(&key.to_string()).wait(gap))
    }
}

#[test]
fn yes_and_no_typed_in_full_do_just_that() {
    for gap in [0, 150, 600] {
        for yes in ["yes\n", "y\n", "yes"] {
            let mut table = Table::new(against("human", false), 0);
            table.press("14253").type_at(gap, yes).shows("What is your move?");
            table.has("... ... ...").press("1").has("X.. ... ...");
        }
        let mut table = Table::new(against("human", false), 0);
        assert!(!table.press("14253").type_at(gap, "no").has_quit());
        assert!(table.burst("\n").has_quit());

        let mut table = Table::new(against("human", false), 0);
        table.press("1>\x1b").type_at(gap, "no\n").has("X.. ... ...");
        assert_eq!(table.press("\x1b").type_at(gap, "yes\n").view(), "Menu");
    }
}

#[test]
fn the_rest_of_yes_may_be_typed_however_slowly() {
    for yes in ["yes\n", "ye\n"] {
        let mut table = Table::new(against("human", false), 0);
        table.press("14253").type_at(5000, yes).has("... ... ...").hides("Best");
        table.burst("\n").has("... .X. ...");
    }
}

#[test]
fn a_key_that_comes_after_the_window_was_meant() {
    const AFTER: u64 = 650;
    let won = || {
        let mut table = remembering(against("human", false), 0);
        table.press("1425").burst("3");
        table
    };
    won().wait(AFTER).burst("\n").has("... ... ...");
    won().wait(AFTER).burst("y").wait(AFTER).burst("\n").has("... .X. ...");
    assert!(won().wait(AFTER).burst("n").wait(AFTER).has_quit());
    let mut table = won();
    table.wait(AFTER).press("y14253\x1bg").type_at(100, "dy").wait(AFTER).burst("\n");
    assert_eq!(table.view(), "Review");
}

#[test]
fn a_key_that_was_dropped_gets_through_when_it_is_tried_again() {
    for last_move in ["3", "^>\n"] {
        let mut table = Table::new(against("human", false), 0);
        table.press("1425").burst(last_move).wait(400).type_at(400, "\n").shows("X wins!");
        table.burst("\n").has("... ... ...");
    }
}

#[test]
fn enter_after_another_key_is_not_held_up() {
    Table::new(PartialSettings::default(), 0).burst("p\n").shows("to play and win");
    let mut table = Table::new(against("human", false), 0);
    table.press("1425").burst("3").wait(100).burst("\x1b\n").has("... ... ...");
}

#[test]
fn a_move_typed_as_the_computer_wins_does_not_dismiss_the_result() {
    for keys in ["\n", ">\n", "6\n", "\n\n"] {
        let mut table = Table::new(against("adjacent", false), 0);
        table.press("14").burst("9").wait(300).wait(100).type_at(100, keys).shows("O wins!");
    }
}

#[test]
fn the_footer_lists_both_answers() {
    Table::new(against("human", false), 0).press("14253").shows("y again  n quit");
}

#[test]
fn enter_after_a_digit_plays_nothing_more() {
    for gap in [0, 150, 600] {
        let mut table = Table::new(against("adjacent", false), 0);
        table.type_at(gap, "1\n").hides("valid").type_at(gap, "4\n7\n").shows("X wins!");
        let mut table = Table::new(against("human", true), TRAP_IN[5]);
        table.type_at(gap, "5\n").shows("It's O's turn.");
    }
}

#[test]
fn an_entry_that_is_no_spot_plays_nothing_and_says_what_would_do() {
    for entry in ["b2", "1,2", "h8", "1 2", "2h", "-3", "2.5", "hint", "1é"] {
        let mut table = Table::new(on_board(8, against("human", false)), 0);
        table.type_at(100, entry).press("\n").shows(" from 1");
        assert_eq!(table.series().record().moves().len(), 0, "{entry}");
    }
    Table::new(against("human", false), 0)
        .type_at(100, "b2\n")
        .shows("\"b2\" is not a number.")
        .has("... ... ...");
    Table::new(on_board(4, against("human", false)), 0)
        .press("x\x1b1 \n")
        .has("X... .... .... ....");
}

#[test]
fn a_digit_on_the_board_row_picks_the_size() {
    Table::new(PartialSettings::default(), 0)
        .press("vv5")
        .shows("[5×5]")
        .shows("[2 Adjacent]")
        .press("19")
        .shows("[5×5]");
}

#[test]
fn whatever_a_footer_offers_can_be_clicked() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table
        .click("1 Yes")
        .shows("[1 Yes]")
        .click("2 No")
        .click("↑")
        .click("→")
        .shows("[3 Random]")
        .click("←")
        .click("Enter start");
    table
        .click("s suggest")
        .shows("Every spot draws.")
        .click("↑")
        .click("←")
        .click("Enter play")
        .has("XO. ... ...");
    table
        .click("Esc menu")
        .click("no)")
        .click("u undo")
        .press("147")
        .click("r review")
        .shows("Move 5 of 5")
        .click("m next mistake")
        .shows("Move 2 of 5");
    table.click("step").shows("Move 3 of 5").click("? help").click("Esc close").click("Esc back");
    table.click("y again").press("147").click("yes/").press("147").click("no)");
    assert!(table.has_quit());
}

#[test]
fn esc_leaves_a_board_that_the_window_cannot_hold() {
    let mut table = Table::new(on_board(8, against("human", false)), 0);
    assert!(table.press("1\n").screen(40, 12).contains("Esc menu"));
    assert!(table.press("\x1b").screen(40, 12).contains("Start"));
}

#[test]
fn other_keyboards_are_understood_or_told() {
    let pressed = |c, held, windows| keys::pressed(KeyEvent::new(KeyCode::Char(c), held), windows);
    assert_eq!(pressed('５', KeyModifiers::NONE, false), Some(KeyCode::Char('5')));
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    assert_eq!(
        [true, false].map(|windows| pressed('?', alt_gr, windows)),
        [Some(KeyCode::Char('?')), None]
    );
    for keys in ["\né", "\n&", "\n_"] {
        Table::new(PartialSettings::default(), 0)
            .press(keys)
            .shows("need Shift")
            .hides("switch layout");
    }
    let mut table = Table::new(against("human", false), 0);
    table.key(KeyCode::Home);
    table.shows("turn NumLock on");
    for keys in ["й", "\nй", "\n147ς"] {
        Table::new(PartialSettings::default(), 0)
            .press(keys)
            .shows("switch layout")
            .press("<")
            .hides("switch layout");
    }
}

#[test]
fn the_list_of_moves_hides_a_sprung_spot_until_the_end() {
    let lists = [5, 9].map(|trap| {
        let mut table = Table::new(against("human", true), TRAP_IN[trap]);
        let screen = table.press(&format!("{trap}^^<<1")).shows("1. X trap  ").screen(80, 24);
        table.press("7283").shows(&format!("1. X spot {trap} trap"));
        screen
    });
    assert_eq!(lists[0], lists[1]);
}
