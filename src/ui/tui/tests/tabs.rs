//! Tests of the menu's tabs, and of a game with a friend on the full screen.

use super::{TRAP_IN, Table, against};
use crate::app::controller::Input;
use crate::app::friend::{Invitation, Message, News};
use crate::app::profile::{Journal, Saved};
use crate::app::series::{PartialSettings, Series};

pub(super) fn remembering(presets: PartialSettings, seed: u64) -> Table {
    Table::launch(
        presets,
        Series::new(presets.or_defaults(), seed),
        Journal::new(Saved::default()),
        true,
    )
}

/// Returns a game that is hosted from the Friend tab, and that a guest has joined.
pub(super) fn hosting() -> Table {
    hosting_with(PartialSettings::default())
}

pub(super) fn hosting_with(presets: PartialSettings) -> Table {
    let mut table = Table::new(presets, 0);
    let invitation = Invitation {
        command: "tictactoe join 192.0.2.7:7373 ABCDEF".into(),
        is_loopback_only: false,
    };
    table
        .press("f\n")
        .give(Input::News(News::Listening(invitation)))
        .shows("192.0.2.7:7373 ABCDEF");
    table.give(Input::News(News::Joined(1))).shows("You are X");
    table
}

pub(super) fn friend_plays(table: &mut Table, spot: u8) -> &mut Table {
    table.give(Input::News(News::Said(Message::Move { spot, commitment: None })))
}

#[test]
fn tabs_are_reached_by_tab_by_a_click_and_by_their_initials() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table
        .shows("[Play]")
        .press("f")
        .shows("[Friend]")
        .press("\t")
        .shows("[Games]")
        .press("\t")
        .shows("[Play]");
    table
        .click("Friend")
        .shows("[Friend]")
        .press("g")
        .shows("[Games]")
        .press("\x1b")
        .shows("[Play]");
    assert!(table.controller().friend().is_none());
}

#[test]
fn a_digit_picks_on_the_row_in_focus_and_you_can_play_o() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.press("v1").shows("[1 Yes]").shows("[2 Adjacent]").press("n").shows("[2 No]");
    table.press("y").shows("[1 Yes]").press("2vv2\n").shows("Adjacent (X) 0").shows("You (O) 0");
    assert_eq!(table.series().record().moves().len(), 1);
}

#[test]
fn join_takes_a_typed_or_pasted_invitation_and_shows_a_refusal_in_place() {
    let mut table = Table::new(PartialSettings::default(), 0);
    table.press("fv\nq?\n").shows("q?_").shows("An invitation is an address and then a code");
    table.press("\x08\x08").paste("tictactoe join 127.0.0.1:1 ABC\x1b[2J\n");
    table
        .shows("ABC?[2J_")
        .press("\n")
        .shows("only letters and digits")
        .press("\x08\x08\x08\x08\n")
        .shows("Connecting");
    table.give(Input::News(News::Failed("cannot join: the code is wrong".into())));
    table.shows("Cannot join: the code is wrong.").shows("127.0.0.1:1 ABC_");
    table
        .press("\n")
        .shows("Connecting")
        .press("\x1b")
        .shows("ABC_")
        .press("\x1b")
        .shows("[2 Join]");
    table.press("\x1b").shows("[Play]");
}

#[test]
fn the_sides_take_turns_to_start_and_an_offer_of_a_rematch_shows_on_every_screen() {
    let mut table = hosting();
    friend_plays(friend_plays(table.press("1"), 4).press("2"), 5)
        .press("3")
        .shows("Player X wins!")
        .press("r");
    table.give(Input::News(News::Said(Message::Again)));
    for keys in [">", "?", "?\x1b"] {
        table.press(keys).shows("Your friend would like to play again.");
    }
    table.press("y").shows("O starts.");
}

#[test]
fn when_the_friend_leaves_the_board_and_the_tally_stay() {
    let mut table = hosting();
    table
        .press("1")
        .give(Input::News(News::Garbled))
        .shows("The game is off")
        .shows("You (X) 0")
        .shows("┼");
    assert_eq!(table.press("\x1b").view(), "Menu");
}

#[test]
fn the_games_tab_resumes_and_reviews_and_says_how_to_fill_it() {
    let mut table = remembering(PartialSettings::default(), 0);
    table
        .press("g")
        .shows("No games yet.")
        .press("\x1b\n147\x1b\n5\x1b")
        .shows("Your game is kept.");
    table.press("g").shows("›Move 3").shows(" Won ").shows("against Adjacent");
    table.press("v\n").shows("Review").shows("blunder").press("\x1b").shows("›Won");
    table.press("\n<<<t").shows("Practice").press("\x1b").shows("[Games]");
    table.press("^\n").shows("Welcome back!").has("... .XO ...");
}

#[test]
fn resuming_recalls_a_sprung_trap_once() {
    let mut table = remembering(against("human", true), TRAP_IN[5]);
    table.press("51\x1bc").shows("The trap was sprung in spot 5.").press("2").hides("spot 5");
}

#[test]
fn the_help_has_the_keys_of_its_screen() {
    Table::new(against("adjacent", false), 0)
        .press("147r?")
        .shows("try again")
        .shows("step")
        .hides("undo");
}

#[test]
fn the_tally_and_the_record_run_on_when_rival_changes_level() {
    let mut table = remembering(against("rival", false), 0);
    for (level, losses) in [(5, 0), (4, 1), (3, 2)] {
        table.shows(&format!("Rival (O) {losses}")).shows(&format!("Level {level} of 10."));
        // The player always makes the worst move, until a game is lost.
        while table.series().tally().wins.o == losses {
            let analysis = crate::solve(table.series().position(), &crate::Limit::none());
            match analysis.scores().iter().min_by_key(|&&(_, score)| score) {
                Some((worst, _)) => table.press(&worst.to_string()),
                None => table.press("y"),
            };
        }
        table.press("y");
    }
    let results: Vec<_> = table.controller().journal().saved().results.values().collect();
    assert!(matches!(results[..], [one] if one.losses == 3), "{results:?}");
}

#[test]
fn the_record_has_a_column_for_aided_games_only_once_there_is_one() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press("\n147\x1bg").shows("Lost").hides("Aided");
    table.press("\x1b\n1s47\x1bg").shows("Aided");
}
