//! The questions that the coach and the puzzles ask. No caller outside `ai` sees the solver.

use super::Engine;
use crate::ai::solver::score::{DRAW, LOSS};
use crate::ai::solver::{Analysis, Budget, Limit, ProofGoal, Split, with_root};
use crate::game::board::{Cell, Cells, Position, Rules};

const SMALL_TABLE_BYTES: usize = 4 << 20;
/// The effort of the search that finds moves which plainly lose.
const PLAIN_LOSS_BUDGET: Budget = Budget::Effort(8);

impl Engine {
    /// An engine for many short searches.
    pub(crate) fn with_small_tables(rules: Rules) -> Engine {
        Engine::with_tables(rules, SMALL_TABLE_BYTES)
    }

    /// Scores every move that it can, and advises. Unlike [`Engine::solve`], it leaves the choice
    /// among wins to [`with_length`](super::with_length).
    pub(crate) fn suggestion(&self, position: &Position, limit: &Limit) -> Analysis {
        self.survey(Analysis::blank(*position), ProofGoal::EveryScore, limit)
    }

    /// The moves to play. The search stops at the first win that it proves.
    pub(crate) fn moves_to_play(&self, position: &Position, limit: &Limit) -> Cells {
        self.analyse(position, ProofGoal::AnyWin, limit).advised()
    }

    /// Adds to `known` the scores of those `cells` that can be proven. It gives no advice.
    pub(crate) fn prove_scores(&self, known: &Analysis, cells: Cells, limit: &Limit) -> Analysis {
        self.solver.prove(known, cells, ProofGoal::EveryScore, limit)
    }

    /// How a proven score under a hidden trap divides into wins, draws and losses.
    pub(crate) fn split(
        &self,
        position: &Position,
        cell: Cell,
        score: i32,
        limit: &Limit,
    ) -> Option<Split> {
        self.solver.split(position, cell, score, limit)
    }

    /// The moves that win within this many of the mover's own. `None` if the limit comes first.
    pub(crate) fn wins_within(
        &self,
        position: &Position,
        moves: u8,
        limit: &Limit,
    ) -> Option<Cells> {
        self.solver.winning(position, position.playable(), moves, limit).ok()
    }

    /// The moves after which the other side wins within this many of its own.
    pub(crate) fn losses_within(
        &self,
        position: &Position,
        moves: u8,
        limit: &Limit,
    ) -> Option<Cells> {
        self.solver.losing(position, position.playable(), Budget::Moves(moves.into()), limit).ok()
    }

    /// The length of a win that a short search finds. There may be a quicker win.
    pub(crate) fn plain_win_length(&self, position: &Position, limit: &Limit) -> Option<u8> {
        Some(self.solver.quick_win(position, position.playable(), limit)?.1)
    }

    /// The moves that a short search proves to lose. Others may lose too.
    pub(crate) fn plain_losses(&self, position: &Position, limit: &Limit) -> Option<Cells> {
        self.solver.losing(position, position.playable(), PLAIN_LOSS_BUDGET, limit).ok()
    }

    /// All the moves that draw, if it is proven that none wins. `lost` are already known to lose.
    pub(crate) fn draws(&self, position: &Position, lost: Cells, limit: &Limit) -> Option<Cells> {
        let known = Analysis::blank(*position).with_scores(lost, LOSS);
        let scores = self.solver.prove(&known, position.empty(), ProofGoal::AnyWin, limit);
        (scores.is_exact() && scores.top() == Some(DRAW)).then(|| scores.contenders())
    }

    /// The move that looks best without any search.
    pub(crate) fn likeliest_move(&self, position: &Position) -> Option<Cell> {
        with_root!(self.solver, position, |root| root.ordered(position.playable()).next())
    }
}
