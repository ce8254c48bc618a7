//! Tests of whole sessions, from the menu to "Goodbye!".

use super::{TRAP_IN, Table, against, panel_text};
use crate::app::controller::{Destination, Input, Intent};
use crate::app::friend::{Contact, News};
use crate::app::series::{PartialSettings, Series};
use crate::game::referee::Dice;

#[test]
fn the_menu_opens_on_the_defaults_and_its_keys_change_them() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.shows("[2 Adjacent]").shows("[2 No]").shows("[X]");
    table.press("3t").shows("[3 Random]").shows("[1 Yes]").press("09").shows("[3 Random]");
    table.press("^<<").shows("[1 Human]").press("v>").shows("[2 No]");
    table.press("jjj<").shows("[Alternate]").press("h").shows("[O]");
    table.press("\n").shows("Great! Let's begin!").shows("It's O's turn.");
}

#[test]
fn the_menus_two_questions_are_answered_in_order() {
    for (keys, opponent, has_trap) in
        [("21\n", "Adjacent", true), ("1\n", "Human", false), ("512\n", "Expert", false)]
    {
        let mut table = Table::new(PartialSettings::default(), 0);
        // Neither speed nor a pause changes what the keys mean.
        let typed = table.burst(keys).series().settings();
        assert_eq!(typed, against(opponent, has_trap).or_defaults(), "{keys}");
        assert_eq!(
            Table::new(PartialSettings::default(), 0).press(keys).series().settings(),
            typed
        );
        assert_eq!(table.view(), "Turns");
    }
}

#[test]
fn the_menus_card_explains_the_row_in_focus_under_its_name() {
    let mut table = Table::new(PartialSettings::default(), 0);
    for (title, note) in [
        ("Opponent", "Plays next to your last move"),
        ("Trap", "A secret spot costs a turn every time."),
        ("Board", "Get 3 in a row to win."),
        ("You play", "Your opponent takes the other mark."),
        ("Starts", "This side makes the first move."),
    ] {
        let card = panel_text(&table.screen(80, 24), title, |row| row.starts_with('|'));
        assert!(card.starts_with(note), "{title}: {card}");
        for text in [card, table.screen(40, 12)] {
            assert_eq!(text.contains("Strength"), title == "Opponent");
        }
        table.press("v");
    }
}

#[test]
fn the_menu_does_not_ask_two_people_who_plays_x() {
    Table::new(PartialSettings::default(), 0).shows("You play").press("1").hides("You play");
}

#[test]
fn one_flag_presets_the_menu_and_two_skip_it() {
    Table::new(PartialSettings { trap: None, ..against("random", false) }, 0).shows("[3 Random]");
    Table::new(PartialSettings { opponent: None, ..against("random", true) }, 0).shows("[1 Yes]");
    Table::new(against("random", true), 0).shows("Great! A trap has been hidden on the board.");
}

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    let mut table = Table::new(against("human", false), 0);
    for (keys, spot) in
        [("", 5), ("^^^", 2), ("<<<", 1), ("vvv", 7), (">>>", 9), ("kh", 5), ("jl", 9)]
    {
        assert_eq!(table.press(keys).cursor(), spot);
    }
    table.press("\n< ").has("... ... .OX");
}

#[test]
fn a_refusal_names_its_cause_and_keeps_the_news() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.press("12").shows("That is not a valid move! Spot 2 is already taken.");
    table.shows("The computer moved in spot 2.").shows("It's X's turn.");
    table.press("0").shows("There is no spot 0").press("v").hides("valid").has("XO. ... ...");
}

#[test]
fn the_reply_follows_a_pause_that_any_key_ends() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.burst("1").wait(299).has("X.. ... ...").shows("It's O's turn.");
    table.wait(1).has("XO. ... ...");
    assert_eq!(table.deadline(), None);
    table.burst("68").has("XO. .OX .X.").burst("z").has("XO. .OX .XO");
}

#[test]
fn the_reply_does_not_wipe_out_the_trap_message() {
    let mut table = Table::new(against("adjacent", true), TRAP_IN[5]);
    table.press("5").shows("Oh no! You set off the trap! X loses their turn.");
    table.shows("The computer moved in spot 6.").press("4").hides("You set off");
    table.shows("Oh no! The computer set off the trap in spot 5! O loses their turn.");
}

#[test]
fn keys_typed_ahead_leave_the_result_on_screen() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.burst("1479\ny\x1bn").has("XO. XO. X..").shows("Player X wins!");
    table.wait(100).burst("\n").wait(1000).press("9 ").has("XO. XO. X..");
    assert!(!table.has_quit());
    table.press("\n").has("... ... ...").shows("You (X) 1  ·  Draws 0  ·  Adjacent (O) 0");
}

#[test]
fn a_key_that_hurries_the_winning_reply_does_not_dismiss_it() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.press("14").burst("9").wait(100).burst("\x1b").shows("Player O wins!");
    table.shows("Adjacent (O) 1");
}

#[test]
fn after_a_game_y_plays_on_with_a_new_trap_and_n_quits() {
    let mut table = Table::new(against("human", true), TRAP_IN[5]);
    table
        .press("1352678594")
        .shows("It's a draw...")
        .shows("The trap was in spot 5.")
        .shows("Draws 1");
    table.press("y").hides("The trap was").press("5").has("... .X. ...");
    assert!(Table::new(against("human", false), 0).press("14253n").has_quit());
}

#[test]
fn the_tally_lasts_until_the_opponent_changes() {
    let mut table = Table::new(against("adjacent", false), 0);
    table.press("147\x1b\n").shows("You (X) 1").press("\x1b3\n").shows("You (X) 0");
}

#[test]
fn esc_asks_before_leaving_a_game_that_is_not_kept() {
    let mut table = Table::new(against("human", false), 0);
    table.press("\x1b").shows("Start").press("\n5\x1b").shows("Leave this game");
    table.press("1n").hides("Leave").press("\x1b\x1b").has("... .X. ...");
    table.press("\x1by").shows("Start");
}

/// Plays the same keys with the trap in each spot. The games must look alike for as long as their
/// traps have not sprung.
fn assert_secret_is_kept(opponent: &str, keys: &str) {
    for seed in 0..5 {
        let presets = against(opponent, true);
        let mut tables: Vec<_> = TRAP_IN[1..]
            .iter()
            .map(|&trap| {
                let series =
                    Series::with_dice(presets.or_defaults(), Dice::new(trap), Dice::new(seed));
                Table::with_series(presets, series)
            })
            .collect();
        for key in keys.chars() {
            tables.retain_mut(|table| {
                let position = table.press(&key.to_string()).series().position();
                position.trap() == crate::Trap::Hidden && position.outcome().is_none()
            });
            let screens: Vec<_> = tables.iter_mut().map(|table| table.buffer(80, 24)).collect();
            assert!(screens.windows(2).all(|pair| pair[0] == pair[1]));
        }
        assert!(tables.len() >= 2, "nothing was compared");
    }
}

#[test]
fn no_screen_or_computer_move_depends_on_an_unsprung_trap() {
    for opponent in crate::ai::player::OPPONENTS {
        assert_secret_is_kept(opponent.name, "s1su?\x1b<v6sus\x1bn");
    }
}

#[test]
fn a_window_too_small_keeps_the_game_as_it_is() {
    let mut table = Table::new(against("human", false), 0);
    assert!(table.press("1").screen(40, 11).contains("Needs 40×12."));
    table.press("2\n?\x1b").has("X.. ... ...").shows("It's O's turn.");
}

#[test]
fn two_computers_play_at_a_pace_and_wait_for_a_suggestion_to_be_read() {
    let presets =
        PartialSettings { player: crate::Opponent::named("expert"), ..against("adjacent", false) };
    let mut table = Table::new(presets, 0);
    let moves = |table: &mut Table| table.series().record().moves().len();
    assert_eq!([799, 1, 799, 1].map(|pause| moves(table.wait(pause))), [0, 1, 1, 2]);
    table.shows("Expert (X) moved in spot").shows("Adjacent (O) moved in spot");
    assert!(table.screen(40, 12).contains("Expert (X) 0 · Adjacent (O) 0"));
    let held = moves(table.press("s").shows("Best:"));
    assert_eq!(moves(table.wait(5000).wait(5000)), held);
    table.press("\n\n\n9").shows("play again");
}

#[test]
fn with_a_friend_neither_the_footer_nor_the_help_offers_aid() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.press("\n?").shows("suggest").shows("undo").press("\x1b\x1b");
    let contact = Contact::Host { address: None, port: None };
    table.give(Input::Intent(Intent::Meet(
        contact,
        PartialSettings::default().or_defaults(),
        Destination::Shell,
    )));
    table.give(Input::News(News::Joined(1))).press("1").hides("suggest").hides("undo");
    table.press("?").shows("quit").hides("suggest").hides("undo");
}
