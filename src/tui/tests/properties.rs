//! What holds whatever is typed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::Table;
use crate::position::{Move, Position};
use crate::settings::Presets;
use crate::tui::keys::Mode;
use crate::tui::view::{self, Look};
use crate::{Mark, Trap};

const KEYS: &str = "[1-9]{0,6}[0-9<>^v \n\n\x08\x1b?tynhjklsuré]";

/// Checks the game so far with nothing but a list of the lines of 3×3.
fn assert_rules_are_kept(table: &Table) {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let game = table.app.series.game();
    let playable = 9 - usize::from(game.position().trap() != Trap::Absent);
    let ended = |board: &[Option<Mark>; 9]| {
        let full = |line: &[usize; 3]| {
            line.iter().all(|&i| board[i].is_some() && board[i] == board[line[0]])
        };
        LINES.iter().any(full) || board.iter().flatten().count() == playable
    };
    let marks = |position: &Position| -> Vec<_> {
        position.rules().cells().iter().map(|cell| position.mark_at(cell)).collect()
    };
    let (mut board, mut trap, mut last_mover) = ([None; 9], None, None);
    for (before, played) in game.history() {
        assert!(!ended(&board) && board[played.cell().index()].is_none());
        assert_ne!(last_mover.replace(before.mover()), Some(before.mover()));
        match *played {
            Move::Marked(cell) => board[cell.index()] = Some(before.mover()),
            Move::Sprang(cell) => assert_eq!(*trap.get_or_insert(cell), cell),
        }
    }
    assert_eq!(marks(game.position()), board);
    assert_eq!(game.position().outcome().is_some(), ended(&board));
    assert!(trap.or(game.revealed_trap()).is_none_or(|trap| board[trap.index()].is_none()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_panic_or_break_the_rules(
        seed: u64,
        menu in "[1-5]t?(vv>)?\n",
        bursts in prop::collection::vec((KEYS, 0..600_u64), 0..40),
    ) {
        let mut table = Table::new(Presets::default(), seed);
        table.press(&menu);
        for (keys, pause) in bursts {
            table.burst(&keys).wait(pause).buffer(40, 12);
            assert_rules_are_kept(&table);
        }
    }

    #[test]
    fn every_screen_draws_at_any_size_and_is_whole_where_it_fits(
        seed: u64,
        keys in "([1-5]t?\n[1-9]{0,9}[su]?r?\x1b?)?\\??",
        width in prop_oneof![0..=45_u16, 40..=180_u16],
        height in prop_oneof![0..=14_u16, 12..=64_u16],
        colour: bool,
        unicode: bool,
    ) {
        let mut table = Table::new(Presets::default(), seed);
        table.press(&keys);
        let roomy = table.screen(180, 64);
        table.look = Look { colour, unicode };
        let screen = table.screen(width, height);
        prop_assert!(unicode || screen.is_ascii(), "{screen}");
        let cells = table.buffer(width, height).content;
        prop_assert!(colour || cells.iter().all(|cell| cell.fg == Color::Reset));
        prop_assert_eq!(table.app.mode() == Mode::Cramped, width < 40 || height < 12);
        if table.app.mode() != Mode::Cramped {
            assert_whole(&table, &screen, &roomy);
        }
    }
}

/// Every sentence of a roomy screen is there, and every option or cell can be clicked.
fn assert_whole(table: &Table, screen: &str, roomy: &str) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for sentence in roomy.lines().filter(|line| line.ends_with(['.', '?', '!'])).chain(["q quit"]) {
        assert!(words(screen).contains(&words(sentence)), "{sentence} is not in\n{screen}");
    }
    let targets = match table.app.mode() {
        Mode::Help => 0,
        Mode::Menu => 1 + table.app.menu.rows().iter().map(|row| row.options.len()).sum::<usize>(),
        _ => table.app.series.settings().rules.cell_count().into(),
    };
    let window = Rect::from(table.app.window);
    let drawn = view::targets(&table.app, table.look);
    assert_eq!(drawn.len(), targets);
    for (index, (area, _)) in drawn.iter().enumerate() {
        assert_eq!(area.intersection(window), *area, "{screen}");
        assert!(drawn[..index].iter().all(|(other, _)| !other.intersects(*area)), "{screen}");
    }
}
