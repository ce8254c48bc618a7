//! The inputs that a series asks for, the answers that it accepts, and their results.

use crate::ai::Limit;
use crate::ai::engine::EngineCache;
use crate::ai::player::{ChosenBy, Opponent, Shortlist};
use crate::game::board::{Cell, Mark, Move, MoveError, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextInput {
    /// A person at this keyboard has to choose a cell.
    Choice(Mark),
    /// A computer has to search for its move.
    Search(MoveRequest),
    /// A friend on another machine has to send a move.
    Message,
    /// This cell has been chosen, and both programs in a network game now have to draw the trap's
    /// cell at random.
    Toss(Cell),
    /// The game is over.
    Nothing,
}

/// A request for a computer's move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveRequest {
    pub(crate) player: Opponent,
    pub(crate) position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Choice(Cell),
    Search(Option<Shortlist>),
    Message(Cell),
    /// The cell that the two programs drew at random for the trap.
    Toss(Cell),
}

/// The reason why a series rejected an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AnswerError {
    /// The series is not waiting for this kind of answer.
    #[error("it is not that player's turn")]
    Unasked,
    #[error("the computer found no move")]
    NoMove,
    #[error("{1}")]
    Illegal(Cell, MoveError),
}

/// How a game began, with the number of moves that were already on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameOrigin {
    Start,
    Resumed(usize),
    /// A retry of an earlier game. Its result is neither counted nor saved.
    Practice(usize),
}

impl GameOrigin {
    /// Returns the number of moves that were already on the board when play began.
    pub(super) fn moves(self) -> usize {
        match self {
            GameOrigin::Start => 0,
            GameOrigin::Resumed(moves) | GameOrigin::Practice(moves) => moves,
        }
    }
}

/// A move to report to the player, with who made it and how it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    pub(crate) chosen_by: ChosenBy,
}

impl MoveRequest {
    /// Runs the search for the computer's move.
    pub(crate) fn answer(self, limit: &Limit, cache: &mut EngineCache) -> Answer {
        Answer::Search(self.player.shortlist(&self.position, limit, cache))
    }
}
