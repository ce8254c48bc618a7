//! What outlives a screen.

use std::time::Instant;

use super::{Round, Screen};
use crate::board::Rules;
use crate::series::{Series, Settings};

#[derive(Debug)]
pub(in crate::tui) struct Shared {
    pub(in crate::tui) series: Series,
    /// The settings for the next game, as the menu shows them.
    pub(in crate::tui) chosen: Settings,
    /// The board that the menu opened on. Its size keeps its line, and the others have their usual.
    pub(super) first_board: Rules,
    pub(super) animate: bool,
    pub(in crate::tui) now: Instant,
    /// A message across the top of any screen, until the next key.
    pub(in crate::tui) banner: Option<String>,
}

impl Shared {
    pub(in crate::tui) fn new(
        chosen: Settings,
        series: Series,
        animate: bool,
        now: Instant,
    ) -> Shared {
        Shared { series, chosen, first_board: chosen.rules, animate, now, banner: None }
    }

    pub(in crate::tui) fn start(&mut self) -> Screen {
        self.series.start(self.chosen);
        Screen::Game(Round::new(self))
    }
}
