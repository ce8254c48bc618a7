//! What the controller asks the runtime to do, and what it has a front end show.

use std::time::Duration;

use super::intent::Refusal;
use super::task::Job;
use crate::board::Cell;
use crate::net::{Contact, Message};
use crate::puzzle::MoveVerdict;
use crate::series::Announcement;
use crate::store::Change;

#[derive(Debug)]
pub(crate) enum Effect {
    Tell(Event),
    /// Stop the search that is running, and run this one if there is one.
    Search(Option<Job>),
    Save(Box<Change>),
    /// Read all that is saved afresh.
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
    /// This move does not solve the puzzle.
    Wrong(Cell, MoveVerdict),
    Hinted,
    Solved,
    /// The player is back at the menu.
    Left,
    /// Hosting or joining from the menu failed, for this reason.
    Unreachable(String),
    /// The friend has done something that a player who has looked away should hear of.
    Attention,
    /// The host has an invitation to show.
    Invited,
    /// A friend joined afresh, and left their last game unfinished.
    Rejoined,
    /// The link to the friend was lost or is back, or they have gone.
    FriendStatus,
    /// The friend has asked for a rematch.
    RematchOffered,
    /// We have asked for one, and the friend has not yet.
    RematchAwaited,
    /// Leaving has reached another step, because the friend lacks the last move.
    Undelivered,
    Notice(String),
}
