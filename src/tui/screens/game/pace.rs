//! The pauses that make a game easy to follow.

use std::time::{Duration, Instant};

use crate::board::{Cell, Move};
use crate::series::{Need, WATCHING_PACE};
use crate::tui::screens::Shared;

/// Long enough to see your own mark before the computer's.
const REPLY_PAUSE: Duration = Duration::from_millis(300);
const FLASH: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub(in crate::tui) struct Pace {
    pause_ends: Option<Instant>,
    /// The trap as it is being sprung, and until when it shows.
    flash: Option<(Cell, Instant)>,
}

impl Pace {
    /// When something is next due to happen by itself.
    pub(in crate::tui) fn deadline(&self) -> Option<Instant> {
        self.pause_ends.into_iter().chain(self.flash.map(|(_, ends)| ends)).min()
    }

    pub(in crate::tui) fn hurry(&mut self) {
        *self = Pace::default();
    }

    pub(super) fn flashing_trap(&self) -> Option<Cell> {
        self.flash.map(|(cell, _)| cell)
    }

    /// Ends what is due, and tells whether a computer may move.
    pub(super) fn advance(&mut self, now: Instant) -> bool {
        self.pause_ends.take_if(|ends| *ends <= now);
        self.flash.take_if(|(_, ends)| *ends <= now);
        self.pause_ends.is_none()
    }

    pub(in crate::tui) fn show(&mut self, played: Move, shared: &Shared) {
        if shared.animate
            && let Move::Sprang(cell) = played
        {
            self.flash = Some((cell, shared.now + FLASH));
        }
    }

    pub(super) fn pause_for_computer(&mut self, shared: &Shared) {
        let is_watched: bool = shared.series.settings().seats.people() == 0;
        let pause: Duration = if is_watched { WATCHING_PACE } else { REPLY_PAUSE };
        let is_wanted: bool = shared.animate && matches!(shared.series.need(), Need::Search(_));
        self.pause_ends = is_wanted.then(|| shared.now + pause);
    }
}
