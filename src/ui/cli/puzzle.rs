//! `tictactoe puzzle` starts a run of puzzles, or prints one puzzle as JSON.

use color_eyre::eyre::Result;
use serde::Serialize;

use super::flags;
use super::output::{bad_usage, print};
use super::play::{self, seed_or_random};
use crate::ai::Limit;
use crate::app::controller::{FrontEnd, Intent};
use crate::app::puzzle::{Goal, History, Puzzle, PuzzleFilter, PuzzleSpec};
use crate::game::board::{Cell, Rules};
use crate::ui::tui;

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
    let any_size = *Rules::SIZES.end();
    if flags.json {
        return print(
            json(&first(PuzzleSpec::new(filter, History::default(), any_size, seed))?)? + "\n",
        );
    }
    let front_end = play::front_end(&flags.front);
    let mut launch = play::launch_from_flags(flags.front.only_keypad(), flags.seed, &flags.front)?;
    // A filter that cannot be met has to be refused before the screen opens.
    let first = if filter == PuzzleFilter::default() && flags.seed.is_none() {
        None
    } else {
        let history = launch.controller.journal().saved().puzzles.clone();
        let largest =
            if front_end == FrontEnd::FullScreen { tui::largest_board() } else { any_size };
        Some(Box::new(first(PuzzleSpec::new(filter, history, largest, seed))?))
    };
    launch.opening = Some(Intent::Puzzles(filter, first));
    play::run_front_end(launch, &flags.front)
}

/// Generates the first puzzle. If the search finds only puzzles that the player has seen, it keeps
/// looking for a new puzzle.
fn first(mut spec: PuzzleSpec) -> Result<Puzzle> {
    let cause = format!(
        "no such puzzle was found on {}: it is rare there, or too hard to prove; try another size, length or seed",
        spec.rules
    );
    let mut puzzle = spec.generate(&Limit::none()).ok_or_else(|| bad_usage(cause))?;
    while !spec.accepts(&puzzle) {
        spec.empty_searches += 1;
        puzzle = spec.generate(&Limit::none()).unwrap_or(puzzle);
    }
    Ok(puzzle)
}

fn json(puzzle: &Puzzle) -> serde_json::Result<String> {
    serde_json::to_string(&PuzzleJson {
        record: puzzle.record.to_string(),
        kind: puzzle.goal.kind().to_string(),
        moves: if let Goal::Win(moves) = puzzle.goal { Some(moves) } else { None },
        solutions: puzzle.solutions.iter().map(Cell::spot).collect(),
    })
}
