//! The animation that draws the end of a game.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_millis(400);
const FRAME_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    start: Instant,
    /// The time of the latest frame.
    now: Instant,
}

impl Animation {
    pub(super) fn new(now: Instant) -> Animation {
        Animation { start: now, now }
    }

    /// Returns the animation at this time, or `None` if it has ended by then.
    pub(super) fn at(self, now: Instant) -> Option<Animation> {
        (now < self.start + LENGTH).then_some(Animation { now, ..self })
    }

    pub(super) fn next_frame(self) -> Instant {
        self.now + FRAME_TIME
    }

    /// Returns how much of the animation has passed, from 0 to 1.
    pub(super) fn progress(self) -> f32 {
        (self.now - self.start).div_duration_f32(LENGTH).min(1.0)
    }
}
