//! Snapshots of each screen. `INSTA_UPDATE=always cargo test` rewrites them.

use super::{TRAP_IN, Table, against, on_board};
use crate::app::series::{Announcement, PartialSettings, Series};
use crate::{Dice, Move};

fn snapshot(name: &str, table: &mut Table) {
    let screens = [(80, 24), (40, 12)].map(|(width, height)| table.screen(width, height));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens.join(&format!("{:=<80}\n", "")));
    });
}

#[test]
fn menu() {
    snapshot("menu", &mut Table::new(PartialSettings::default(), 0));
}

#[test]
fn game() {
    snapshot("game", Table::new(against("adjacent", true), TRAP_IN[5]).press("15"));
}

#[test]
fn help() {
    snapshot("help", Table::new(against("adjacent", true), 0).press("?"));
}

#[test]
fn game_over() {
    snapshot("game_over", Table::new(against("adjacent", true), TRAP_IN[9]).press("147"));
}

#[test]
fn forced_sequence() {
    snapshot("why", Table::new(against("human", false), 0).press("14293rw>>"));
}

#[test]
fn suggestion() {
    snapshot("suggestion", Table::new(against("human", true), 0).press("s"));
}

#[test]
fn the_largest_board() {
    snapshot("8x8", Table::new(on_board(8, against("adjacent", false)), 0).press("28\n36\n20"));
}

#[test]
fn review() {
    snapshot("review", Table::new(against("adjacent", false), 0).press("147rm"));
}

/// This is the most that the status ever says at once: two sprung traps, and then a refusal or a
/// suggestion.
#[test]
fn the_longest_status_fits_the_smallest_window() {
    let presets = against("random", true);
    let mut crowded = (0..100).map(|seed| {
        let series =
            Series::with_dice(presets.or_defaults(), Dice::new(TRAP_IN[5]), Dice::new(seed));
        let mut table = Table::with_series(presets, series);
        table.press("15");
        table
    });
    let sprang = |event: &Announcement| matches!(event.played, Move::Sprang(_));
    let mut table = crowded.find(|table| table.series().latest_moves().iter().all(sprang)).unwrap();
    snapshot("crowded_refusal", table.press("1"));
    snapshot("crowded_suggestion", table.press("s"));
}
