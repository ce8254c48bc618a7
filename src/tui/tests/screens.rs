//! Snapshots of each screen. `INSTA_UPDATE=always cargo test` rewrites them.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::{TRAP_IN, Table, against};
use crate::settings::Presets;

fn snapshot(name: &str, table: &mut Table) {
    let screens = [(80, 24), (40, 12)].map(|(width, height)| table.screen(width, height));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens.join(&format!("{:=<80}\n", "")));
    });
}

#[test]
fn menu() {
    snapshot("menu", &mut Table::new(Presets::default(), 0));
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
fn marks_and_the_winning_line_have_styles_of_their_own() {
    let mut table = Table::new(against("adjacent", true), TRAP_IN[9]);
    let buffer = table.press("147").buffer(40, 12);
    let look = |(x, y)| {
        let cell: &Cell = &buffer[(x, y)];
        (cell.symbol(), cell.fg, cell.modifier.contains(Modifier::REVERSED))
    };
    assert_eq!(
        [(15, 1), (19, 1), (23, 1), (23, 5)].map(look),
        [
            ("X", Color::LightBlue, true),
            ("O", Color::Magenta, false),
            ("3", Color::Reset, false),
            ("!", Color::LightRed, false),
        ]
    );
}
