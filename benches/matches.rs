//! Plays Expert against Opportunist on the large boards, from both sides, with and without a trap.
//!
//! Run it with `cargo bench --bench matches`. A number after `--` sets Expert's milliseconds a move.

use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use tictactoe::{Dice, Game, Limit, Mark, Opponent, Outcome, Rules};

const GAMES: u64 = 100;
/// A ninth of what Expert gets in play, so that the run takes minutes and not an hour.
const MILLISECONDS: u64 = 100;
const EXPERT: Mark = Mark::O;

fn main() -> Result<()> {
    let milliseconds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(MILLISECONDS);
    println!("Expert has {milliseconds} ms a move.");
    println!("{:<7}{:<6}{:<8}{:>5}{:>7}{:>6}", "board", "trap", "moves", "won", "drawn", "lost");
    for (trap, size) in [(false, 6), (false, 8), (true, 6), (true, 8)] {
        for (first, side) in [(EXPERT, "first"), (EXPERT.other(), "second")] {
            let (rules, mut tally) = (Rules::of_size(size)?, [0; 3]);
            for seed in 0..GAMES {
                let game = match trap {
                    true => Game::with_trap(rules, first, &mut Dice::new(GAMES + seed)),
                    false => Game::new(rules, first),
                };
                match play(game, seed, Duration::from_millis(milliseconds))? {
                    Outcome::Win(EXPERT) => tally[0] += 1,
                    Outcome::Draw => tally[1] += 1,
                    Outcome::Win(_) => tally[2] += 1,
                }
            }
            let ([won, drawn, lost], trap) = (tally, if trap { "yes" } else { "no" });
            println!("{size}×{size:<5}{trap:<6}{side:<8}{won:>5}{drawn:>7}{lost:>6}");
        }
    }
    Ok(())
}

fn play(mut game: Game, seed: u64, time: Duration) -> Result<Outcome> {
    let mut dice = Dice::new(seed);
    loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return Ok(outcome);
        }
        let name = if position.to_move() == Some(EXPERT) { "expert" } else { "opportunist" };
        let player = Opponent::named(name).ok_or_eyre("no such opponent")?;
        let choice = player.choose(position, &Limit::time(time), &mut dice);
        game.play(choice.ok_or_eyre("no move was chosen")?)?;
    }
}
