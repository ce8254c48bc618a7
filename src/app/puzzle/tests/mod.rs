//! Puzzles are checked by a plain search that shares no code with the solver.

mod answers;
mod choice;
mod lessons;
mod plain_search;

use std::sync::LazyLock;

use super::{Goal, History, Progress, Puzzle, PuzzleFilter, PuzzleSource, PuzzleSpec};
use crate::{Limit, Rules};

/// Two win puzzles for each level. They are slow to find, so the tests share them.
static WINS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let of_level = |level| [0, 1].map(|seed| found(at_level(level, 0, 8, seed)));
    (1..=Progress::LEVELS).flat_map(of_level).collect()
});

/// A win puzzle and a defence puzzle, both with a sprung trap, for each level from the second.
static TRAPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let of_level = |level| [2, 6].map(|number| found(at_level(level, number, 8, level as u64)));
    (2..=Progress::LEVELS).flat_map(of_level).filter(|it| it.record.has_trap()).collect()
});

fn spec(goal: Goal, rules: Rules, seed: u64) -> PuzzleSpec {
    PuzzleSpec {
        goal,
        rules,
        threat: None,
        wants_trap: false,
        source: PuzzleSource::Flags,
        seed,
        empty_searches: 0,
        history: History::default(),
        rare: None,
    }
}

/// Repeats the search until it finds a puzzle, as the controller does.
fn found(mut spec: PuzzleSpec) -> Puzzle {
    loop {
        match spec.generate(&Limit::none()).filter(|puzzle| spec.accepts(puzzle)) {
            Some(puzzle) => return puzzle,
            None => spec.empty_searches += 1,
        }
    }
}

fn made(goal: Goal, rules: Rules, count: u64) -> Vec<Puzzle> {
    (0..count).map(|seed| found(spec(goal, rules, seed))).collect()
}

/// Returns the spec that `level` gives to the puzzle with this number.
fn at_level(level: usize, number: u64, largest: u8, seed: u64) -> PuzzleSpec {
    let history =
        History { progress: Progress::new(level, 0).unwrap(), count: number, ..History::default() };
    PuzzleSpec::new(PuzzleFilter::default(), history, largest, seed)
}
