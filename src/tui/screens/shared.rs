//! What outlives a screen.

use std::time::Instant;

use super::{Round, Screen};
use crate::board::Rules;
use crate::net::{Heard, Parting, Session, Status};
use crate::series::{Ending, Need, Series, Settings};
use crate::store::Journal;
use crate::wording::friend;

#[derive(Debug)]
pub(in crate::tui) struct Shared {
    pub(in crate::tui) series: Series,
    pub(in crate::tui) journal: Journal,
    pub(in crate::tui) friend: Option<Session>,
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

    /// The next game. With a friend it starts only once both have asked for it.
    pub(super) fn play_again(&mut self) -> Option<Screen> {
        match &mut self.friend {
            Some(session) => {
                session.play_again(&mut self.series).map(|_| Screen::Game(Round::new(self)))
            }
            None => Some(self.start(self.series.settings())),
        }
    }

    /// The screen that follows from news of the friend.
    pub(in crate::tui) fn show(&mut self, heard: Heard, screen: Screen) -> Screen {
        self.journal.note(&self.series);
        let is_unreachable: bool =
            matches!(self.friend_status(), Some(Status::Parted(Parting::Unreachable(_))));
        match (heard, screen) {
            (_, Screen::Closed) => Screen::Closed,
            _ if is_unreachable => Screen::Closed,
            (Heard::Started { abandoned }, _) => {
                self.banner = abandoned.then(|| friend::ABANDONED.into());
                self.tell(&friend::terms(&self.series));
                Screen::Game(Round::new(self))
            }
            _ if self.series.need() == Need::Nothing(Ending::Abandoned) => Screen::Lobby,
            (Heard::Moved(event), Screen::Game(mut round)) => {
                round.pace.show(event.played, self);
                Screen::Game(round)
            }
            (_, screen) => screen,
        }
    }

    pub(in crate::tui) fn friend_status(&self) -> Option<&Status> {
        self.friend.as_ref().map(Session::status)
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
