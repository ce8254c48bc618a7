//! Checks a move in a puzzle, and finds what follows it. These searches always end, because they
//! repeat parts of the puzzle's proof, which finished within a limit.

use super::lesson::{self, Failure, Lesson, LessonKind, OwnMove};
use super::validate::{Goal, Puzzle, PuzzleSource, Validator};
use crate::ai::Limit;
use crate::ai::engine::{Engine, EngineCache};
use crate::app::coach::{REVIEW_POSITIONS, SequenceQuery};
use crate::game::board::{Cell, Cells, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveCheck {
    pub(super) puzzle: Puzzle,
    /// The position from which the answer is explained.
    pub(super) start: Position,
    /// The moves from `start` to `position`.
    pub(super) played: Vec<Cell>,
    pub(crate) position: Position,
    /// The move to check, or `None` if the player has given up.
    pub(crate) cell: Option<Cell>,
    pub(super) goal: Goal,
    pub(super) solutions: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveVerdict {
    /// The move is correct. `reply` is the longest defence, after which each of `wins` wins in
    /// `moves` moves.
    Continues {
        reply: Cell,
        wins: Cells,
        moves: u8,
    },
    Ends(Lesson),
    Wrong(Failure),
}

impl MoveCheck {
    pub(crate) fn answer(&self, limit: &Limit, cache: &mut EngineCache) -> Option<MoveVerdict> {
        let MoveCheck { position, goal, solutions, .. } = *self;
        let cell = self.cell.or(solutions.first())?;
        if !solutions.contains(cell) {
            let engine = cache.engine(position.rules());
            return failure(engine, &position, cell, goal, limit).map(MoveVerdict::Wrong);
        }
        let lesson = match goal {
            Goal::Win(moves) => {
                let engine = cache.engine(position.rules());
                if self.cell.is_some() && moves > 1 {
                    let (reply, wins) =
                        defence(engine, &position.after_choosing(cell), moves - 1, limit)?;
                    return Some(MoveVerdict::Continues { reply, wins, moves: moves - 1 });
                }
                let rest = play_out(engine, position, cell, moves, limit)?;
                lesson::of_win(self.start, &[&self.played[..], &rest].concat())
            }
            Goal::Defend => {
                // The threat is found by letting the player pass. A pass is sure to lose, because
                // some move in this puzzle loses and no move is worse than a pass.
                let passed = SequenceQuery { position: position.after_lost_turn(), cell: None };
                let threat =
                    self.blunder().is_none().then(|| passed.answer(limit, cache)).flatten();
                let kind = LessonKind::Defence { threat, is_only_move: !solutions.has_several() };
                Some(Lesson::new(position, cell, kind))
            }
            Goal::Odds => lesson::of_odds(position, cell, solutions, limit, cache),
        };
        lesson.map(|lesson| MoveVerdict::Ends(self.with_background(lesson, limit, cache)))
    }

    fn blunder(&self) -> Option<Cell> {
        if let PuzzleSource::OwnGame(blunder) = self.puzzle.source {
            Some(blunder.played)
        } else {
            None
        }
    }

    /// Adds to `lesson` how a sprung trap changes the answer, and the move that the player made if
    /// the puzzle is from their own game. Adds nothing unless `lesson` starts at the puzzle's first
    /// position.
    fn with_background(&self, lesson: Lesson, limit: &Limit, cache: &mut EngineCache) -> Lesson {
        let Puzzle { ref record, goal, solutions, .. } = self.puzzle;
        let position = *record.position();
        if lesson.before != position {
            return lesson;
        }
        let brief = &limit.for_coach(&position, REVIEW_POSITIONS);
        let engine = cache.engine(position.rules());
        let validator = Validator { engine, position: &position, limit: brief };
        let trap_effect = validator.trap_effect(goal, solutions);
        let own_move = self.blunder().and_then(|played| {
            let failure = failure(cache.engine(position.rules()), &position, played, goal, limit)?;
            let query = SequenceQuery { position, cell: Some(played) };
            let loss = (goal != Goal::Odds).then(|| query.answer(limit, cache)).flatten();
            let loss = loss.filter(|sequence| sequence.winner != position.mover());
            Some(OwnMove { played, failure, loss, solutions })
        });
        Lesson { own_move, trap_effect, ..lesson }
    }
}

/// Returns the longest defence in `after`, and the cells that then win within `moves` moves.
fn defence(engine: &Engine, after: &Position, moves: u8, limit: &Limit) -> Option<(Cell, Cells)> {
    let reply = engine.longest_defence(after, limit)?;
    let next = after.after_choosing(reply);
    let (_, wins) = engine.shortest_win(&next, 1..=moves, limit)?;
    Some((reply, wins))
}

/// Returns the moves of both sides, from `first` to the win.
fn play_out(
    engine: &Engine,
    mut position: Position,
    first: Cell,
    moves: u8,
    limit: &Limit,
) -> Option<Vec<Cell>> {
    let mut cells = vec![first];
    position = position.after_choosing(first);
    for left in (1..moves).rev() {
        if position.outcome().is_some() {
            break;
        }
        let (reply, wins) = defence(engine, &position, left, limit)?;
        let win = wins.first()?;
        cells.extend([reply, win]);
        position = position.after_choosing(reply).after_choosing(win);
    }
    Some(cells)
}

fn failure(
    engine: &Engine,
    position: &Position,
    cell: Cell,
    goal: Goal,
    limit: &Limit,
) -> Option<Failure> {
    let after = position.after_choosing(cell);
    Some(match goal {
        Goal::Odds => Failure::WorseOdds(lesson::split(engine, position, cell, limit)?),
        Goal::Defend => Failure::Loses,
        Goal::Win(moves) if moves == 1 || after.outcome().is_some() => Failure::NoLine,
        Goal::Win(moves) => {
            let holding = engine.moves_that_last(&after, moves - 1, limit)?;
            let brief = &limit.for_coach(&after, REVIEW_POSITIONS);
            let advised = engine.moves_to_play(&after, brief);
            Failure::Answered((holding & advised).first().or(holding.first())?)
        }
    })
}
