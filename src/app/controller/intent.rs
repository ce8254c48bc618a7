//! What the controller is given.

use super::task::SearchResult;
use crate::app::friend::{Contact, News};
use crate::app::profile::{GameLine, KeptGame, Saved};
use crate::app::puzzle::{Puzzle, PuzzleFilter};
use crate::app::series::{GameFilter, MenuChoice, Settings};
use crate::game::board::{Cell, Cells};

#[derive(Debug)]
pub(crate) enum Input {
    Intent(Intent),
    /// What the job with this number found.
    SearchResult(u64, SearchResult),
    News(News),
    /// The state file, which this window or another has written.
    Refreshed(Box<Saved>),
    /// The finished games, and how many of this launch's changes they include.
    Loaded(Vec<GameLine>, u64),
    /// Something about the saved files that the player has to be told.
    Notice(String),
    /// The sentence that says why saving fails, or `None` once all is saved again.
    SaveFailure(Option<String>),
    /// The controller's deadline may have come.
    Tick,
}

/// What the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    RememberMenu(MenuChoice),
    Start(Settings),
    /// Continue the latest unfinished game that passes the filter.
    Resume(GameFilter),
    ResumeKept(KeptGame),
    Delete(GameLine),
    /// Read the finished games afresh.
    Load,
    /// Host or join, with these settings unless the host says otherwise. The destination is for
    /// when the friend cannot be reached.
    Meet(Contact, Settings, Destination),
    /// Start on puzzles, with the first if it is made already.
    Puzzles(PuzzleFilter, Option<Box<Puzzle>>),
    /// The window has room for boards up to this size.
    Fit(u8),
    /// A cell that is chosen before its turn waits for it.
    Play(Cell),
    Undo,
    /// End a game that nobody can win, by marking the rest of the board.
    Fill,
    Suggest,
    /// Split the odds of these cells of a suggestion into wins, draws and losses.
    Split(Cells),
    /// Show the forced win on the board, through this cell if the player has pointed at one.
    Why(Option<Cell>),
    /// Show the forced win behind the move with this index, in a review or a finished game.
    WhyMove(usize),
    /// Point toward the answer to the puzzle, and the second time give it.
    Hint,
    GiveUp,
    NextPuzzle,
    /// Review the game that has just ended.
    Review,
    ReviewKept(KeptGame),
    /// Practise from just before the move with this index.
    Retry(usize),
    /// Close the sequence, or else the review or the suggestion.
    Dismiss,
    Restart,
    PlayAgain,
    /// End the trap's moment, and the pause before the computer's move.
    Hurry,
    /// Leaving may need a question first.
    Leave(Destination),
    LeaveAtOnce(Destination),
    /// The answer to the question that leaving has raised.
    YesOrNo(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Menu,
    Shell,
}

impl Intent {
    pub(crate) const TO_MENU: Intent = Intent::Leave(Destination::Menu);
    pub(crate) const QUIT: Intent = Intent::Leave(Destination::Shell);

    pub(crate) fn resume_latest() -> Intent {
        Intent::Resume(GameFilter::default())
    }

    /// Whether it helps a player, which would be unfair to a friend.
    pub(super) fn is_aid(&self) -> bool {
        use Intent::{Restart, Retry, Suggest, Undo, Why};
        matches!(self, Undo | Suggest | Why(_) | Retry(_) | Restart)
    }
}
