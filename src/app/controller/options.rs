//! The front end that is in use and its options, which set the computer's pace.

use std::time::Duration;

/// The pause before the computer's reply, long enough for the player to see their own mark first.
const REPLY_PAUSE: Duration = Duration::from_millis(300);
const WATCHING_PAUSE: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FrontEndOptions {
    pub(crate) front_end: FrontEnd,
    pub(crate) is_animated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    FullScreen,
    /// Line mode, with a person at the keyboard.
    Lines,
    /// Line mode, with its input from a pipe or a file.
    #[default]
    Script,
}

impl FrontEndOptions {
    pub(crate) fn is_attended(self) -> bool {
        self.front_end != FrontEnd::Script
    }

    /// Returns how long a computer waits before it moves. `is_watched` means that nobody at this
    /// keyboard is playing.
    pub(super) fn pause(self, is_watched: bool) -> Duration {
        match self.front_end {
            FrontEnd::FullScreen | FrontEnd::Lines if self.is_animated && is_watched => {
                WATCHING_PAUSE
            }
            FrontEnd::FullScreen if self.is_animated => REPLY_PAUSE,
            _ => Duration::ZERO,
        }
    }
}
