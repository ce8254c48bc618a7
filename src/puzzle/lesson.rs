//! Why the answer to a puzzle is right, as data.

use crate::board::{Cell, Cells, Position};
use crate::coach::{Query, Sequence};
use crate::engine::{Engine, EngineCache};
use crate::solver::{Analysis, Limit, ProofGoal, Split};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) before: Position,
    /// The right move.
    pub(crate) cell: Cell,
    pub(crate) idea: Idea,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// The whole win, from the right move on.
    Win(Sequence),
    Defence {
        /// The other side's win if it could move again. A large board may leave no time to find it.
        threat: Option<Sequence>,
        is_only_move: bool,
    },
    /// There is no alternative if the trap changes none of the best moves.
    Odds(Split, Option<Alternative>),
}

/// A move that is best with no trap, but not with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alternative {
    pub(crate) cell: Cell,
    pub(crate) split: Split,
    /// Whether the right move is as good with no trap.
    pub(crate) is_tied: bool,
}

impl Lesson {
    /// The forced sequence that it speaks of.
    pub(crate) fn sequence(&self) -> Option<&Sequence> {
        match &self.idea {
            Idea::Win(sequence) => Some(sequence),
            Idea::Defence { threat, .. } => threat.as_ref(),
            Idea::Odds(..) => None,
        }
    }
}

pub(super) fn of_win(before: Position, cells: &[Cell]) -> Option<Lesson> {
    Some(Lesson { before, cell: *cells.first()?, idea: Idea::Win(Sequence::of(before, cells)?) })
}

/// Looks for the threat by passing. That loses, since some move does and no move is worse than a pass.
pub(super) fn of_defence(
    before: Position,
    cell: Cell,
    solutions: Cells,
    limit: &Limit,
    cache: &mut EngineCache,
) -> Lesson {
    let position = before.after_lost_turn();
    let threat = Query { position, cell: None }.answer(limit, cache);
    Lesson { before, cell, idea: Idea::Defence { threat, is_only_move: !solutions.has_several() } }
}

pub(super) fn of_odds(
    before: Position,
    cell: Cell,
    solutions: Cells,
    limit: &Limit,
    cache: &mut EngineCache,
) -> Option<Lesson> {
    let engine = cache.engine(before.rules());
    let trapless = engine.analyse(&before.without_trap(), ProofGoal::EveryScore, limit);
    let best = trapless.contenders();
    let other = (trapless.advised() - solutions).first().or((best - solutions).first());
    let alternative = other.and_then(|other| {
        let split = split(engine, &before, other, limit)?;
        Some(Alternative { cell: other, split, is_tied: best.contains(cell) })
    });
    Some(Lesson {
        before,
        cell,
        idea: Idea::Odds(split(engine, &before, cell, limit)?, alternative),
    })
}

pub(super) fn split(
    engine: &Engine,
    position: &Position,
    cell: Cell,
    limit: &Limit,
) -> Option<Split> {
    let scores =
        engine.solver.prove(&Analysis::blank(*position), cell.into(), ProofGoal::EveryScore, limit);
    engine.solver.split(position, cell, scores.score(cell)?, limit)
}
