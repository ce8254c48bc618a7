//! Describes, as data, why the answer to a puzzle is right and why another move is wrong.

use super::trap::TrapEffect;
use crate::ai::engine::{Engine, EngineCache};
use crate::ai::{Analysis, Limit, Split};
use crate::app::coach::Sequence;
use crate::game::board::{Cell, Cells, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) before: Position,
    /// The correct move.
    pub(crate) cell: Cell,
    pub(crate) kind: LessonKind,
    pub(crate) own_move: Option<OwnMove>,
    pub(crate) trap_effect: Option<TrapEffect>,
}

/// The move that the player made in the game from which the puzzle was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnMove {
    pub(crate) played: Cell,
    pub(crate) failure: Failure,
    /// The other side's forced win after `played`, if that move loses.
    pub(crate) loss: Option<Sequence>,
    /// Every move that would have been right.
    pub(crate) solutions: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LessonKind {
    /// The whole winning sequence, starting with the correct move.
    Win(Sequence),
    Defence {
        /// The win that the other side would have if it could move again. This is `None` for a
        /// puzzle from the player's own game, or if the search ran out on a large board.
        threat: Option<Sequence>,
        is_only_move: bool,
    },
    /// The wins, draws and losses of the correct move, and a move to compare it with. The
    /// alternative is `None` if every move that is best without a trap is also best with one.
    Odds(Split, Option<Alternative>),
}

/// A move that is best without a trap, but is not best with a trap hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alternative {
    pub(crate) cell: Cell,
    pub(crate) split: Split,
    /// Whether the correct move is as good as this move when there is no trap.
    pub(crate) is_tied: bool,
}

/// How a wrong move fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The move completes no line, although it had to win at once or was the last move of the game.
    NoLine,
    /// After this reply, the player cannot win in the moves that remain.
    Answered(Cell),
    /// The move loses by force.
    Loses,
    WorseOdds(Split),
}

impl Lesson {
    pub(super) fn new(before: Position, cell: Cell, kind: LessonKind) -> Lesson {
        Lesson { before, cell, kind, own_move: None, trap_effect: None }
    }

    /// Returns the forced win, by either side, that explains the puzzle's answer.
    pub(crate) fn sequence(&self) -> Option<&Sequence> {
        match &self.kind {
            LessonKind::Win(sequence) => Some(sequence),
            LessonKind::Defence { threat, .. } => {
                threat.as_ref().or(self.own_move.as_ref().and_then(|own| own.loss.as_ref()))
            }
            LessonKind::Odds(..) => None,
        }
    }
}

pub(super) fn of_win(before: Position, cells: &[Cell]) -> Option<Lesson> {
    Some(Lesson::new(before, *cells.first()?, LessonKind::Win(Sequence::of(before, cells)?)))
}

pub(super) fn of_odds(
    before: Position,
    cell: Cell,
    solutions: Cells,
    limit: &Limit,
    cache: &mut EngineCache,
) -> Option<Lesson> {
    let engine = cache.engine(before.rules());
    let trapless = engine.solve(&before.without_trap(), limit);
    let best = trapless.contenders();
    let other = (trapless.advised() - solutions).first().or((best - solutions).first());
    let alternative = other.and_then(|other| {
        let split = split(engine, &before, other, limit)?;
        Some(Alternative { cell: other, split, is_tied: best.contains(cell) })
    });
    Some(Lesson::new(
        before,
        cell,
        LessonKind::Odds(split(engine, &before, cell, limit)?, alternative),
    ))
}

pub(super) fn split(
    engine: &Engine,
    position: &Position,
    cell: Cell,
    limit: &Limit,
) -> Option<Split> {
    let scores = engine.prove_scores(&Analysis::blank(*position), cell.into(), limit);
    engine.split(position, cell, scores.score(cell)?, limit)
}
