//! What the controller asks the runtime to do, and what it has a front end show.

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
    /// Stop the search that is running in this lane, and run this one if there is one.
    Search(Lane, Option<Job>),
    Save(Box<Change>),
    /// Read the finished games afresh.
    Load,
    Connect(Contact),
    /// A message, with the number of the guest that it is for. A later guest never gets it.
    Send(u64, Message),
    /// Say goodbye, and wait up to this long for all that was sent to arrive.
    HangUp(Duration),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A game was started, resumed or taken up for practice.
    Started,
    /// The game that is being resumed was finished in another window, and will not count again.
    AlreadyCounted,
    Moved(Announcement),
    Ended,
    Undone(Cell),
    Refused(Refusal),
    /// The suggestion is ready.
    Advised,
    /// Every split that was asked for is ready.
    Split,
    /// The forced sequence is ready.
    Explained,
    /// A review has opened, with no verdicts yet.
    Reviewing,
    /// The review has one more verdict.
    Judged,
    PuzzleSet,
    /// A right move, or the defence to it, is on the puzzle's board.
    PuzzleMoved(Cell),
    /// The move that was tried does not solve the puzzle, or the player has asked how it fails.
    Wrong,
    Hinted,
    /// The puzzle was solved or given up, and its lesson is ready.
    PuzzleEnded,
    /// The player is waiting for a puzzle, and the first search for it has come to nothing.
    StillLooking,
    /// What is saved has been read again, because this window or another has changed it.
    Refreshed,
    /// The player is back at the menu.
    Left,
    /// Hosting or joining failed, for this reason.
    Unreachable(String),
    /// The friend has done something that a player who has looked away should hear of.
    Attention,
    /// The host has an invitation to show.
    Invited,
    /// A friend joined afresh, and left their last game unfinished.
    Rejoined,
    /// The link to the friend was lost or is back, or they have gone.
    FriendStatus(Status),
    /// The friend has asked for a rematch.
    RematchOffered,
    /// The player has asked for a rematch, or chosen to wait for their last move to arrive.
    AwaitingFriend,
    /// The player wants to leave, and their last move is overdue.
    Undelivered,
    /// Saving has started to fail, as this sentence says.
    CannotSave(String),
    Notice(String),
}
