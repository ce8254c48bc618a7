//! What outlives a screen.

use std::time::Instant;

use super::{Round, Screen};
use crate::board::Rules;
use crate::series::{Series, Settings};
use crate::store::Journal;

#[derive(Debug)]
pub(in crate::tui) struct Shared {
    pub(in crate::tui) series: Series,
    pub(in crate::tui) journal: Journal,
    /// The settings for the next game, as the menu shows them.
    pub(in crate::tui) chosen: Settings,
    /// The board that the menu opened on. Its size keeps its line, and the others have their usual.
    pub(in crate::tui) first_board: Rules,
    pub(in crate::tui) animate: bool,
    pub(in crate::tui) now: Instant,
    /// A message across the top of any screen, until the next key.
    pub(in crate::tui) banner: Option<String>,
}

impl Shared {
    pub(in crate::tui) fn start(&mut self, settings: Settings) -> Screen {
        self.series.start(settings);
        Screen::Game(Round::new(self))
    }

    /// The unfinished game, if there is one.
    pub(in crate::tui) fn resume(&mut self) -> Option<Screen> {
        let resumed = self.journal.resume(&mut self.series, self.chosen.keypad);
        resumed.map_err(|why| self.tell(why)).ok().map(|()| Screen::Game(Round::new(self)))
    }

    /// Adds to the banner. Only ASCII is sure to take one column a character.
    pub(in crate::tui) fn tell(&mut self, notice: &str) {
        let notice: String = notice.chars().map(|c| if c.is_ascii() { c } else { '?' }).collect();
        self.banner = Some(
            self.banner.take().map_or(notice.clone(), |earlier| format!("{earlier} {notice}")),
        );
    }
}
