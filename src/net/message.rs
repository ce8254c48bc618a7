//! The lines of the protocol. Nothing that is parsed from one keeps any of its text but a code.

use std::fmt;

use hex::FromHex;

use crate::board::Rules;
use crate::referee::toss::Token;
use crate::series::First;

pub(super) const VERSION: u32 = 1;

/// Tells one run of the guest's program from another.
pub(super) type Name = [u8; 16];

/// The first line in each direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Greeting {
    Join { code: String, name: Name, received: usize },
    Welcome { received: usize },
    Refuse(Refusal),
    OtherVersion(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    Code,
    Busy,
    /// The game to go on with is no more.
    Gone,
    Version,
}

/// The lines that are counted, and sent again after a cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Rules { rules: Rules, trap: bool, first: First },
    Move { spot: u8, commitment: Option<Token> },
    Toss(Token),
    Reveal(Token),
    Again,
    Bye(Bye),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bye {
    Quit,
    /// The program was ended by a signal.
    Closed,
    /// The other side broke the protocol.
    Fault,
}

const REFUSALS: [(&str, Refusal); 4] = [
    ("code", Refusal::Code),
    ("busy", Refusal::Busy),
    ("gone", Refusal::Gone),
    ("version", Refusal::Version),
];
const BYES: [(&str, Bye); 3] =
    [("quit", Bye::Quit), ("closed", Bye::Closed), ("fault", Bye::Fault)];
const TRAPS: [(&str, bool); 2] = [("no-trap", false), ("trap", true)];

fn named<T: Copy>(names: &[(&str, T)], word: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == word).map(|&(_, value)| value)
}

fn words(line: &[u8]) -> Vec<&str> {
    str::from_utf8(line).unwrap_or_default().split_ascii_whitespace().collect()
}

/// How many messages a `ping` says that the other side has received.
pub(super) fn ping(line: &[u8]) -> Option<usize> {
    if let ["ping", received] = words(line)[..] { received.parse().ok() } else { None }
}

impl Greeting {
    pub(super) fn parse(line: &[u8]) -> Option<Greeting> {
        let ["tictactoe", version, ref rest @ ..] = words(line)[..] else { return None };
        Some(match (version.parse().ok()?, rest) {
            (VERSION, &["join", code, name, received]) => Greeting::Join {
                code: code.into(),
                name: Name::from_hex(name).ok()?,
                received: received.parse().ok()?,
            },
            (VERSION, &["welcome", received]) => {
                Greeting::Welcome { received: received.parse().ok()? }
            }
            (VERSION, &["refuse", why]) => Greeting::Refuse(named(&REFUSALS, why)?),
            (VERSION, _) => return None,
            (other, _) => Greeting::OtherVersion(other),
        })
    }
}

impl Message {
    pub(super) fn parse(line: &[u8]) -> Option<Message> {
        let token = |word: &str| Token::from_hex(word).ok();
        Some(match words(line)[..] {
            ["rules", size, length, trap, first] => {
                let rules: Rules = Rules::new(size.parse().ok()?, length.parse().ok()?).ok()?;
                Message::Rules { rules, trap: named(&TRAPS, trap)?, first: First::named(first)? }
            }
            ["move", spot] => Message::Move { spot: spot.parse().ok()?, commitment: None },
            ["move", spot, hash] => {
                Message::Move { spot: spot.parse().ok()?, commitment: Some(token(hash)?) }
            }
            ["toss", secret] => Message::Toss(token(secret)?),
            ["reveal", secret] => Message::Reveal(token(secret)?),
            ["again"] => Message::Again,
            ["bye", why] => Message::Bye(named(&BYES, why)?),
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
            Greeting::Refuse(why) => {
                write!(f, "tictactoe {VERSION} refuse {}", REFUSALS[*why as usize].0)
            }
            Greeting::OtherVersion(version) => write!(f, "tictactoe {version}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Message::Rules { rules, trap, first } => {
                write!(
                    f,
                    "rules {} {} {} {}",
                    rules.size(),
                    rules.line(),
                    TRAPS[usize::from(trap)].0,
                    first.name()
                )
            }
            Message::Move { spot, commitment: None } => write!(f, "move {spot}"),
            Message::Move { spot, commitment: Some(hash) } => {
                write!(f, "move {spot} {}", hex::encode(hash))
            }
            Message::Toss(secret) => write!(f, "toss {}", hex::encode(secret)),
            Message::Reveal(secret) => write!(f, "reveal {}", hex::encode(secret)),
            Message::Again => write!(f, "again"),
            Message::Bye(why) => write!(f, "bye {}", BYES[why as usize].0),
        }
    }
}
