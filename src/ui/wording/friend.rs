//! The sentences about a game with a friend on another machine.

use super::game::{self, sentence};
use super::voice::Voice;
use crate::app::friend::{Invitation, Status};
use crate::app::series::Series;
use crate::game::board::Mark;

pub(crate) const ASK_FRIEND: &str = "Waiting for your friend. Ask them to type:";
pub(crate) const WANTS_AGAIN: &str = "Your friend would like to play again.";
pub(crate) const UNDELIVERED: &str = "Your last move has not reached your friend.";
/// A question for [`Voice::yes_or_no`], which follows [`UNDELIVERED`].
pub(crate) const OFFER_TO_WAIT: &str = "Wait until it has";
pub(crate) const REJOINED: &str =
    "Your friend left that game and has joined again. It is not counted.";

/// Returns the warning that the host is shown with an invitation.
pub(crate) fn caveat(invitation: &Invitation) -> &'static str {
    if invitation.is_loopback_only {
        "This machine has only its loopback address, so no other machine can join."
    } else {
        "The connection is not encrypted."
    }
}

pub(crate) fn waiting(voice: Voice) -> String {
    voice.trailing("Waiting for your friend")
}

pub(crate) fn status(status: &Status, voice: Voice) -> String {
    match status {
        Status::Waiting => voice.trailing("Connecting"),
        Status::Live => "The link is back.".into(),
        Status::Stalled => voice.trailing("The link is lost. Waiting to reconnect"),
        Status::Disconnected(reason) => sentence(reason),
    }
}

/// States the player's mark, the rules and who starts, since the guest did not choose them.
pub(crate) fn terms(series: &Series) -> String {
    let settings = series.settings();
    let ours = settings.seats.friend().map_or(Mark::X, Mark::other);
    format!("You are {ours}: {}. {} starts.", game::terms(settings), series.record().first())
}
