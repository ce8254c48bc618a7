//! The messages that two programs exchange, and the news that a program gets about its connection.

use strum::{Display, EnumString};

use crate::app::series::First;
use crate::game::board::Rules;
use crate::game::referee::toss::Token;

/// A message to the friend's program. The link counts messages, and resends lost ones after it
/// reconnects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Rules { rules: Rules, trap: bool, first: First },
    Move { spot: u8, commitment: Option<Token> },
    Toss(Token),
    Reveal(Token),
    Again,
    Bye(Bye),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Bye {
    Quit,
    /// The program was ended by a signal.
    Closed,
    /// The other side broke the protocol.
    Fault,
}

impl Message {
    pub(crate) fn is_part_of_move(self) -> bool {
        matches!(self, Message::Move { .. } | Message::Toss(_) | Message::Reveal(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The host is listening for a guest.
    Listening(Invitation),
    /// A guest has joined for a new series of games. The number goes up with each new guest, and
    /// stays the same when a guest reconnects.
    Joined(u64),
    Said(Message),
    /// A received line was not a valid message, or was too long.
    Garbled,
    /// The other side has received this many of our messages.
    Confirmed(usize),
    Lost,
    Restored,
    /// Listening or connecting failed, for this reason.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    /// The command that the friend has to type in order to join.
    pub(crate) command: String,
    /// Whether this machine has no address that another machine could reach.
    pub(crate) is_loopback_only: bool,
}
