//! Measures the solver's worst time and its memory on each board that it solves exactly.
//!
//! Run it with `cargo bench --bench thinking`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use color_eyre::eyre::{OptionExt, Result};
use tictactoe::{Dice, Limit, Mark, Move, Opponent, Position, Rules, solve};

const GAMES: u64 = 200;
/// The number of positions timed from the start of each game. Later positions are easier.
const OPENING_MOVES: usize = 6;

fn main() -> Result<()> {
    println!("board  line  trap  positions   median ms  slowest ms  peak MiB");
    for (size, line) in [(3, 3), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5)] {
        let rules = Rules::new(size, line)?;
        let starts = [Position::new(rules, Mark::X), Position::with_trap(rules, Mark::X)];
        for (start, trap) in starts.into_iter().zip(["no", "yes"]) {
            let mut times: Vec<Duration> = openings(start)?.iter().map(time_to_solve).collect();
            times.sort();
            let [median, slowest] =
                [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
            let count = times.len();
            let peak = peak_mib().map_or("?".into(), |m| m.to_string());
            println!(
                "{size}×{size:<5}{line:<6}{trap:<6}{count:>9}{median:>12.2}{slowest:>12.2}{peak:>10}"
            );
        }
    }
    Ok(())
}

/// Returns the first few positions of many random games.
fn openings(start: Position) -> Result<HashSet<Position>> {
    let player = Opponent::named("random").ok_or_eyre("no such opponent")?;
    let game = |seed: u64| {
        let mut dice = Dice::new(seed);
        let next = move |position: &Position| {
            let cell = player.choose(position, &Limit::none(), &mut dice)?;
            position.after(Move::Marked(cell)).ok()
        };
        std::iter::successors(Some(start), next).take(OPENING_MOVES)
    };
    Ok((0..GAMES).flat_map(game).collect())
}

fn time_to_solve(position: &Position) -> Duration {
    let start = Instant::now();
    std::hint::black_box(solve(position, &Limit::none()));
    start.elapsed()
}

/// Returns this process's peak memory so far in MiB, rounded up, if the system reports it.
fn peak_mib() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib: u32 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib.div_ceil(1024))
}
