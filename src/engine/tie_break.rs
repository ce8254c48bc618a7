//! Chooses among moves with the same score: the quickest win, the longest defence, or the draw that
//! is hardest to hold against. No trap is hidden here.

use super::estimate::Estimator;
use super::lengths::any_length;
use crate::board::{Cell, Cells, Move, Position};
use crate::solver::score::{DRAW, WIN};
use crate::solver::{Analysis, Budget, Interruptible, Length, Limit, Solver, tuning};

/// The budgets with which the replies to a drawn move are searched, in turn, while time lasts.
const REPLY_BUDGETS: [Budget; 3] = [Budget::Effort(4), Budget::Effort(8), Budget::Effort(12)];
/// The same for small boards. A budget of effort may find more wins in the table, left by earlier
/// searches. A budget of moves always gives the same count.
const EXACT_REPLY_BUDGETS: [Budget; 3] = [Budget::Moves(2), Budget::Moves(3), Budget::Moves(4)];

pub(super) struct TieBreak<'a> {
    pub(super) solver: &'a Solver,
    pub(super) estimator: &'a Estimator,
    /// The share of the estimate, which chooses among the moves that are equal in all else.
    pub(super) estimate_share: f64,
}

impl TieBreak<'_> {
    /// Advises among the best moves of a position whose result is proven. On a small board each
    /// choice is searched to its end, so it is the same on any machine.
    pub(super) fn advise(&self, proven: Analysis, limit: &Limit) -> Analysis {
        let position = *proven.position();
        let cells = proven.contenders();
        let is_small = position.rules().is_solved_in_full();
        let search_limit =
            &if is_small { limit.clone() } else { limit.brief(tuning::TIE_BREAK_SHARE) };
        let (cells, length) = match proven.top() {
            Some(WIN) => {
                let (wins, length) = self.quickest_wins(&proven, search_limit);
                return proven.with_scores(wins, WIN).advising(wins, length);
            }
            Some(DRAW) => (self.sharpest_draws(&position, cells, search_limit), None),
            _ => {
                self.solver.longest_defences(&position, cells, any_length(&position), search_limit)
            }
        };
        let cells = position.wins_or_blocks(cells).unwrap_or(cells);
        // On a large board many moves are equal only because the search stopped.
        let cells = if is_small {
            cells
        } else {
            self.estimator.best(self.solver, &position, cells, &limit.brief(self.estimate_share))
        };
        proven.advising(cells, length)
    }

    /// If time runs out before any length is known, all of the proven wins.
    fn quickest_wins(&self, proven: &Analysis, limit: &Limit) -> (Cells, Option<Length>) {
        let position = proven.position();
        let known = proven.contenders();
        let candidates = known | proven.unproven() & position.playable();
        let quick = || {
            let (wins, moves) = self.solver.quick_win(position, known, &Limit::none())?;
            Some((wins, Length::AtMost(moves)))
        };
        let found = self.solver.quickest_wins(position, candidates, any_length(position), limit);
        found.or_else(quick).map_or((known, None), |(wins, length)| (wins, Some(length)))
    }

    /// The moves to which the most replies lose. A move that threatens to win at once scores 0,
    /// since any opponent finds the block.
    fn sharpest_draws(&self, position: &Position, cells: Cells, limit: &Limit) -> Cells {
        let losing_replies = |cell: Cell, budget: Budget| -> Interruptible<u32> {
            let after = position.after(Move::Marked(cell)).ok();
            let Some(after) = after.filter(|after| after.completing(position.mover()).is_empty())
            else {
                return Ok(0);
            };
            Ok(self.solver.losing(&after, after.playable(), budget, limit)?.len())
        };
        let sharpest = |budget: Budget| -> Option<Cells> {
            let counts: Vec<u32> = cells
                .iter()
                .map(|cell| losing_replies(cell, budget))
                .collect::<Interruptible<_>>()
                .ok()?;
            let most = counts.iter().max()?;
            Some(
                cells
                    .iter()
                    .zip(&counts)
                    .filter(|&(_, count)| count == most)
                    .map(|(cell, _)| cell)
                    .collect(),
            )
        };
        let budgets =
            if position.rules().is_solved_in_full() { EXACT_REPLY_BUDGETS } else { REPLY_BUDGETS };
        budgets
            .into_iter()
            .filter(|_| cells.has_several())
            .map_while(sharpest)
            .last()
            .unwrap_or(cells)
    }
}
