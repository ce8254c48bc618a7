//! The status of the connection to the friend.

use crate::game::board::MoveError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Nobody has joined yet, or the host has not answered.
    Waiting,
    Live,
    /// The link is cut or silent, and may come back.
    Stalled,
    Disconnected(DisconnectReason),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DisconnectReason {
    #[error("your friend has left")]
    Quit,
    #[error("your friend's program was closed")]
    Closed,
    #[error("the game is off: your friend's program {0}")]
    Fault(Violation),
    #[error("the game is off: your friend's program refused a message from this one")]
    Accused,
    #[error("{0}")]
    Unreachable(String),
}

/// The way in which the other side broke the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Violation {
    #[error("sent something that is no message, or is too long")]
    Garbled,
    #[error("sent an illegal move, spot {0}: {1}")]
    IllegalMove(u8, MoveError),
    #[error("sent a move without its commitment, or a commitment without a hidden trap")]
    Commitment,
    #[error("tried to change a move or get a second toss")]
    SecondToss,
    #[error("sent a reveal that does not match its commitment")]
    FalseReveal,
    #[error("sent a message out of turn")]
    OutOfTurn,
}

impl Status {
    /// Returns the reason for the disconnection, if it must make the program exit with a failure.
    pub(crate) fn failure(&self) -> Option<&DisconnectReason> {
        match self {
            Status::Disconnected(DisconnectReason::Quit | DisconnectReason::Closed) => None,
            Status::Disconnected(reason) => Some(reason),
            _ => None,
        }
    }
}
