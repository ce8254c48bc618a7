//! What two programs say to each other, and what a program learns about its link.

use strum::{Display, EnumString};

use crate::app::series::First;
use crate::game::board::Rules;
use crate::game::referee::toss::Token;

/// The link counts these, and sends them again after a cut.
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
    /// The host is taking calls.
    Listening(Invitation),
    /// A friend is there for a new series. The number tells this visit from earlier ones.
    Joined(u64),
    Said(Message),
    /// A line was no message, or too long.
    Garbled,
    /// The other side has received this many of our messages.
    Confirmed(usize),
    Lost,
    Restored,
    /// The host cannot listen or cannot be reached, and why.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    /// What the friend has to type.
    pub(crate) command: String,
    /// Whether the machine has no address that another could reach.
    pub(crate) is_loopback_only: bool,
}
