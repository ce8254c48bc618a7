//! The player's attempt at solving one puzzle.

use super::check::{MoveCheck, MoveVerdict};
use super::history::Pending;
use super::lesson::Failure;
use super::validate::{Goal, Puzzle};
use crate::game::board::{Cell, Cells, Move, MoveError};
use crate::game::record::Record;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) puzzle: Puzzle,
    /// The puzzle's starting moves, followed by the correct moves and the replies played so far.
    pub(crate) record: Record,
    /// The goal that remains in the current position.
    pub(crate) goal: Goal,
    /// The moves that achieve `goal`.
    solutions: Cells,
    /// The latest wrong move in this position.
    pub(crate) wrong: Option<WrongMove>,
    pub(crate) hint: Option<Hint>,
    /// Whether a wrong move was tried, or the answer shown.
    pub(crate) is_missed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongMove {
    pub(crate) cell: Cell,
    pub(crate) failure: Failure,
    /// Whether the player has asked how the move fails. The explanation often reveals the answer.
    pub(crate) is_explained: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Line(Cells),
    Spot(Cell),
}

impl Attempt {
    pub(crate) fn new(Pending { puzzle, is_missed }: Pending) -> Attempt {
        let Puzzle { record, goal, solutions, .. } = puzzle.clone();
        Attempt { puzzle, record, goal, solutions, wrong: None, hint: None, is_missed }
    }

    /// Returns the moves played since the start of the puzzle.
    pub(crate) fn played(&self) -> impl Iterator<Item = Cell> {
        self.record.moves().skip(self.puzzle.record.moves().len()).map(Move::cell)
    }

    /// Returns the search that checks a move. The sprung trap's cell is empty, so choosing it is a
    /// wrong answer and not an illegal move.
    pub(crate) fn check(&self, cell: Cell) -> Result<MoveCheck, MoveError> {
        let position = *self.record.position();
        if !position.empty().contains(cell) {
            position.after(Move::Marked(cell))?;
        }
        Ok(self.check_from_start(Some(cell)))
    }

    /// Returns the search for the answer, for a player who gives up. The explanation starts at the
    /// current position. If only the last move is left, which teaches nothing by itself, the
    /// explanation covers the whole puzzle.
    pub(crate) fn check_for_answer(&self) -> MoveCheck {
        let check = self.check_from_start(None);
        match self.goal {
            Goal::Win(1) => check,
            _ => MoveCheck { start: check.position, played: Vec::new(), ..check },
        }
    }

    fn check_from_start(&self, cell: Option<Cell>) -> MoveCheck {
        let [start, position] = [*self.puzzle.record.position(), *self.record.position()];
        let Attempt { goal, solutions, .. } = *self;
        let (puzzle, played) = (self.puzzle.clone(), self.played().collect());
        MoveCheck { puzzle, start, played, position, cell, goal, solutions }
    }

    /// Applies the verdict on `cell`, and tells whether the move was placed on the board.
    pub(crate) fn apply(&mut self, cell: Cell, verdict: &MoveVerdict) -> bool {
        self.wrong = None;
        match *verdict {
            MoveVerdict::Continues { wins, moves, .. } => {
                self.goal = Goal::Win(moves);
                self.solutions = wins;
                self.hint = None;
                self.place(cell)
            }
            MoveVerdict::Ends(_) => self.place(cell),
            MoveVerdict::Wrong(failure) => {
                self.wrong = Some(WrongMove { cell, failure, is_explained: false });
                false
            }
        }
    }

    pub(crate) fn place(&mut self, cell: Cell) -> bool {
        self.record.push(Move::Marked(cell)).is_ok()
    }

    /// Gives the next hint. The first hint is the fullest line through the answer that can still be
    /// completed, and the second is the answer itself.
    pub(crate) fn give_hint(&mut self) -> Option<Hint> {
        let position = self.record.position();
        let answer = self.solutions.first()?;
        let mover = position.mover();
        let side = position.marks(if self.goal == Goal::Defend { mover.other() } else { mover });
        let lines = position.rules().lines().filter(|line| line.contains(answer));
        let line = lines.max_by_key(|&line| {
            ((line - side - position.playable()).is_empty(), (line & side).len())
        });
        self.wrong = self.wrong.map(|wrong| WrongMove { is_explained: false, ..wrong });
        self.hint =
            Some(line.filter(|_| self.hint.is_none()).map_or(Hint::Spot(answer), Hint::Line));
        self.hint
    }
}
