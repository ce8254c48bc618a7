//! Chooses among moves with the same score: the quickest win, the longest defence, or the draw to
//! which the most replies lose. The searches here ignore a hidden trap.

use std::cmp::Reverse;

use super::Engine;
use super::lengths::any_length;
use crate::ai::solver::score::{DRAW, WIN};
use crate::ai::solver::{Analysis, Budget, Length, Limit, ProofGoal, tuning};
use crate::game::board::{Cell, Cells, Move, Position};

/// The budgets for searching the replies to a drawing move. They are tried in turn until the limit
/// is reached.
const REPLY_BUDGETS: [Budget; 3] = [Budget::Effort(4), Budget::Effort(8), Budget::Effort(12)];
/// The budgets for searching the replies to a drawing move on a small board. They limit the number
/// of moves, so the result is always the same. A [`Budget::Effort`] search could find extra wins
/// that earlier searches left in the table.
const EXACT_REPLY_BUDGETS: [Budget; 3] = [Budget::Moves(2), Budget::Moves(3), Budget::Moves(4)];

impl Engine {
    /// Chooses which of the best moves to advise, in a position whose result is proven. On a small
    /// board each search runs to its end, so the advice is the same on any machine.
    pub(super) fn break_tie(
        &self,
        mut proven: Analysis,
        goal: ProofGoal,
        limit: &Limit,
    ) -> Analysis {
        let position = *proven.position();
        let cells = proven.contenders();
        let is_small = position.rules().is_solved_in_full();
        let search_limit =
            &if is_small { limit.clone() } else { limit.capped_share(tuning::TIE_BREAK_SHARE) };
        let (cells, length) = match proven.top() {
            Some(WIN) => {
                let (wins, length) = self.quickest_wins(&proven, search_limit);
                return proven.with_scores(wins, WIN).advising(wins, length);
            }
            Some(DRAW) => {
                let counts = self.losing_replies(&position, cells, search_limit);
                let ranks: Vec<_> =
                    counts.iter().map(|&(cell, count)| (cell, Reverse(count))).collect();
                proven = proven.with_losing_replies(counts);
                (Cells::with_least(&ranks).map_or(cells, |(sharpest, _)| sharpest), None)
            }
            _ => {
                self.solver.longest_defences(&position, cells, any_length(&position), search_limit)
            }
        };
        let cells = position.wins_or_blocks(cells).unwrap_or(cells);
        if is_small {
            return proven.advising(cells, length);
        }
        // On a large board many moves tie only because the search was cut short, so the heuristic
        // search chooses among them.
        let share = match goal {
            ProofGoal::EveryScore => tuning::SCORED_TIE_BREAK_SHARE,
            _ => tuning::TIE_BREAK_SHARE,
        };
        let cells = self.estimate(&position, cells, &limit.capped_share(share));
        proven.advising(cells, length)
    }

    /// Returns the quickest wins and their length. If the limit is reached before any length is
    /// known, it returns all of the proven wins.
    fn quickest_wins(&self, proven: &Analysis, limit: &Limit) -> (Cells, Option<Length>) {
        let position = proven.position();
        let known = proven.contenders();
        let candidates = known | proven.unproven() & position.playable();
        let quick = || {
            let (wins, moves) = self.solver.easy_win(position, known, &Limit::none())?;
            Some((wins, Length::AtMost(moves)))
        };
        let found = self.solver.quickest_wins(position, candidates, any_length(position), limit);
        found.or_else(quick).map_or((known, None), |(wins, length)| (wins, Some(length)))
    }

    /// Counts the losing replies to each move. A move that threatens to win at once counts 0, since
    /// any opponent finds the block. The list is empty if `cells` has only one move, or if the
    /// limit is reached before the first count is complete.
    fn losing_replies(&self, position: &Position, cells: Cells, limit: &Limit) -> Vec<(Cell, u32)> {
        let losing_replies = |cell: Cell, budget: Budget| match position.after(Move::Marked(cell)) {
            Ok(after) if after.completing(position.mover()).is_empty() => {
                Some(self.solver.losing(&after, after.playable(), budget, limit).ok()?.len())
            }
            _ => Some(0),
        };
        let counts = |budget: Budget| {
            cells.iter().map(|cell| Some((cell, losing_replies(cell, budget)?))).collect()
        };
        let budgets =
            if position.rules().is_solved_in_full() { EXACT_REPLY_BUDGETS } else { REPLY_BUDGETS };
        let budgets = budgets.into_iter().filter(|_| cells.has_several());
        budgets.map_while(counts).last().unwrap_or_default()
    }
}
