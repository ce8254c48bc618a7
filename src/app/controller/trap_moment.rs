//! The brief display with which the full-screen interface announces that the trap has sprung.

use std::time::{Duration, Instant};

use super::options::{FrontEnd, FrontEndOptions};
use crate::app::series::Announcement;
use crate::game::board::Move;

const LENGTH: Duration = Duration::from_millis(1500);

/// The display of a trap that has just sprung. Any key press ends it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrapMoment {
    /// The move that sprang the trap.
    pub(crate) fall: Announcement,
    /// The time until which the game waits. Without animation this is `None`, and the game does not
    /// wait.
    pub(super) ends: Option<Instant>,
}

impl TrapMoment {
    /// Starts the display, if the move sprang the trap and the full-screen interface is in use.
    pub(super) fn after(
        moved: Announcement,
        options: FrontEndOptions,
        now: Instant,
    ) -> Option<TrapMoment> {
        let is_shown =
            matches!(moved.played, Move::Sprang(_)) && options.front_end == FrontEnd::FullScreen;
        is_shown
            .then(|| TrapMoment { fall: moved, ends: options.is_animated.then(|| now + LENGTH) })
    }

    pub(crate) fn holds_up_game(self) -> bool {
        self.ends.is_some()
    }
}
