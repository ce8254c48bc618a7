//! When leaving needs a question, or has to wait for the friend.

use std::time::Duration;

use super::departure::{Departure, Destination};
use super::effect::{Effect, Event};
use super::state::{Controller, Phase};
use crate::net::{Session, Status};

/// A move that takes longer than this to arrive is taken for stuck.
const DELIVERY_PATIENCE: Duration = Duration::from_millis(700);

impl Controller {
    /// Asking again during a departure is taken for a wish to leave at once.
    pub(super) fn leave(&mut self, destination: Destination) {
        self.why = None;
        let is_live = self.friend().is_some_and(|friend| *friend.status() == Status::Live);
        let needs_question = match destination {
            Destination::Menu => is_live || !self.series.record().history().is_empty(),
            Destination::Shell => is_live,
        };
        let step = match self.phase() {
            Phase::Playing if needs_question && self.puzzles.is_none() => Departure::Asking,
            Phase::Over | Phase::Review if self.manner.is_attended && self.is_friend_behind() => {
                Departure::Delivering(if is_live { self.now + DELIVERY_PATIENCE } else { self.now })
            }
            _ => return self.depart(destination),
        };
        self.departure = Some((step, destination));
    }

    pub(super) fn reply_on_leaving(&mut self, is_yes: bool) {
        match (self.departure, is_yes) {
            (Some((Departure::Asking, _)), false) => self.departure = None,
            (Some((Departure::Asking, destination)), true)
            | (Some((Departure::OfferingToWait, destination)), false) => self.depart(destination),
            (Some((Departure::OfferingToWait, destination)), true) => {
                self.departure = Some((Departure::Waiting, destination));
                self.tell(Event::Undelivered);
            }
            _ => {}
        }
    }

    /// Leaves once the last move has arrived, or offers to wait once it is overdue.
    pub(super) fn continue_departure(&mut self) {
        let has_parted = self.friend().is_some_and(Session::has_parted);
        match self.departure {
            Some((Departure::Asking, _)) if has_parted => self.departure = None,
            None | Some((Departure::Asking, _)) => {}
            Some((_, destination)) if !self.is_friend_behind() => self.depart(destination),
            Some((Departure::Delivering(until), destination)) if until <= self.now => {
                self.departure = Some((Departure::OfferingToWait, destination));
                self.tell(Event::Undelivered);
            }
            Some(_) => {}
        }
    }

    fn is_friend_behind(&self) -> bool {
        self.friend().is_some_and(Session::is_behind)
    }

    pub(super) fn depart(&mut self, destination: Destination) {
        self.hang_up();
        self.puzzles = None;
        self.clear_board();
        match destination {
            Destination::Menu => {
                self.has_game = false;
                self.friend = None;
                self.tell(Event::Left);
                // Another window may have left a game or a result meanwhile.
                self.effects.extend(self.journal.is_kept().then_some(Effect::Load));
            }
            Destination::Shell => self.is_closed = true,
        }
    }
}
