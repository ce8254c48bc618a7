//! The inputs that the controller handles, including the player's intents.

use super::task::SearchResult;
use crate::app::friend::{Contact, News};
use crate::app::profile::{GameLine, Saved, SavedGame};
use crate::app::puzzle::{Puzzle, PuzzleFilter};
use crate::app::series::{GameFilter, MenuChoice, Settings};
use crate::game::board::{Cell, Cells};

#[derive(Debug)]
pub(crate) enum Input {
    Intent(Intent),
    /// The result of the job with this number.
    SearchResult(u64, SearchResult),
    News(News),
    /// The new contents of the state file, after this window or another has written it.
    Refreshed(Box<Saved>),
    /// The finished games as read from disk, and how many of this process's changes had been
    /// applied to that list.
    Loaded(Vec<GameLine>, u64),
    /// A message about the saved files that must be shown to the player.
    Notice(String),
    /// A message that says why saving fails, or `None` once saving works again.
    SaveFailure(Option<String>),
    /// A wake-up, on which the controller does any timed work that is now due.
    Tick,
}

/// An action that the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    RememberMenu(MenuChoice),
    Start(Settings),
    /// Continue the latest unfinished game that passes the filter.
    Resume(GameFilter),
    ResumeKept(SavedGame),
    Delete(GameLine),
    /// Read the finished games from disk again.
    Load,
    /// Host or join a game. The host's settings override a guest's. The destination is where to go
    /// if the friend cannot be reached.
    Meet(Contact, Settings, Destination),
    /// Start a run of puzzles, with the given first puzzle if it has already been generated.
    Puzzles(PuzzleFilter, Option<Box<Puzzle>>),
    /// The window has room for boards up to this size.
    Fit(u8),
    /// Play this cell. A cell that is chosen before the player's turn is queued.
    Play(Cell),
    Undo,
    /// End a game that nobody can win, by marking the rest of the board.
    Fill,
    Suggest,
    /// For a move at each of these cells, count the wins, draws and losses over all possible places
    /// of the hidden trap.
    Split(Cells),
    /// Show the forced win in the current position, starting at this cell if the player chose one.
    Why(Option<Cell>),
    /// Show the forced win that explains the move with this index, in a review or a finished game.
    WhyMove(usize),
    /// Give a hint for the puzzle. The second hint is the answer.
    Hint,
    GiveUp,
    NextPuzzle,
    /// Review the game that has just ended.
    Review,
    ReviewKept(SavedGame),
    /// Start a practice game from the position just before the move with this index.
    Retry(usize),
    /// Close the display of a forced win if it is open, and otherwise the review or the suggestion.
    Dismiss,
    Restart,
    PlayAgain,
    /// Stop showing a sprung trap, and skip the pause before the computer's move.
    Hurry,
    /// Leave for this destination. The player may be asked to confirm first.
    Leave(Destination),
    LeaveAtOnce(Destination),
    /// Answer the question that was asked when the player tried to leave.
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

    /// Tells whether this intent helps the player, which would be unfair in a game with a friend.
    pub(super) fn is_aid(&self) -> bool {
        use Intent::{Restart, Retry, Suggest, Undo, Why};
        matches!(self, Undo | Suggest | Why(_) | Retry(_) | Restart)
    }
}
