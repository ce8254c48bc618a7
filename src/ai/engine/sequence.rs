//! Finds the length and the moves of a forced win for the coach, when no trap is hidden.
//!
//! `with_length` and `sequence` start with empty tables, and stop after a fixed number of
//! positions. So a suggestion, a review, a forced sequence and `solve --json` all get the same
//! length for a position, whatever else they have searched.

use super::lengths::any_length;
use crate::ai::solver::score::{LOSS, WIN};
use crate::ai::solver::{Analysis, Length, Limit, Solver, tuning};
use crate::game::board::{Cell, Cells, Position};

/// The number of positions that a search may visit: to find the length of a win, to choose each
/// move when a win is played out, and to find a win that is needed to start or continue that
/// play-out.
const LENGTH_POSITIONS: u64 = 900_000;
const STEP_POSITIONS: u64 = 50_000;
const SEQUENCE_POSITIONS: u64 = 5_000_000;

/// Finds how many moves a position's forced win takes, and which moves they are.
struct WinSearch<'a> {
    solver: Solver,
    /// The caller's limit. Cancelling it cancels every search here.
    limit: &'a Limit,
}

/// Adds the length of the forced win to the analysis of a won or lost position, and advises the
/// quickest wins or the longest defences. Any other analysis is returned unchanged.
pub(crate) fn with_length(analysis: Analysis, limit: &Limit) -> Analysis {
    let is_exact = analysis.position().rules().is_solved_in_full()
        && matches!(analysis.length(), Some(Length::Exactly(_)));
    if is_exact || analysis.forced_result().is_none() {
        return analysis;
    }
    WinSearch::new(analysis.position(), limit).with_length(analysis)
}

/// Returns the moves of a forced win up to the winning move, and an upper bound on its length. The
/// sequence starts with `cell` if `cell` is proven to win or lose, and otherwise with the advised
/// move.
pub(crate) fn sequence(
    proven: Analysis,
    cell: Option<Cell>,
    limit: &Limit,
) -> Option<(Vec<Cell>, Length)> {
    let position = *proven.position();
    let search = WinSearch::new(&position, limit);
    let measured = search.with_length(proven);
    let first = measured.decisive_move(cell)?;
    let result = measured.result(first)?;
    let length_of_first = || search.measure(&position, first.into(), result, SEQUENCE_POSITIONS).1;
    let length = measured
        .length()
        .filter(|_| measured.advised().contains(first))
        .or_else(length_of_first)?;
    let left = length.moves() - u8::from(result == WIN);
    let rest = search.play_out(position.after_choosing(first), result == LOSS, left)?;
    Some(([vec![first], rest].concat(), length))
}

impl<'a> WinSearch<'a> {
    fn new(position: &Position, limit: &'a Limit) -> WinSearch<'a> {
        WinSearch { solver: Solver::new(position.rules(), tuning::TABLE_BYTES), limit }
    }

    fn with_length(&self, analysis: Analysis) -> Analysis {
        let position = *analysis.position();
        let Some(result) = analysis.forced_result() else { return analysis };
        let (cells, length) =
            self.measure(&position, position.playable(), result, LENGTH_POSITIONS);
        let cells = if cells.is_empty() { analysis.contenders() } else { cells };
        let cells = position.wins_or_blocks(cells).unwrap_or(cells);
        analysis.with_scores(cells, result).advising(cells, length)
    }

    /// Returns the quickest wins among `cells` if `result` is a win, and otherwise the longest
    /// defences, with their length. The set is empty if a win was expected but not found.
    fn measure(
        &self,
        position: &Position,
        cells: Cells,
        result: i32,
        positions: u64,
    ) -> (Cells, Option<Length>) {
        let limit = &self.limit.for_coach(position, positions);
        if result == WIN {
            let found = self.solver.quickest_wins(position, cells, any_length(position), limit);
            found.map_or((Cells::NONE, None), |(wins, length)| (wins, Some(length)))
        } else {
            self.solver.longest_defences(position, cells, any_length(position), limit)
        }
    }

    /// Plays out a forced win and returns its moves. The winner needs at most `left` more moves.
    fn play_out(
        &self,
        mut position: Position,
        mut is_winners_turn: bool,
        mut left: u8,
    ) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        while position.outcome().is_none() {
            let search = |positions| self.limit.for_coach(&position, positions);
            let open = position.playable();
            let best = if is_winners_turn {
                let within = |positions| {
                    self.solver.quickest_wins(&position, open, 1..=left, &search(positions))
                };
                let (wins, length) =
                    within(STEP_POSITIONS).or_else(|| within(SEQUENCE_POSITIONS))?;
                left = length.moves() - 1;
                wins
            } else {
                let step = &search(STEP_POSITIONS);
                self.solver.longest_defences(&position, open, 1..=left, step).0
            };
            let cell = self.solver.most_natural(&position, best)?;
            position = position.after_choosing(cell);
            is_winners_turn = !is_winners_turn;
            cells.push(cell);
        }
        Some(cells)
    }
}
