//! What a series asks for, what it can be answered, and what comes of that.

use crate::ai::Limit;
use crate::ai::engine::EngineCache;
use crate::ai::player::{ChosenBy, Opponent, Shortlist};
use crate::game::board::{Cell, Mark, Move, MoveError, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextInput {
    /// A person here has to choose a cell.
    Choice(Mark),
    /// A computer has to think.
    Search(MoveRequest),
    /// A friend elsewhere has to choose a cell.
    Message,
    /// This cell has been chosen, and both programs have to toss for the trap.
    Toss(Cell),
    /// The game is over.
    Nothing,
}

/// A computer's turn.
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
    /// Where the toss put the trap.
    Toss(Cell),
}

/// Why an answer changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AnswerError {
    /// It is not what the series needs now.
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
    /// A retry, which is in no tally and no record.
    Practice(usize),
}

impl GameOrigin {
    /// How many moves were on the board when the game was started or taken up.
    pub(super) fn moves(self) -> usize {
        match self {
            GameOrigin::Start => 0,
            GameOrigin::Resumed(moves) | GameOrigin::Practice(moves) => moves,
        }
    }
}

/// A move, as it is announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    pub(crate) chosen_by: ChosenBy,
}

impl MoveRequest {
    /// Runs the search.
    pub(crate) fn answer(self, limit: &Limit, cache: &mut EngineCache) -> Answer {
        Answer::Search(self.player.shortlist(&self.position, limit, cache))
    }
}
