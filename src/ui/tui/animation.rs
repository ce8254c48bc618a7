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

    /// `None` once it is over.
    pub(super) fn at(self, now: Instant) -> Option<Animation> {
        (now < self.start + LENGTH).then_some(Animation { now, ..self })
    }

    pub(super) fn next_frame(self) -> Instant {
        self.now + FRAME_TIME
    }

    /// How far the end of the game has been drawn, from 0 to 1.
    pub(super) fn progress(self) -> f32 {
        (self.now - self.start).div_duration_f32(LENGTH).min(1.0)
    }
}
