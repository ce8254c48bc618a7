//! Snapshots of each screen. `INSTA_UPDATE=always cargo test` rewrites them.

use super::{TRAP_IN, Table, against};
use crate::settings::Presets;

fn snapshot(name: &str, table: &Table) {
    let screens = [(80, 24), (40, 12)].map(|(width, height)| table.screen(width, height));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens.join(&format!("{:=<80}\n", "")));
    });
}

#[test]
fn menu() {
    snapshot("menu", &Table::new(Presets::default(), 0));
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
