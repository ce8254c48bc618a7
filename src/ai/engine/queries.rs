//! The questions that the players, the coach and the puzzles ask the engine.

use std::ops::RangeInclusive;

use super::Engine;
use super::lengths::any_length;
use super::odds::has_hard_odds;
use crate::ai::solver::score::{DRAW, LOSS};
use crate::ai::solver::{Analysis, Budget, Limit, ProofGoal, Split, tuning};
use crate::game::board::{Cell, Cells, Position};

/// The budget of the short search with which `saving_moves` weeds out losing moves, before it
/// searches the rest in full.
const REFUTATION_BUDGET: Budget = Budget::Effort(8);

impl Engine {
    /// Returns the best moves that can be found within the limit.
    pub(crate) fn moves_to_play(&self, position: &Position, limit: &Limit) -> Cells {
        // Above 5×5, scoring every move would use up the time even after a win has been proven.
        let goal = if self.rules.is_solved_in_full() {
            ProofGoal::EveryScore
        } else {
            ProofGoal::BestMove
        };
        self.analyse_with_length(position, goal, limit).advised()
    }

    /// Scores as many moves as the limit allows, and chooses the moves to advise. Unlike
    /// [`Engine::solve`], it does not look for the quickest win or the longest defence:
    /// [`with_length`](super::with_length) does that.
    pub(crate) fn suggest(&self, position: &Position, limit: &Limit) -> Analysis {
        self.analyse(Analysis::blank(*position), ProofGoal::EveryScore, limit)
    }

    /// Analyses a position in order to judge the `played` move, whose score is proven first.
    pub(crate) fn judge_move(&self, known: Analysis, played: Cell, limit: &Limit) -> Analysis {
        if self.rules.is_solved_in_full() {
            return self.analyse(known, ProofGoal::EveryScore, limit);
        }
        let limit = &if has_hard_odds(known.position()) {
            limit.capped_share(tuning::HARD_ODDS_PROOF_SHARE)
        } else {
            limit.clone()
        };
        let known =
            self.prove_scores(&known, played.into(), &limit.share(tuning::PLAYED_MOVE_SHARE));
        self.analyse(known, ProofGoal::BestMove, limit)
    }

    /// Adds to `known` the scores that can be proven for `cells`. It advises no move.
    pub(crate) fn prove_scores(&self, known: &Analysis, cells: Cells, limit: &Limit) -> Analysis {
        self.solver.prove(known, cells, ProofGoal::EveryScore, limit)
    }

    /// Groups the cells where the hidden trap could be by whether the move at `cell` then wins,
    /// draws or loses. `score` is that move's proven score.
    pub(crate) fn split(
        &self,
        position: &Position,
        cell: Cell,
        score: i32,
        limit: &Limit,
    ) -> Option<Split> {
        self.solver.split(position, cell, score, limit)
    }

    /// Returns the length of the shortest win and its first moves, if that length is proven to be
    /// in `lengths`. A length counts the mover's own moves.
    pub(crate) fn shortest_win(
        &self,
        position: &Position,
        lengths: RangeInclusive<u8>,
        limit: &Limit,
    ) -> Option<(u8, Cells)> {
        let (cells, least) = (position.playable(), *lengths.start());
        // On a large board it costs much less to find some win than to rule out the shorter wins.
        if least > 1
            && !self.rules.is_solved_in_full()
            && self.solver.easy_win(position, cells, limit)?.1 < least
        {
            return None;
        }
        for moves in 1..=*lengths.end() {
            let wins = self.solver.winning(position, cells, moves, limit).ok()?;
            if !wins.is_empty() {
                return (moves >= least).then_some((moves, wins));
            }
        }
        None
    }

    /// Returns the move that lasts longest in a lost position.
    pub(crate) fn longest_defence(&self, position: &Position, limit: &Limit) -> Option<Cell> {
        let cells = position.playable();
        let (longest, _) =
            self.solver.longest_defences(position, cells, any_length(position), limit);
        self.solver.most_natural(position, longest)
    }

    /// Returns the moves after which the other side cannot win in `moves` moves of its own.
    pub(crate) fn moves_that_last(
        &self,
        position: &Position,
        moves: u8,
        limit: &Limit,
    ) -> Option<Cells> {
        let cells = position.playable();
        Some(cells - self.solver.losing(position, cells, Budget::Moves(moves.into()), limit).ok()?)
    }

    /// Returns every drawing move, in a position where all other moves lose. To save time, it
    /// returns `None` unless a short search proves that some moves lose, and leaves between 1 and
    /// `most_unrefuted` moves to be searched in full.
    pub(crate) fn saving_moves(
        &self,
        position: &Position,
        most_unrefuted: u32,
        limit: &Limit,
    ) -> Option<Cells> {
        let cells = position.playable();
        let lost = self.solver.losing(position, cells, REFUTATION_BUDGET, limit).ok()?;
        if lost.is_empty() || !(1..=most_unrefuted).contains(&(cells - lost).len()) {
            return None;
        }
        let known = Analysis::blank(*position).with_scores(lost, LOSS);
        let scores = self.solver.prove(&known, position.empty(), ProofGoal::BestMove, limit);
        (scores.is_exact() && scores.top() == Some(DRAW)).then(|| scores.contenders())
    }

    /// Returns the move that looks best without any search.
    pub(crate) fn most_natural_move(&self, position: &Position) -> Option<Cell> {
        self.solver.most_natural(position, position.playable())
    }
}
