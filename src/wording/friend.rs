//! What is said about a friend on another machine.

use super::sentence;
use crate::board::Mark;
use crate::net::{Session, Status};
use crate::series::Series;

pub(crate) const ASK_FRIEND: &str = "Waiting for your friend. Ask them to type:";
pub(crate) const NOT_ENCRYPTED: &str = "The connection is not encrypted.";
pub(crate) const CONNECTING: &str = "Connecting...";
pub(crate) const LEAVE: &str = "Leave this game (yes/no)?";
pub(crate) const WAITING: &str = "Waiting for your friend...";
pub(crate) const WANTS_AGAIN: &str = "Your friend would like to play again.";
pub(crate) const ABANDONED: &str =
    "Your friend left that game and has joined again. It is not counted.";
pub(crate) const NO_HELP: &str = "That is not offered in a game with a friend.";

pub(crate) fn status(session: &Session) -> String {
    match session.status() {
        Status::Waiting => CONNECTING.into(),
        Status::Live => "The link is back.".into(),
        Status::Stalled => "The link is lost. Waiting to reconnect...".into(),
        Status::Parted(parting) => sentence(&parting.to_string()),
    }
}

/// The rules, which the guest has not chosen.
pub(crate) fn terms(series: &Series) -> String {
    let (settings, first): (_, Mark) = (series.settings(), series.record().first());
    let theirs: Mark = settings.seats.friend().unwrap_or(Mark::O);
    let (size, line, trap) = (
        settings.rules.size(),
        super::line(settings.rules),
        if settings.trap { "a" } else { "no" },
    );
    format!("You are {}: {size} by {size}, {line}, {trap} trap. {first} starts.", theirs.other())
}
