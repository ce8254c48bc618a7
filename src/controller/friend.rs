//! A friend on another machine: meeting, what is sent, what their news leads to, and parting.

use std::time::Duration;

use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use super::departure::Destination;
use super::effect::{Effect, Event};
use super::state::Controller;
use crate::net::{Contact, Message, News, Parting, Reaction, Role, Session, Status};
use crate::series::{Need, Seat, Settings};

/// How long leaving waits for the friend to hear of it.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(500);
/// After this long, the player may have turned to something else.
const LONG_WAIT: Duration = Duration::from_secs(10);
/// A script may end the moment that its last move is made, which has to arrive even across a cut.
const LAST_MOVE_PATIENCE: Duration = Duration::from_secs(10);

impl Controller {
    pub(super) fn meet(&mut self, contact: Contact, mut settings: Settings, fallback: Destination) {
        self.fallback = fallback;
        let role = contact.role();
        settings.seats.o = Seat::Person;
        settings.seats[role.friends_mark()] = Seat::Friend;
        self.series.start(settings);
        self.journal.begin_new(self.entropy.random());
        self.has_game = false;
        self.friend = Some(Session::new(role, ChaCha20Rng::from_rng(&mut self.entropy)));
        self.effects.push(Effect::Connect(contact));
        if role == Role::Guest {
            self.tell(Event::FriendStatus);
        }
    }

    pub(super) fn hear(&mut self, news: News) {
        let is_unfinished = self.has_game && !matches!(self.series.need(), Need::Nothing(_));
        let Some(session) = self.friend.as_mut().filter(|_| !self.is_closed) else { return };
        for step in session.on_news(news, &self.series) {
            match step {
                Reaction::Send(message) => self.send(message),
                Reaction::Begin(settings) => {
                    if is_unfinished {
                        self.tell(Event::Rejoined);
                    }
                    self.series.forget_results();
                    self.start(settings);
                    if settings.seats.friend() == Some(Role::Host.friends_mark()) {
                        self.tell(Event::Attention);
                    }
                }
                Reaction::Apply(answer) => drop(self.apply(answer)),
                Reaction::Invited => self.tell(Event::Invited),
                Reaction::AskedAgain => {
                    self.ring_after_long_wait();
                    self.rematch_or(Event::RematchOffered);
                }
                Reaction::StatusChanged => self.follow_status(),
            }
        }
    }

    fn follow_status(&mut self) {
        match self.friend().map(Session::status).cloned() {
            Some(Status::Parted(Parting::Unreachable(cause)))
                if self.fallback == Destination::Menu =>
            {
                self.depart(Destination::Menu);
                return self.tell(Event::Unreachable(cause));
            }
            Some(Status::Parted(Parting::Unreachable(_))) => self.depart(Destination::Shell),
            Some(Status::Parted(_)) => self.series.abandon(),
            _ => {}
        }
        self.tell(Event::FriendStatus);
    }

    pub(super) fn ring_after_long_wait(&mut self) {
        if self.now >= self.quiet_since + LONG_WAIT {
            self.tell(Event::Attention);
        }
    }

    /// Sends the cell that was just chosen here, whether it has been played or waits for its toss.
    pub(super) fn send_own_move(&mut self) {
        let chosen = match self.series.need() {
            Need::Toss(cell) => Some(cell),
            _ => self.series.position().last_choice(),
        };
        if let (Some(session), Some(cell)) = (&mut self.friend, chosen) {
            let message = session.announce(cell, &self.series);
            self.send(message);
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        if let Some(message) = self.friend.as_mut().map(Session::ask_again) {
            self.send(message);
            self.rematch_or(Event::RematchAwaited);
        }
    }

    /// The next game starts once both sides have asked for it.
    fn rematch_or(&mut self, waiting: Event) {
        if self.friend().is_some_and(|friend| friend.we_want_again() && friend.they_want_again()) {
            self.start(self.series.settings());
        } else {
            self.tell(waiting);
        }
    }

    fn send(&mut self, message: Message) {
        if let Some(session) = &mut self.friend {
            self.effects.push(Effect::Send(session.count_sent(message), message));
        }
    }

    pub(super) fn hang_up(&mut self) {
        let Some(status) = self.friend().map(Session::status) else { return };
        let is_over = self.series.position().outcome().is_some();
        let patience = match status {
            Status::Waiting | Status::Parted(_) => Duration::ZERO,
            _ if is_over && !self.manner.is_attended => LAST_MOVE_PATIENCE,
            Status::Live => GOODBYE_PATIENCE,
            Status::Stalled => Duration::ZERO,
        };
        self.effects.push(Effect::HangUp(patience));
    }

    /// What went wrong with the friend, if the program has to end with a failure.
    pub(crate) fn failure(&self) -> Option<&Parting> {
        self.friend()?.status().failure()
    }
}
