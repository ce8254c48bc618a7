//! The reasons why the controller refuses an intent.

use crate::app::series::AnswerError;
use crate::game::referee::UndoError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The intent has no meaning in the current state. This refusal is not reported to the player.
    NotNow,
    NoGame,
    WithFriend,
    /// A move was chosen during the friend's turn.
    OutOfTurn,
    Move(AnswerError),
    Undo(UndoError),
    SuggestionAfterTheEnd,
    ReviewBeforeTheEnd,
    RetryBeforeTheEnd,
    /// The move to retry does not exist, because the game has only this many moves.
    NoSuchMove(usize),
    /// The move to explain does not exist, because the game has only this many moves.
    NoMoveToExplain(usize),
    NothingIsForced,
    InPuzzle,
    OnlyInPuzzle,
    PuzzleIsOver,
    /// The player asked for an explanation before trying a wrong move, in a puzzle that has no
    /// forced win to show.
    NothingTried,
    /// The player asked for an explanation after a puzzle ended, but there is no forced win to
    /// show.
    NothingToShow,
    TrapIsHidden,
    /// The game has more than this many moves, which is the limit for a review.
    TooLongToReview(usize),
    /// The game to delete has changed since it was listed.
    GameHasChanged,
    NothingToResume,
    /// There are unfinished games, but none matches the command-line flags.
    NothingFits,
    /// Saving is turned off, so no saved games have been read.
    NothingIsKept,
}

pub(super) fn require(is_met: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_met { Ok(()) } else { Err(refusal) }
}
