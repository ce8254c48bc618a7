//! How a network game with a friend differs from one front end to another.

use crate::app::controller::options::FrontEnd;
use crate::app::friend::DisconnectReason;

#[derive(Clone, Copy)]
pub(super) struct MeetingRules {
    pub(super) early_move: EarlyMove,
    pub(super) after_disconnect: AfterDisconnect,
    pub(super) new_invitation: NewInvitation,
    pub(super) undelivered_move: UndeliveredMove,
}

/// What happens to a move that is chosen during the friend's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EarlyMove {
    /// The move is refused, because a queued move could not be taken back.
    Refused,
    /// The move is queued. Line mode reads ahead, so that a script can play.
    Queued,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterDisconnect {
    ShowWhatHappened,
    /// The program exits, unless a finished game is still on show or the host can wait for a new
    /// guest. A protocol error always makes it exit.
    End,
}

/// The cases in which a host waits for a new guest after the friend has gone.
#[derive(Clone, Copy)]
pub(super) enum NewInvitation {
    Always,
    OnlyIfCutOff,
}

/// What happens if the player leaves a finished game before its last move has reached the friend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UndeliveredMove {
    AskThePlayer,
    WaitForIt,
}

impl MeetingRules {
    pub(super) fn of(front_end: FrontEnd) -> MeetingRules {
        let full_screen = MeetingRules {
            early_move: EarlyMove::Refused,
            after_disconnect: AfterDisconnect::ShowWhatHappened,
            new_invitation: NewInvitation::Always,
            undelivered_move: UndeliveredMove::AskThePlayer,
        };
        let lines = MeetingRules {
            early_move: EarlyMove::Queued,
            after_disconnect: AfterDisconnect::End,
            ..full_screen
        };
        match front_end {
            FrontEnd::FullScreen => full_screen,
            FrontEnd::Lines => lines,
            FrontEnd::Script => MeetingRules {
                new_invitation: NewInvitation::OnlyIfCutOff,
                undelivered_move: UndeliveredMove::WaitForIt,
                ..lines
            },
        }
    }
}

impl NewInvitation {
    pub(super) fn follows(self, reason: &DisconnectReason) -> bool {
        matches!(self, NewInvitation::Always) || *reason == DisconnectReason::Closed
    }
}
