//! Decides whether a position makes a puzzle. A position is rejected unless its answer is proven.

use std::ops::RangeInclusive;

use super::key::PuzzleKey;
use crate::ai::engine::Engine;
use crate::ai::score::WIN;
use crate::ai::{Analysis, Limit};
use crate::game::board::{Cell, Cells, Mark, Position, Trap, symmetry};
use crate::game::record::Record;

/// The maximum length of a win puzzle, counted in the player's own moves.
pub(super) const LONGEST_WIN: u8 = 7;
pub(super) const MOST_SOLUTIONS: u32 = 4;
/// With more playable cells than this, a draw takes too long to prove.
const MOST_CELLS_FOR_DRAW: u32 = 40;
/// With more empty cells than this, a move's odds take too long to prove.
const MOST_CELLS_FOR_ODDS: u32 = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) record: Record,
    pub(crate) goal: Goal,
    /// Every right first move.
    pub(crate) solutions: Cells,
    pub(crate) source: PuzzleSource,
}

impl Puzzle {
    /// Returns the mark that the player plays.
    pub(crate) fn your_mark(&self) -> Mark {
        self.record.position().mover()
    }

    pub(crate) fn key(&self) -> PuzzleKey {
        PuzzleKey::of(self.record.position())
    }

    /// Tells whether the puzzle is saved while unfinished, and its result recorded. Neither happens
    /// for a puzzle chosen by command-line flags.
    pub(crate) fn is_kept(&self) -> bool {
        self.source != PuzzleSource::Flags
    }
}

/// The origin of a puzzle. Only a `Level` puzzle, which was chosen for the player's level, can move
/// that level up or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleSource {
    Level(usize),
    OwnGame(Blunder),
    Flags,
}

/// The player's own mistake that a puzzle was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blunder {
    pub(crate) game_id: u64,
    pub(crate) played: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The player must win in this many of their own moves.
    Win(u8),
    Defend,
    Odds,
}

impl Goal {
    pub(crate) fn win_in(moves: u8) -> Option<Goal> {
        (1..=LONGEST_WIN).contains(&moves).then_some(Goal::Win(moves))
    }
}

pub(super) struct Validator<'a> {
    pub(super) engine: &'a Engine,
    pub(super) position: &'a Position,
    pub(super) limit: &'a Limit,
}

impl Validator<'_> {
    /// Returns the only correct move and its symmetric equivalents, if the position is a puzzle
    /// with this goal. To save time, a defence is rejected if more than `most_unrefuted` moves
    /// survive a short search.
    pub(super) fn solutions(&self, goal: Goal, most_unrefuted: u32) -> Option<Cells> {
        if self.position.wins_or_blocks(self.position.playable()).is_some() {
            return None;
        }
        let cells = match goal {
            Goal::Win(moves) => self.shortest_win(moves..=moves).map(|(_, cells)| cells),
            Goal::Defend if self.position.playable().len() > MOST_CELLS_FOR_DRAW => None,
            Goal::Defend => self.engine.saving_moves(self.position, most_unrefuted, self.limit),
            Goal::Odds => self.best_odds(),
        }?;
        let is_one_move = symmetry::alike(self.position, cells.first()?.into()) == cells;
        (is_one_move && cells.len() <= MOST_SOLUTIONS).then_some(cells)
    }

    /// Tells whether the trap does more than break a tie: without the trap, no solution is a best
    /// move.
    pub(super) fn trap_changes_best_move(&self, solutions: Cells) -> bool {
        (self.scores(&self.position.without_trap()).contenders() & solutions).is_empty()
    }

    /// Tells whether the other side's shortest win would take exactly `moves` moves, if the mover
    /// passed.
    pub(super) fn has_threat_in(&self, moves: u8) -> bool {
        let passed = Validator { position: &self.position.after_lost_turn(), ..*self };
        passed.shortest_win(1..=moves).is_some_and(|(least, _)| least == moves)
    }

    /// Tells whether the best-looking move is a solution.
    pub(super) fn is_obvious(&self, solutions: Cells) -> bool {
        self.engine.most_natural_move(self.position).is_some_and(|cell| solutions.contains(cell))
    }

    /// Returns the goal that the mover could have reached and the moves that reach it, if `played`
    /// is proven to be a blunder.
    pub(super) fn better_than(&self, played: Cell) -> Option<(Goal, Cells)> {
        let scores = self.scores(self.position);
        let top = scores.top().filter(|_| scores.is_best_score_proven())?;
        if 2 * (top - scores.score(played)?) <= scores.out_of() {
            None
        } else if top == WIN && !scores.gives_odds() {
            self.shortest_win(1..=LONGEST_WIN).map(|(moves, cells)| (Goal::Win(moves), cells))
        } else {
            let goal = if scores.gives_odds() { Goal::Odds } else { Goal::Defend };
            scores.is_exact().then(|| (goal, scores.contenders()))
        }
    }

    pub(super) fn shortest_win(&self, lengths: RangeInclusive<u8>) -> Option<(u8, Cells)> {
        self.engine.shortest_win(self.position, lengths, self.limit)
    }

    /// Returns the moves with the best odds, but only if the set of best moves would be different
    /// without the trap.
    fn best_odds(&self) -> Option<Cells> {
        if self.position.trap() != Trap::Hidden || self.position.empty().len() > MOST_CELLS_FOR_ODDS
        {
            return None;
        }
        let [with, without] =
            [*self.position, self.position.without_trap()].map(|it| self.scores(&it));
        let is_changed = with.contenders() != without.contenders();
        (with.is_exact() && without.is_exact() && is_changed).then(|| with.contenders())
    }

    fn scores(&self, position: &Position) -> Analysis {
        let blank = &Analysis::blank(*position);
        self.engine.prove_scores(blank, position.empty(), self.limit)
    }
}
