//! The animations that mark an event: a sprung trap shows, and the end of a game is drawn.

use std::time::{Duration, Instant};

use crate::board::Cell;

const TRAP_TIME: Duration = Duration::from_millis(700);
const ENDING_TIME: Duration = Duration::from_millis(400);
const FRAME_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    /// Without a trap, it is the end of a game.
    pub(super) trap: Option<Cell>,
    start: Instant,
    /// The time of the latest frame.
    now: Instant,
}

impl Animation {
    pub(super) fn new(trap: Option<Cell>, now: Instant) -> Animation {
        Animation { trap, start: now, now }
    }

    /// `None` once it is over.
    pub(super) fn at(self, now: Instant) -> Option<Animation> {
        let length = if self.trap.is_some() { TRAP_TIME } else { ENDING_TIME };
        (now < self.start + length).then_some(Animation { now, ..self })
    }

    pub(super) fn next_frame(self) -> Instant {
        if self.trap.is_some() { self.start + TRAP_TIME } else { self.now + FRAME_TIME }
    }

    /// How far the end of the game has been drawn, from 0 to 1.
    pub(super) fn ending(self) -> f32 {
        (self.now - self.start).div_duration_f32(ENDING_TIME).min(1.0)
    }
}
