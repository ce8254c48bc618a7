//! What the controller is given, and why it may refuse.

use super::departure::Destination;
use super::task::SearchResult;
use crate::board::{Cell, Cells};
use crate::net::{Contact, News};
use crate::puzzle::{Filter, Puzzle};
use crate::referee::UndoError;
use crate::series::{self, Presets, Settings};
use crate::store::{KeptGame, Saved};

#[derive(Debug)]
pub(crate) enum Input {
    Intent(Intent),
    /// What the job with this number found.
    Answer(u64, SearchResult),
    News(News),
    /// All that is saved, and how many of this launch's changes it includes.
    Loaded(Box<Saved>, u64),
    /// Something about the saved files that the player has to be told.
    Notice(String),
    /// The controller's deadline has come.
    Tick,
}

/// What the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    RememberMenu(Presets),
    Start(Settings),
    /// Continue the latest unfinished game.
    Resume,
    ResumeKept(KeptGame),
    /// Read the saved games afresh.
    Load,
    /// Host or join, with these settings unless the host says otherwise. If that fails, go there.
    Meet(Contact, Settings, Destination),
    /// Start on puzzles, with the first if it is made already. If none is found, go there.
    Puzzles(Filter, Option<Box<Puzzle>>, Destination),
    /// A cell that is chosen before its turn waits for it.
    Play(Cell),
    Undo,
    Suggest,
    /// Split the odds of these cells of a suggestion into wins, draws and losses.
    Split(Cells),
    /// Show the forced sequence behind a verdict.
    Why(Subject),
    /// Review the game that has just ended.
    Review,
    ReviewKept(KeptGame),
    /// Practise from just before the move with this index.
    Retry(usize),
    /// Close the sequence, or else the review or the suggestion.
    Dismiss,
    Restart,
    PlayAgain,
    /// End the pause before the computer's move.
    Hurry,
    /// Go back to the menu, which may need a question first.
    Leave,
    /// End the program, which may need a question first.
    Quit,
    /// Yes or no, to the question that leaving has raised.
    Reply(bool),
    /// End the program with no question.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The position on the board, and a cell of it if the player has pointed at one.
    Board(Option<Cell>),
    /// The move with this index, in a review or a finished game.
    Move(usize),
}

/// Why an intent changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It has no meaning at this point. No event reports this one.
    NotNow,
    NoGame,
    WithFriend,
    Move(series::AnswerError),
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
    NoPuzzle,
    TrapIsHidden,
    /// A review takes at most this many moves.
    TooLongToReview(usize),
    NothingToResume,
    /// This launch reads no saved games.
    NothingIsKept,
}
