//! `tictactoe puzzle`: starts on puzzles, or prints one.

use color_eyre::eyre::Result;
use serde::Serialize;

use super::flags;
use super::output::{bad_usage, print};
use super::play::{self, seed_or_random};
use crate::board::Cell;
use crate::controller::{Destination, Intent};
use crate::puzzle::{Filter, Goal, Progress, Puzzle, Spec};
use crate::solver::Limit;

/// The JSON that is printed. Scripts rely on these names.
#[derive(Serialize)]
struct PuzzleJson {
    record: String,
    kind: String,
    moves: Option<u8>,
    solutions: Vec<u8>,
}

pub(super) fn run(flags: &flags::PuzzleFlags) -> Result<()> {
    let filter = flags.filter().map_err(bad_usage)?;
    let seed = seed_or_random(flags.seed)?;
    if flags.json {
        return print(json(&first(filter, seed)?)? + "\n");
    }
    // A filter that cannot be met has to be refused before the screen opens.
    let is_unfiltered = filter == Filter::default() && flags.seed.is_none();
    let first = if is_unfiltered { None } else { Some(Box::new(first(filter, seed)?)) };
    let opening = Intent::Puzzles(filter, first, Destination::Shell);
    play::run(flags.front.only_keypad(), Some(opening), flags.seed, &flags.front)
}

fn first(filter: Filter, seed: u64) -> Result<Puzzle> {
    let (goal, rules) = filter.choose(Progress::default(), 0);
    let found = Spec { goal, rules, seed, own: Vec::new() }.generate(&Limit::none());
    let cause = format!(
        "no such puzzle was found on {rules}: it is rare there, or too hard to prove; try another size, length or seed"
    );
    found.ok_or_else(|| bad_usage(cause).into())
}

fn json(puzzle: &Puzzle) -> serde_json::Result<String> {
    serde_json::to_string(&PuzzleJson {
        record: puzzle.record.to_string(),
        kind: puzzle.goal.kind().to_string(),
        moves: if let Goal::Win(moves) = puzzle.goal { Some(moves) } else { None },
        solutions: puzzle.solutions.iter().map(Cell::spot).collect(),
    })
}
