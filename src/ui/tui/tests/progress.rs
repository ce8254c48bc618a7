//! Tests of the menu's rows for the level and the number in a row, of games that nobody can win,
//! and of deleting a game.

use super::everywhere::assert_whole;
use super::tabs::{friend_plays, hosting, remembering};
use super::{TRAP_IN, Table, against};
use crate::app::profile::{Change, Journal, Saved};
use crate::app::series::{PartialSettings, Series};
use crate::game::board::{Move, Outcome};

/// After these moves every line of 3×3 is blocked, and spot 9 is left.
const DEAD_AFTER: &str = "15237468";

#[test]
fn the_menu_fixes_rivals_level_and_sets_the_line() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.hides("Level").hides("In a row").press("6").shows("[Auto]");
    table.press("v4").shows("3 [4] (nearly always drawn)").press("v3").hides("drawn");
    table.press("^5").shows(" 3 [4] 5").press("4").shows("[3] 4").press("vvvv10").shows("[10]");
    table.press(">").shows("[Auto]").press("7\n").shows("Level 7 of 10.").shows("3 in a row, no");
    assert_eq!(table.series().settings().rules.to_string(), "4x4 3-in-a-row");
}

#[test]
fn the_longest_menu_is_whole_in_every_window() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press("6v8v8");
    for (width, height) in [(40, 12), (40, 13), (79, 21), (80, 22), (80, 24), (110, 34), (160, 50)]
    {
        assert_whole(&mut table, width, height);
        assert!(table.screen(width, height).contains("Start"));
    }
}

#[test]
fn a_dead_game_is_filled_on_request_and_is_an_unaided_draw() {
    let mut table = remembering(against("human", false), 0);
    table.press(&DEAD_AFTER[..7]).hides("Nobody").press("d").has("XXO OOX X..");
    table.press("8").shows("Nobody can win now").click("d draw").shows("It's a draw...");
    assert_eq!((table.series().tally().draws, table.series().is_aided()), (1, false));
    assert_eq!(table.controller().journal().saved().games.finished.len(), 1);
}

#[test]
fn filling_goes_round_a_hidden_trap_and_nothing_before_it_tells_where_that_is() {
    let moves = [1, 2, 6, 11, 7, 5, 10, 13, 15, 16, 12, 4].map(|spot| format!("{spot}\n")).concat();
    let (mut screens, mut traps) = (Vec::new(), Vec::new());
    for seed in 0..40 {
        let mut table = Table::new(super::on_board(4, against("human", true)), seed);
        table.press(&moves);
        if table.series().record().moves().any(|played| matches!(played, Move::Sprang(_))) {
            continue;
        }
        screens.push(table.shows("Nobody can win now").buffer(80, 24));
        table.press("d");
        let (trap, position) = (table.series().revealed_trap().unwrap(), table.series().position());
        assert_eq!((position.outcome(), position.empty()), (Some(Outcome::Draw), trap.into()));
        traps.push(trap);
    }
    assert!(traps.iter().any(|&trap| trap != traps[0]));
    assert!(screens.iter().all(|screen| *screen == screens[0]));
}

#[test]
fn a_line_through_the_trap_is_blocked_only_once_that_is_sprung() {
    // Only X's line through 7, 8 and 9 is left.
    let mut table = Table::new(against("human", true), TRAP_IN[9]);
    table.press("152374").press("6").hides("Nobody").press("9").shows("Nobody can win now");
}

#[test]
fn filling_is_not_offered_against_a_friend() {
    let mut table = hosting();
    for pair in DEAD_AFTER.as_bytes().chunks(2) {
        friend_plays(table.press(&char::from(pair[0]).to_string()), pair[1] - b'0');
    }
    table.hides("Nobody").press("d").has("XXO OOX XO.");
}

#[test]
fn only_a_yes_deletes_the_game_in_focus_and_the_record_stays() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press("\n147\x1b\n5\x1bg");
    let listed = |table: &Table| {
        let games = &table.controller().journal().saved().games;
        (games.unfinished.len(), games.finished.len())
    };
    for no in ["n", "\x1b", "\nvd\x1b", "??n"] {
        table
            .press("d")
            .shows("Delete this game (yes/no)?")
            .press(no)
            .hides("Delete")
            .shows("[Games]");
        assert_eq!(listed(&table), (1, 1));
    }
    table.press("vd").burst("yes\n").shows("›Move 3");
    assert_eq!(listed(&table), (1, 0));
    table.press("dy").shows("No games yet.").shows("Adjacent       1    0    0");
    table.press("d").hides("Delete");
}

#[test]
fn a_small_window_counts_an_aided_win_above_the_list() {
    let mut table = remembering(PartialSettings::default(), 0);
    table.press("\ns147\x1bg");
    assert!(table.screen(40, 12).contains("Won 1, drew 0, lost 0. 1 aided."));
}

#[test]
fn a_picture_that_does_not_fit_leaves_the_footer_whole() {
    let mut saved = Saved::default();
    for size in 3..=8 {
        let line = format!("human rival:5 x unaided id={size} {size}x{size} 3-in-a-row 1 7 2 8 3");
        saved.apply(&Change::Game { was: None, now: Some(line.parse().unwrap()) });
    }
    let presets = PartialSettings::default();
    let series = Series::new(presets.or_defaults(), 0);
    let mut table = Table::launch(presets, series, Journal::new(saved), true);
    let screen = table.press("g").screen(40, 12);
    assert!(screen.contains("8×8") && !screen.lines().last().unwrap().contains('│'), "{screen}");
}
