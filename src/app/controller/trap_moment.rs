//! The moment after the trap has sprung, in which the full screen shows nothing else.

use std::time::{Duration, Instant};

use super::options::{FrontEnd, FrontEndOptions};
use crate::app::series::Announcement;
use crate::game::board::Move;

const LENGTH: Duration = Duration::from_millis(1500);

/// A key always ends it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrapMoment {
    /// The move that sprang the trap.
    pub(crate) fall: Announcement,
    /// The game waits until this time. Without animation it is `None`, and nothing waits.
    pub(super) ends: Option<Instant>,
}

impl TrapMoment {
    /// `None` unless the move sprang the trap on the full screen.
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
