//! The steps between asking to leave and leaving.

use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Menu,
    Shell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    /// The question whether to leave a game in play.
    Asking,
    /// The last move is on its way to the friend. If it has not arrived by then, the player is told.
    Delivering(Instant),
    /// The question whether to wait for it to arrive.
    OfferingToWait,
    /// The player chose to wait.
    Waiting,
}
