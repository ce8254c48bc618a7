//! The effects that the controller asks the runtime to carry out, and the events that a front end
//! shows.

use std::time::Duration;

use super::refusal::Refusal;
use super::task::{Job, Lane};
use crate::app::friend::{Contact, Message, Status};
use crate::app::profile::Change;
use crate::app::series::Announcement;
use crate::game::board::Cell;

#[derive(Debug)]
pub(crate) enum Effect {
    Tell(Event),
    /// Stop the search that is running in this lane, and start the given job if there is one.
    Search(Lane, Option<Job>),
    Save(Box<Change>),
    /// Read the finished games from disk again.
    Load,
    Connect(Contact),
    /// Send a message to the friend. The number, from `News::Joined`, identifies the guest, so that
    /// a guest who joins later never gets the message.
    Send(u64, Message),
    /// Say goodbye, and wait up to this long for the sent messages to arrive.
    HangUp(Duration),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A game was started, resumed or retried for practice.
    Started,
    /// The game that is being resumed was finished in another window, and will not count again.
    AlreadyCounted,
    Moved(Announcement),
    Ended,
    Undone(Cell),
    Refused(Refusal),
    /// The suggestion is ready.
    Advised,
    /// The wins, draws and losses over all possible places of the hidden trap have been counted for
    /// every requested cell.
    Split,
    /// The sequence of moves that shows a forced win has been found.
    Explained,
    /// A review has opened, with no verdicts yet.
    Reviewing,
    /// The review has one more verdict.
    Judged,
    PuzzleSet,
    /// A correct move, or the reply to it, has been placed on the puzzle's board.
    PuzzleMoved(Cell),
    /// The move that was tried does not solve the puzzle, or the player has asked how it fails.
    Wrong,
    Hinted,
    /// The puzzle was solved or given up, and the explanation of its answer is ready.
    PuzzleEnded,
    /// The player is waiting for a puzzle, and the first search has found none.
    StillLooking,
    /// The saved data has been read again, because this window or another has changed it.
    Refreshed,
    /// The player is back at the menu.
    Left,
    /// Hosting or joining failed, for this reason.
    Unreachable(String),
    /// The friend has joined, or has acted after a long wait, so the front end should ring the
    /// bell.
    Attention,
    /// The host has an invitation to show.
    Invited,
    /// A friend has joined to start afresh, so the unfinished game is abandoned.
    Rejoined,
    /// The link to the friend was lost or restored, or the friend has gone.
    FriendStatus(Status),
    /// The friend has asked for a rematch.
    RematchOffered,
    /// The player has asked for a rematch, or chosen to wait until their last move reaches the
    /// friend.
    AwaitingFriend,
    /// The player wants to leave, but their last move has not reached the friend in time.
    Undelivered,
    /// Saving has started to fail. The string explains why.
    CannotSave(String),
    Notice(String),
}
