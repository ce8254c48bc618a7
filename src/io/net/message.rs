//! Parses and formats the lines of the protocol. A parsed line keeps none of the peer's text,
//! except for the invitation code.

use std::fmt;

use hex::FromHex;
use strum::{Display, EnumString};

use crate::app::friend::Message;
use crate::game::board::Rules;
use crate::game::referee::toss::Token;

pub(super) const VERSION: u32 = 1;
pub(crate) const USUAL_PORT: u16 = 7373;

/// A random id that tells one run of the guest's program from another.
pub(super) type GuestId = [u8; 16];

/// The first line that each side sends on a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Greeting {
    Join { code: String, name: GuestId, received: usize },
    Welcome { received: usize },
    Refuse(Rejection),
    OtherVersion(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Rejection {
    Code,
    Busy,
    /// The host no longer has the game that the guest wants to go on with.
    Gone,
    Version,
}

fn words(line: &[u8]) -> Vec<&str> {
    str::from_utf8(line).unwrap_or_default().split_ascii_whitespace().collect()
}

/// Parses a `ping` line, and returns the number of messages that the other side has received.
pub(super) fn ping(line: &[u8]) -> Option<usize> {
    if let ["ping", received] = words(line)[..] { received.parse().ok() } else { None }
}

impl Greeting {
    pub(super) fn parse(line: &[u8]) -> Option<Greeting> {
        let ["tictactoe", version, ref rest @ ..] = words(line)[..] else { return None };
        Some(match (version.parse().ok()?, rest) {
            (VERSION, &["join", code, name, received]) => Greeting::Join {
                code: code.into(),
                name: GuestId::from_hex(name).ok()?,
                received: received.parse().ok()?,
            },
            (VERSION, &["welcome", received]) => {
                Greeting::Welcome { received: received.parse().ok()? }
            }
            (VERSION, &["refuse", why]) => Greeting::Refuse(why.parse().ok()?),
            (VERSION, _) => return None,
            (other, _) => Greeting::OtherVersion(other),
        })
    }
}

impl Message {
    pub(super) fn parse(line: &[u8]) -> Option<Message> {
        let token = |word: &str| Token::from_hex(word).ok();
        Some(match words(line)[..] {
            ["rules", size, length, trap @ ("trap" | "no-trap"), first] => {
                let rules = Rules::new(size.parse().ok()?, length.parse().ok()?).ok()?;
                Message::Rules { rules, trap: trap == "trap", first: first.parse().ok()? }
            }
            ["move", spot] => Message::Move { spot: spot.parse().ok()?, commitment: None },
            ["move", spot, hash] => {
                Message::Move { spot: spot.parse().ok()?, commitment: Some(token(hash)?) }
            }
            ["toss", secret] => Message::Toss(token(secret)?),
            ["reveal", secret] => Message::Reveal(token(secret)?),
            ["again"] => Message::Again,
            ["bye", why] => Message::Bye(why.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Greeting::Join { code, name, received } => {
                write!(f, "tictactoe {VERSION} join {code} {} {received}", hex::encode(name))
            }
            Greeting::Welcome { received } => write!(f, "tictactoe {VERSION} welcome {received}"),
            Greeting::Refuse(why) => write!(f, "tictactoe {VERSION} refuse {why}"),
            Greeting::OtherVersion(version) => write!(f, "tictactoe {version}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Message::Rules { rules, trap, first } => {
                let trap = if trap { "trap" } else { "no-trap" };
                write!(f, "rules {} {} {trap} {first}", rules.size(), rules.line())
            }
            Message::Move { spot, commitment: None } => write!(f, "move {spot}"),
            Message::Move { spot, commitment: Some(hash) } => {
                write!(f, "move {spot} {}", hex::encode(hash))
            }
            Message::Toss(secret) => write!(f, "toss {}", hex::encode(secret)),
            Message::Reveal(secret) => write!(f, "reveal {}", hex::encode(secret)),
            Message::Again => write!(f, "again"),
            Message::Bye(why) => write!(f, "bye {why}"),
        }
    }
}
