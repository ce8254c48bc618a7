//! Property tests of what holds whatever is typed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::everywhere::assert_whole;
use super::tabs::remembering;
use super::{Table, against, on_board};
use crate::app::series::PartialSettings;
use crate::game::board::{Move, Position};
use crate::ui::tui::screens::Decoration;
use crate::{Mark, Opponent, Trap};

/// A pattern for some moves, followed by any one key or by a few keys that open a deeper screen and
/// act there.
const KEYS: &str =
    "[1-9]{0,6}([0-9<>^v \n\t\x08\x1b?tynhjklsurégpwmfc]|[sr][mwt<>]{1,3}|\x1by?[pfgc]\n)";

/// Checks the game so far, without the code that referees it.
fn assert_rules_are_kept(table: &Table) {
    let game = table.series();
    let rules = game.position().rules();
    let (size, length) = (i32::from(rules.size()), i32::from(rules.line()));
    let playable = (size * size) as usize - usize::from(game.position().trap() != Trap::Absent);
    let ended = |board: &[Option<Mark>]| {
        let at = |row: i32, column: i32| {
            let on_board = row < size && (0..size).contains(&column);
            on_board.then(|| board[(row * size + column) as usize]).flatten()
        };
        let starts_a_line = |(row, column): (i32, i32)| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|(down, right)| {
                let mark = at(row, column);
                mark.is_some()
                    && (1..length).all(|n| at(row + n * down, column + n * right) == mark)
            })
        };
        (0..size * size).map(|index| (index / size, index % size)).any(starts_a_line)
            || board.iter().flatten().count() == playable
    };
    let marks = |position: &Position| -> Vec<_> {
        position.rules().cells().iter().map(|cell| position.mark_at(cell)).collect()
    };
    let (mut board, mut trap, mut last_mover) = (vec![None; rules.cell_count().into()], None, None);
    for (before, played) in game.record().history() {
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
        cases: 250,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_panic_or_break_the_rules(
        seed: u64,
        menu in "[1-5]t?(v>)?\n",
        bursts in prop::collection::vec((KEYS, 0..600_u64), 0..40),
    ) {
        let mut table = remembering(PartialSettings::default(), seed);
        table.press(&menu);
        for (keys, pause) in bursts {
            if table.view() == "Closed" {
                table = remembering(PartialSettings::default(), seed);
            }
            table.burst(&keys).wait(pause);
            let needs = table.needs();
            table.buffer(needs.width, needs.height);
            assert_rules_are_kept(&table);
        }
    }

    /// Keys come in batches, and the search thread answers late, early, or after it was told to
    /// stop.
    #[test]
    fn the_game_waits_only_on_a_search_that_is_running(
        seed: u64,
        player in prop::sample::select(vec!["human", "human", "random"]),
        trap: bool,
        steps in prop::collection::vec(("([5-7]\n|[usrny\n\x1b?]){0,3}", 0..4_u8, 0..400_u64), 0..60),
    ) {
        let presets = PartialSettings { player: Opponent::named(player), ..on_board(4, against("random", trap)) };
        let mut table = Table::new(presets, seed);
        // These hold the latest job, and the jobs that the worker has finished but not yet
        // delivered.
        let mut latest = None;
        let mut in_the_post = Vec::new();
        for (keys, worker, pause) in steps {
            if worker & 1 == 1 && latest != table.job() {
                latest = table.job();
                in_the_post.extend(latest.clone());
            }
            for job in in_the_post.extract_if(.., |_| worker & 2 == 2).collect::<Vec<_>>() {
                table.app.driver.job.take_if(|running| *running == job);
                table.answer(job);
            }
            table.type_ahead(&keys).pass_time(pause);
            if table.job().is_none() && table.screen(80, 24).contains("Thinking") {
                prop_assert!(table.controller().deadline().is_some());
            }
        }
    }

    #[test]
    fn any_game_is_whole_in_any_window_that_holds_it(
        seed: u64,
        keys in "[1-5]t?\n[1-9]{0,9}[suw]?r?[mw]?\x1b?",
        width in prop_oneof![40..=45_u16, 40..=180_u16],
        height in prop_oneof![12..=14_u16, 12..=64_u16],
        unicode: bool,
    ) {
        let mut table = Table::new(PartialSettings::default(), seed);
        table.press(&keys).app.look.unicode = unicode;
        assert_whole(&mut table, width, height);
    }

    #[test]
    fn larger_boards_take_any_keys_and_are_whole_in_the_window_that_they_ask_for(
        seed: u64,
        size in 4..=8_u8,
        keys in "[1-4]t?\n([1-6]?[0-9]\n|[<^v>]{1,3} |[0-9\x08u]){8,40}s?r?[0-9]?\x1b?\\??",
        extra in prop_oneof![Just((0, 0)), (0..100_u16, 0..40_u16)],
    ) {
        let mut table = Table::new(on_board(size, PartialSettings::default()), seed);
        assert_rules_are_kept(table.press(&keys));
        prop_assert_ne!(table.decoration(), Decoration::Bare);
        let needs = table.needs();
        prop_assert!(needs.width <= 80 && needs.height <= 24);
        assert_whole(&mut table, needs.width + extra.0, needs.height + extra.1);
    }
}
