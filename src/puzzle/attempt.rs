//! A puzzle as it is being solved.

use super::validate::{Goal, Puzzle};
use crate::board::{Cell, Cells, Move, MoveError, Position};
use crate::engine::EngineCache;
use crate::record::Record;
use crate::solver::{self, Budget, Limit};

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) puzzle: Puzzle,
    /// The puzzle's position, with the right moves and the defences since.
    pub(crate) record: Record,
    /// What is left to do, and the moves that do it.
    pub(crate) goal: Goal,
    solutions: Cells,
    /// The latest wrong move in this position.
    pub(crate) wrong: Option<Cell>,
    pub(crate) hint: Option<Hint>,
    /// Whether a wrong move was tried, or the answer shown.
    pub(crate) is_missed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Line(Cells),
    Spot(Cell),
}

/// The search for what follows the player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveCheck {
    pub(crate) position: Position,
    pub(crate) cell: Cell,
    goal: Goal,
    is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveVerdict {
    /// The longest defence, and the moves that then win in this many.
    Continues {
        reply: Cell,
        wins: Cells,
        moves: u8,
    },
    Solved,
    /// The move is wrong, because of this reply. There is none if it ends the game.
    Refuted(Option<Cell>),
    /// The move is wrong, and has this score against the best.
    WorseOdds {
        score: i32,
        best: i32,
    },
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle) -> Attempt {
        let Puzzle { record, goal, solutions, .. } = puzzle.clone();
        Attempt { puzzle, record, goal, solutions, wrong: None, hint: None, is_missed: false }
    }

    /// The sprung trap is an empty cell, and so a wrong answer and not an illegal one.
    pub(crate) fn check(&self, cell: Cell) -> Result<MoveCheck, MoveError> {
        let position = *self.record.position();
        if !position.empty().contains(cell) {
            position.after(Move::Marked(cell))?;
        }
        Ok(MoveCheck { position, cell, goal: self.goal, is_right: self.solutions.contains(cell) })
    }

    /// Tells whether the move has reached the board.
    pub(crate) fn apply(&mut self, cell: Cell, verdict: MoveVerdict) -> bool {
        self.wrong = None;
        match verdict {
            MoveVerdict::Continues { wins, moves, .. } => {
                self.goal = Goal::Win(moves);
                self.solutions = wins;
                self.hint = None;
                self.place(cell)
            }
            // The best odds can still spring the trap, which would look like a wrong answer.
            MoveVerdict::Solved => self.goal != Goal::Odds && self.place(cell),
            MoveVerdict::Refuted(_) | MoveVerdict::WorseOdds { .. } => {
                self.wrong = Some(cell);
                false
            }
        }
    }

    pub(crate) fn place(&mut self, cell: Cell) -> bool {
        self.record.push(Move::Marked(cell)).is_ok()
    }

    /// First the fullest live line through the answer, and then the answer.
    pub(crate) fn give_hint(&mut self) -> Option<Hint> {
        let position = self.record.position();
        let answer = self.solutions.first()?;
        let mover = position.mover();
        let side = position.marks(if self.goal == Goal::Defend { mover.other() } else { mover });
        let lines = position.rules().lines().filter(|line| line.contains(answer));
        let line = lines.max_by_key(|&line| {
            ((line - side - position.playable()).is_empty(), (line & side).len())
        });
        self.hint =
            Some(line.filter(|_| self.hint.is_none()).map_or(Hint::Spot(answer), Hint::Line));
        self.hint
    }
}

impl MoveCheck {
    /// The puzzle was proven within a limit, so these searches, which are parts of that proof, end.
    pub(crate) fn answer(self, limit: &Limit, cache: &mut EngineCache) -> Option<MoveVerdict> {
        let MoveCheck { position, cell, goal, is_right } = self;
        let engine = cache.engine(position.rules());
        let after = position.after_choosing(cell);
        Some(match goal {
            Goal::Win(moves @ 2..) if is_right => {
                let reply = engine.longest_defence(&after, limit)?;
                let next = after.after(Move::Marked(reply)).ok()?;
                let wins = engine.solver.winning(&next, next.playable(), moves - 1, limit).ok()?;
                MoveVerdict::Continues { reply, wins, moves: moves - 1 }
            }
            _ if is_right => MoveVerdict::Solved,
            Goal::Odds => {
                let scores = engine.analyse(&position, solver::ProofGoal::EveryScore, limit);
                MoveVerdict::WorseOdds { score: scores.score(cell)?, best: scores.top()? }
            }
            _ if after.outcome().is_some() => MoveVerdict::Refuted(None),
            Goal::Win(moves) => {
                let too_slow = Budget::Moves(i32::from(moves) - 1);
                let holding = after.playable()
                    - engine.solver.losing(&after, after.playable(), too_slow, limit).ok()?;
                let advised = engine
                    .analyse(
                        &after,
                        solver::ProofGoal::AnyWin,
                        &limit.within(Limit::for_review(&after)),
                    )
                    .advised();
                MoveVerdict::Refuted((holding & advised).first().or(holding.first()))
            }
            Goal::Defend => {
                let time = &limit.within(Limit::for_play(&after));
                MoveVerdict::Refuted(
                    engine.analyse(&after, solver::ProofGoal::AnyWin, time).advised().first(),
                )
            }
        })
    }
}
