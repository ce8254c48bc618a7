//! Each event as lines.

use std::io;

use super::dialogue::Dialogue;
use crate::controller::{Departure, Event};
use crate::series::{Need, Origin};
use crate::wording::typed::printable;
use crate::wording::{board, friend, game, seats};

impl Dialogue {
    pub(super) fn show(&mut self, event: Event) -> io::Result<()> {
        let voice = self.voice();
        let controller = self.runtime.controller();
        let series = controller.series();
        match event {
            Event::Started if controller.attempt().is_some() => {
                self.introduce_puzzle()?;
                self.show_board()
            }
            Event::Started => self.greet(),
            Event::Wrong(..) | Event::Hinted | Event::Solved => self.show_puzzle_event(&event),
            Event::Moved(announcement) => {
                let seats = series.settings().seats;
                self.console.say_all(seats::announcement(announcement, seats, voice))?;
                self.show_board()
            }
            Event::Ended => {
                self.console.say_all(game::result(series, voice))?;
                self.console.say_all(game::level_news(controller))?;
                let is_tallied =
                    controller.is_watched() || voice.is_spoken || controller.friend().is_some();
                self.console.say_all(is_tallied.then(|| seats::tally(series, voice)))
            }
            Event::Undone(cell) => {
                self.console.say(game::undone(cell, voice))?;
                self.show_board()
            }
            Event::Refused(refusal) => self.console.say(game::refusal(refusal, voice)),
            Event::Advised => self.show_advice(),
            Event::Split => self.show_splits(),
            Event::Explained => self.show_sequence(),
            Event::Reviewing => {
                self.verdicts_said = None;
                self.show_review()
            }
            Event::Judged => self.show_review(),
            Event::Attention => self.console.ring(),
            // Line mode has no menu to go back to.
            Event::Left | Event::Unreachable(_) => Ok(()),
            Event::Invited => self.invite(),
            Event::Rejoined => self.console.say(friend::REJOINED),
            Event::FriendStatus => self.show_status(),
            Event::RematchOffered => self.console.say(friend::WANTS_AGAIN),
            Event::RematchAwaited => self.console.say(friend::waiting(voice)),
            Event::Undelivered => match controller.departure() {
                Some((Departure::Waiting, _)) => self.console.say(friend::waiting(voice)),
                _ => self.console.say(friend::UNDELIVERED),
            },
            Event::Notice(notice) => self.console.say(printable(&notice)),
        }
    }

    fn greet(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let series = self.runtime.controller().series();
        let has_friend = series.settings().seats.friend().is_some();
        self.setup = None;
        self.has_listed = false;
        self.key_move = None;
        if has_friend || matches!(series.origin(), Origin::Resumed(_)) {
            self.presets = None;
        }
        self.console.say_all(has_friend.then(|| friend::terms(series)))?;
        self.console.say_all(game::greeting(series, voice))?;
        self.show_board()
    }

    fn show_board(&mut self) -> io::Result<()> {
        let voice = self.voice();
        let series = self.controller().series();
        let is_friends_turn = series.need() == Need::Message;
        self.draw(board::grid(series.position(), |cell| voice.spot(cell)))?;
        self.console.say_all(is_friends_turn.then(|| friend::waiting(voice)))
    }
}
