//! A forced win played out: the quickest win against the longest defence. No trap is hidden here.

use super::Engine;
use super::tie_break::TieBreak;
use crate::board::{Cell, Cells, Move, Position};
use crate::solver::score::{DRAW, LOSS, WIN};
use crate::solver::{Analysis, Limit, ProofGoal, TUNING, with_root};

impl Engine {
    /// The forced win that starts with `cell`, which `proven` scores as a win or a loss: every cell
    /// that is chosen, up to the winning one.
    pub(crate) fn sequence(
        &self,
        proven: &Analysis,
        cell: Cell,
        limit: &Limit,
    ) -> Option<Vec<Cell>> {
        let result = proven.result(cell).filter(|&result| result != DRAW)?;
        let position = proven.position();
        let after = position.after_choosing(cell);
        let rest = self.tie_break().play_out(after, result == LOSS, limit)?;
        Some([vec![cell], rest].concat())
    }

    /// The defence that lasts longest in a lost position.
    pub(crate) fn longest_defence(&self, position: &Position, limit: &Limit) -> Option<Cell> {
        let tie_break = self.tie_break();
        let (longest, _) = tie_break.longest_defences(position, position.playable(), limit);
        tie_break.most_natural(position, longest)
    }
}

impl TieBreak<'_> {
    /// The moves up to the winning one, from a position that is proven won or lost for the mover.
    /// `None` if the limit comes first.
    fn play_out(
        &self,
        mut position: Position,
        mut is_winners_turn: bool,
        limit: &Limit,
    ) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        while position.outcome().is_none() {
            let is_small = position.rules().is_solved_in_full();
            let step = &if is_small { limit.clone() } else { limit.brief(TUNING.step_share) };
            let best = if is_winners_turn {
                self.winning_moves(&position, step, limit)
            } else {
                self.longest_defences(&position, position.playable(), step).0
            };
            let cell = self.most_natural(&position, best)?;
            position = position.after(Move::Marked(cell)).ok()?;
            is_winners_turn = !is_winners_turn;
            cells.push(cell);
        }
        Some(cells)
    }

    /// Of equal moves, the one that a person would expect.
    fn most_natural(&self, position: &Position, cells: Cells) -> Option<Cell> {
        let cells = position.wins_or_blocks(cells).unwrap_or(cells);
        with_root!(self.solver, position, |root| root.ordered(cells).next())
    }

    /// The quickest wins if `step` is enough to find them, and otherwise any that can be proven.
    fn winning_moves(&self, position: &Position, step: &Limit, limit: &Limit) -> Cells {
        let blank = Analysis::blank(*position);
        match self.quickest_wins(&blank, step) {
            (wins, Some(_)) => wins,
            (_, None) => self
                .solver
                .prove(&blank, position.playable(), ProofGoal::AnyWin, limit)
                .scoring(Some(WIN)),
        }
    }
}
