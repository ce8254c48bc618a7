//! Tests the library through its public API.

mod boards;
mod estimates;
mod notation;
mod opponents;
mod oracle;
mod records;
mod referee;
mod rules;
mod solver;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use tictactoe::{Analysis, Cell, Dice, Game, Limit, Mark, Position, Record, Rules, Trap};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn cell(spot: u8) -> Cell {
    Rules::new(8, 5).unwrap().cell(spot).unwrap()
}

fn solve(position: &Position) -> Analysis {
    tictactoe::solve(position, &Limit::none())
}

fn empty_cells(position: &Position) -> Vec<Cell> {
    let size = position.rules().size();
    (1..=size * size).map(cell).filter(|&cell| position.mark_at(cell).is_none()).collect()
}

/// Returns the position after moves such as `1 5t 3`, with X first.
fn position_on(rules: Rules, trap: bool, moves: &str) -> Position {
    let trap = if trap { "trap" } else { "" };
    let text = format!("{0}x{0} {1}-in-a-row {trap} {moves}", rules.size(), rules.line());
    *text.parse::<Record>().unwrap().position()
}

/// Returns the 3×3 position after `moves`. The game has a trap if one of the moves springs it.
fn position(moves: &str) -> Position {
    position_on(Rules::default(), moves.contains('t'), moves)
}

/// Finds the trap as a player would: by playing the game out.
fn find_trap(mut game: Game) -> Cell {
    while game.position().outcome().is_none() {
        if let Trap::Sprung(trap) = game.position().trap() {
            return trap;
        }
        game.play(empty_cells(game.position())[0]).unwrap();
    }
    game.revealed_trap().unwrap()
}

fn game_with_trap_in(spot: u8) -> Game {
    let deal = |seed| Game::with_trap(Rules::default(), Mark::X, &mut Dice::new(seed));
    deal((0..1000).find(|&seed| find_trap(deal(seed)) == cell(spot)).unwrap())
}

/// Fails unless the counts are as even as fair dice give 999 times in 1,000.
fn assert_even(counts: [u32; 9]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / 9.0;
    let chi_squared: f64 =
        counts.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    assert!(chi_squared < 26.12, "{counts:?}");
}
