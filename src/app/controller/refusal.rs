//! Why an intent changed nothing.

use crate::app::series::AnswerError;
use crate::game::referee::UndoError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It has no meaning at this point. No event reports this one.
    NotNow,
    NoGame,
    WithFriend,
    /// A move was chosen while the friend is to move next.
    OutOfTurn,
    Move(AnswerError),
    Undo(UndoError),
    SuggestionAfterTheEnd,
    ReviewBeforeTheEnd,
    RetryBeforeTheEnd,
    /// The game has only this many moves to retry.
    NoSuchMove(usize),
    /// It has only this many to explain.
    NoMoveToExplain(usize),
    NothingIsForced,
    InPuzzle,
    OnlyInPuzzle,
    PuzzleIsOver,
    /// Asked why, in a puzzle that has no forced win and no wrong move yet.
    NothingTried,
    /// The same of a lesson that rests on no forced win.
    NothingToShow,
    TrapIsHidden,
    /// A review takes at most this many moves.
    TooLongToReview(usize),
    /// The game to delete is no longer as it was listed.
    GameHasChanged,
    NothingToResume,
    /// There are unfinished games, but the flags ask for another kind.
    NothingFits,
    /// This launch reads no saved games.
    NothingIsKept,
}

pub(super) fn require(is_met: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_met { Ok(()) } else { Err(refusal) }
}
