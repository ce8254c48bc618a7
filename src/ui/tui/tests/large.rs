//! Tests of boards above 3×3, where numbers are typed and a computer takes its time.

use crossterm::event::KeyCode;

use super::{Table, against, on_board};
use crate::app::controller::View;
use crate::app::series::PartialSettings;
use crate::game::board::Rules;
use crate::ui::tui::keys::Action;

fn chosen_spots(table: &Table) -> Vec<u8> {
    table.series().record().history().iter().map(|(_, played)| played.cell().spot()).collect()
}

#[test]
fn the_menu_offers_every_size_and_keeps_the_line_that_was_asked_for() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.shows("[3×3]").press("vv>").shows("[4×4]").shows("Get 4 in a row");
    table.press("<<").shows("[8×8]").press("\n").shows("Get 5 in a row to win.").shows("64");

    let rules = Rules::new(5, 3).unwrap();
    let mut table =
        Table::new(PartialSettings { rules: Some(rules), ..PartialSettings::default() }, 0);
    table.shows("[5×5]").press("vv").shows("3 in a row").press(">").shows("4 in a row");
    table.press("<").shows("3 in a row");
    Table::new(PartialSettings { keypad: true, ..PartialSettings::default() }, 0)
        .shows("[3×3]")
        .hides("4×4");
}

#[test]
fn the_cursor_starts_in_the_centre_or_just_above_and_left_of_it() {
    let cursor = |size| Table::new(on_board(size, against("human", false)), 0).cursor();
    assert_eq!([4, 5, 6, 7, 8].map(cursor), [6, 13, 15, 25, 28]);
}

#[test]
fn digits_build_a_number_that_backspace_corrects_and_enter_plays() {
    let mut table = Table::new(on_board(8, against("human", false)), 0);
    assert_eq!(table.hides("erase").press("4").shows("move? 4_").shows("erase").cursor(), 4);
    assert_eq!(table.press("2").shows("move? 42_").cursor(), 42);
    assert_eq!(table.press("\x08").shows("move? 4_").cursor(), 4);
    assert_eq!(chosen_spots(table.press("\x08\x08").hides("_")), [0; 0]);
    table.press("064\n").hides("_").press("1> ");
    assert_eq!(chosen_spots(&table), [64, 2]);
}

#[test]
fn a_number_that_is_no_spot_is_refused_and_plays_nothing() {
    let mut table = Table::new(on_board(8, against("human", false)), 0);
    for (keys, number) in [("65", 65), ("0", 0), ("257", 257), ("123456789012", 12345678)] {
        table.press(keys).press("\n").shows(&format!("There is no spot {number}: they run"));
    }
    assert_eq!(chosen_spots(&table), [0; 0]);
}

#[test]
fn a_move_typed_too_late_does_not_start_the_next_game() {
    let mut table = Table::new(on_board(4, against("adjacent", false)), 0);
    table.press("1\n5\n9\n13\n").type_at(500, "16\n4\n").shows("Player X wins!");
    table.wait(150).press("\n").shows("Great! Let's begin!");
}

#[test]
fn moves_typed_while_the_computer_thinks_are_kept_in_order() {
    let mut table = Table::new(on_board(5, against("adjacent", false)), 0);
    table.type_ahead("1\n11\n21\n23\nu1").shows("Thinking... Next: 11, 21, 1_");
    assert_eq!(chosen_spots(&table), [1]);
    assert_eq!(chosen_spots(table.press("6\n")), [1, 2, 11, 12, 21, 22, 16, 17]);
}

#[test]
fn help_esc_undo_and_a_move_act_at_once_and_make_the_search_stale() {
    let mut table = Table::new(on_board(4, against("expert", false)), 0);
    let reply = table.type_ahead("1\n").job().unwrap();
    table.type_ahead("?").shows("How to play");
    assert_eq!(table.type_ahead("\x1b\x1b").job(), None);
    assert_eq!(table.type_ahead("n").job().map(|job| job.task), Some(reply.task.clone()));
    assert_eq!(table.type_ahead("u").job(), None);

    let suggestion = table.type_ahead("s").shows("Thinking...").job().unwrap();
    table.type_ahead("16\n");
    table.answer(reply);
    table.answer(suggestion);
    table.key(KeyCode::Null);
    assert_eq!(chosen_spots(table.hides("draw").shows("Thinking...")), [16]);
}

#[test]
fn an_estimate_is_shown_as_one() {
    let mut table = Table::new(on_board(8, against("human", true)), 0);
    table.press("s").shows("Best guess:").shows("has room for new lines");
    let roomy = table.screen(160, 50);
    let is_lit = |cell: &&ratatui::buffer::Cell| {
        cell.modifier.contains(ratatui::style::Modifier::UNDERLINED)
    };
    // Each advised spot's number has two digits, so it underlines two characters.
    let lit = table.buffer(160, 50).content.iter().filter(is_lit).count() / 2;
    assert!((1..=4).contains(&lit) && roomy.matches('?').count() == 1, "{roomy}");
}

#[test]
fn a_review_calls_no_move_a_mistake_without_a_proof() {
    let mut table = Table::new(on_board(8, against("human", true)), 0);
    table.press("1\n57\n2\n58\n3\n59\n4\n60\n5\n").shows("Player X wins!");
    table.press("r").press(&"<".repeat(9));
    let mut unproven = 0;
    for index in 0..9 {
        let View::Review(review, _) = table.controller().view() else { panic!("no review") };
        let judged = review.judgement(index).unwrap();
        let score = judged.before.score(judged.played.cell());
        if score.is_none_or(|score| judged.before.top() <= Some(score)) {
            table
                .shows(&format!("Move {} of 9", index + 1))
                .hides("was a blunder")
                .hides("was a slip");
            unproven += 1;
        }
        table.press(">");
    }
    // O ignores four in a row, which looks as bad as a move can.
    table.press("<").shows("O in spot 60 looks weak").shows("Proven mistakes: ");
    assert!(unproven >= 8, "{unproven}");
}

#[test]
fn a_large_board_says_what_window_it_needs() {
    let mut table = Table::new(on_board(8, against("human", false)), 0);
    assert!(table.screen(46, 24).contains("Needs 47×17."));
    assert!(table.screen(47, 17).contains("64"));
}

#[test]
fn in_a_tall_and_narrow_window_no_cell_of_the_largest_board_is_on_a_border() {
    let mut table = Table::new(on_board(8, against("human", false)), 0);
    for width in 78..=84 {
        let buffer = table.buffer(width, 30);
        let is_spot = |(_, action): &(_, Action)| matches!(action, Action::Point(_));
        let spots: Vec<_> = table.targets().into_iter().filter(is_spot).collect();
        assert_eq!(spots.len(), 64);
        let mut places = spots.iter().flat_map(|(area, _)| area.positions());
        assert!(places.all(|place| buffer[place].symbol() != "│"), "{width}");
    }
}
