//! The state for games with a friend on another machine. Network events are passed to the
//! [`Session`] no matter which screen is showing.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::delivery::Delivery;
use super::meeting_rules::{AfterDisconnect, EarlyMove, MeetingRules, UndeliveredMove};
use super::over::Over;
use super::reviewing::Reviewing;
use super::turns::Turns;
use crate::app::controller::effect::{Effect, Event};
use crate::app::controller::intent::{Destination, Intent};
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::{GameStart, Shared};
use crate::app::controller::state::{Accept, Handler, State, Transition, stay};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::View;
use crate::app::friend::{
    Contact, DisconnectReason, Message, News, Reaction, Rematch, Role, Session, Status,
};
use crate::app::series::{NextInput, Seat, Settings};

/// How long to wait, on leaving, for the goodbye to reach the friend.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(500);
/// How long a scripted run waits, on leaving, for its last move to reach the friend. The script may
/// end right after that move, and the link may have to reconnect first.
const LAST_MOVE_PATIENCE: Duration = Duration::from_secs(10);
/// After a wait this long the player may have looked away, so the friend's next action rings the
/// bell.
const LONG_WAIT: Duration = Duration::from_secs(10);

pub(super) struct Meeting {
    session: Session,
    stage: Stage,
    rules: MeetingRules,
    /// Where to go if the friend cannot be reached.
    fallback: Destination,
    /// When the latest move was made, or else when the game began.
    quiet_since: Instant,
}

enum Stage {
    /// No game has begun.
    Waiting,
    Turns(Box<Turns>),
    Over(Box<Over>),
    Reviewing(Box<Reviewing>),
    /// The friend left in the middle of a game, so that game has no result.
    BrokenOff,
    Delivering(Delivery),
}

impl Stage {
    fn state(&self) -> Option<&dyn State> {
        match self {
            Stage::Waiting | Stage::BrokenOff => None,
            Stage::Turns(turns) => Some(&**turns),
            Stage::Over(over) => Some(&**over),
            Stage::Reviewing(reviewing) => Some(&**reviewing),
            Stage::Delivering(delivery) => Some(delivery),
        }
    }

    fn state_mut(&mut self) -> Option<&mut dyn State> {
        match self {
            Stage::Waiting | Stage::BrokenOff => None,
            Stage::Turns(turns) => Some(&mut **turns),
            Stage::Over(over) => Some(&mut **over),
            Stage::Reviewing(reviewing) => Some(&mut **reviewing),
            Stage::Delivering(delivery) => Some(delivery),
        }
    }

    /// Handles a transition to the result or the review by changing this stage. Returns any other
    /// transition for the controller to make.
    fn follow(&mut self, next: Transition, shared: &mut Shared) -> Transition {
        *self = match next {
            Transition::ShowResult => Stage::Over(Box::default()),
            Transition::Review(record, seats, of) => {
                Stage::Reviewing(Box::new(Reviewing::open(*record, seats, of, shared)))
            }
            other => return other,
        };
        Transition::Stay
    }
}

impl Meeting {
    pub(super) fn new(
        contact: Contact,
        mut settings: Settings,
        fallback: Destination,
        shared: &mut Shared,
    ) -> Meeting {
        let role = contact.role();
        settings.seats.o = Seat::Person;
        settings.seats[role.friends_mark()] = Seat::Friend;
        shared.series.start(settings);
        shared.journal.set_game_aside();
        shared.effects.push(Effect::Connect(contact));
        if role == Role::Guest {
            shared.tell(Event::FriendStatus(Status::Waiting));
        }
        let session = Session::new(role, ChaCha20Rng::from_rng(&mut shared.entropy));
        let rules = MeetingRules::of(shared.options.front_end);
        Meeting { session, rules, stage: Stage::Waiting, fallback, quiet_since: shared.now }
    }

    fn react(&mut self, reaction: Reaction, shared: &mut Shared) -> Transition {
        match reaction {
            Reaction::Send(message) => self.send(message, shared),
            Reaction::Begin(settings) => {
                if matches!(self.stage, Stage::Turns(_)) && !shared.series.is_over() {
                    shared.tell(Event::Rejoined);
                }
                shared.series.forget_results();
                self.begin(settings, shared);
                if self.session.role() == Role::Host {
                    shared.tell(Event::Attention);
                }
            }
            Reaction::Apply(answer) => {
                if let Some(announcement) = shared.play(answer) {
                    if announcement.mark == self.session.role().friends_mark() {
                        self.ring_after_long_wait(shared);
                    }
                    self.quiet_since = shared.now;
                }
            }
            Reaction::Invited => shared.tell(Event::Invited),
            Reaction::AskedAgain => {
                self.ring_after_long_wait(shared);
                self.begin_rematch_or_tell(Event::RematchOffered, shared);
            }
            Reaction::StatusChanged => match self.session.status().clone() {
                Status::Disconnected(reason) => return self.on_disconnect(reason, shared),
                status => shared.tell(Event::FriendStatus(status)),
            },
        }
        Transition::Stay
    }

    fn begin(&mut self, settings: Settings, shared: &mut Shared) {
        shared.begin(GameStart::New(settings));
        self.session.begin_game();
        self.stage = Stage::Turns(Box::default());
        self.quiet_since = shared.now;
    }

    fn ask_for_rematch(&mut self, shared: &mut Shared) {
        let message = self.session.ask_again();
        self.send(message, shared);
        self.begin_rematch_or_tell(Event::AwaitingFriend, shared);
    }

    fn begin_rematch_or_tell(&mut self, event: Event, shared: &mut Shared) {
        match self.session.rematch() {
            Rematch::Agreed => self.begin(shared.series.settings(), shared),
            _ => shared.tell(event),
        }
    }

    fn on_disconnect(&mut self, reason: DisconnectReason, shared: &mut Shared) -> Transition {
        let is_over = shared.series.is_over();
        let may_end = self.rules.after_disconnect == AfterDisconnect::End;
        if let DisconnectReason::Unreachable(cause) = reason {
            shared.tell(Event::Unreachable(cause));
            return Transition::Leave(self.fallback);
        } else if may_end && self.session.status().failure().is_some() {
            return Transition::Leave(Destination::Shell);
        } else if let Stage::Turns(_) = self.stage {
            self.stage = if is_over { Stage::Over(Box::default()) } else { Stage::BrokenOff };
        }
        let invites_again =
            self.session.role() == Role::Host && self.rules.new_invitation.follows(&reason);
        shared.tell(Event::FriendStatus(Status::Disconnected(reason)));
        if !is_over && invites_again {
            shared.tell(Event::Invited);
        } else if !is_over && may_end {
            return Transition::Leave(Destination::Shell);
        }
        Transition::Stay
    }

    fn ring_after_long_wait(&self, shared: &mut Shared) {
        if shared.now >= self.quiet_since + LONG_WAIT {
            shared.tell(Event::Attention);
        }
    }

    fn send(&mut self, message: Message, shared: &mut Shared) {
        shared.effects.push(Effect::Send(self.session.count_sent(message), message));
    }
}

impl Accept for Meeting {
    fn accept(&self, intent: Intent, shared: &Shared) -> Result<Handler<Self>, Refusal> {
        let is_settled = self.session.is_disconnected() || self.session.rematch() == Rematch::Asked;
        let is_out_of_turn = self.rules.early_move == EarlyMove::Refused
            && matches!(shared.series.next_input(), NextInput::Message | NextInput::Toss(_));
        match (&intent, self.stage.state()) {
            (Intent::Play(_), Some(_)) if is_out_of_turn => Err(Refusal::OutOfTurn),
            _ if intent.is_aid() => Err(Refusal::WithFriend),
            (Intent::Start(_), _) => Err(Refusal::NotNow),
            (Intent::PlayAgain, _) if !is_settled && matches!(self.stage, Stage::Over(_)) => {
                Ok(stay(Meeting::ask_for_rematch))
            }
            (Intent::PlayAgain, _) => Err(Refusal::NotNow),
            (_, Some(state)) => {
                state.check(&intent, shared)?;
                Ok(Box::new(|meeting, shared| {
                    let next =
                        meeting.stage.state_mut().and_then(|state| state.take(intent, shared).ok());
                    meeting.stage.follow(next.unwrap_or(Transition::Stay), shared)
                }))
            }
            (Intent::Review | Intent::WhyMove(_), None) => match self.stage {
                Stage::Waiting => Err(Refusal::NoGame),
                _ => Err(Refusal::ReviewBeforeTheEnd),
            },
            (_, None) => Err(Refusal::NotNow),
        }
    }
}

impl State for Meeting {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        let broken_off = matches!(self.stage, Stage::BrokenOff).then_some(&shared.series);
        self.stage
            .state()
            .map_or(View::Lobby(&self.session, broken_off), |state| state.view(shared))
    }

    fn on_wish_to_leave(&mut self, destination: Destination, shared: &Shared) -> Transition {
        let is_live = *self.session.status() == Status::Live;
        let asks = self.rules.undelivered_move == UndeliveredMove::AskThePlayer;
        match &mut self.stage {
            Stage::Turns(turns) if is_live => turns.ask_before_leaving(destination),
            Stage::Turns(turns) => turns.on_wish_to_leave(destination, shared),
            Stage::Over(_) | Stage::Reviewing(_) if asks && self.session.is_behind() => {
                self.stage = Stage::Delivering(Delivery::new(destination, is_live, shared.now));
                Transition::Stay
            }
            _ => Transition::Leave(destination),
        }
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) {
        if let Some(state) = self.stage.state_mut() {
            state.on_search_result(result, shared);
        }
    }

    fn on_news(&mut self, news: News, shared: &mut Shared) -> Transition {
        let reactions = self.session.on_news(news, &shared.series);
        // Only the last reaction's transition is kept. That is safe, because only `StatusChanged`
        // can leave this state, and it always comes last.
        reactions.into_iter().fold(Transition::Stay, |_, reaction| self.react(reaction, shared))
    }

    fn advance(&mut self, shared: &mut Shared) -> Transition {
        if let Stage::Delivering(delivery) = &self.stage
            && !self.session.is_behind()
        {
            return delivery.leave();
        }
        let next = self.stage.state_mut().map_or(Transition::Stay, |state| state.advance(shared));
        let next = self.stage.follow(next, shared);
        if let Some(message) = self.session.announce_own_move(&shared.series) {
            self.send(message, shared);
            self.quiet_since = shared.now;
        }
        next
    }

    fn on_leave(&mut self, shared: &mut Shared) {
        let waits = self.rules.undelivered_move == UndeliveredMove::WaitForIt;
        let patience = match self.session.status() {
            Status::Waiting | Status::Disconnected(_) => Duration::ZERO,
            _ if shared.series.is_over() && waits => LAST_MOVE_PATIENCE,
            Status::Live => GOODBYE_PATIENCE,
            Status::Stalled => Duration::ZERO,
        };
        shared.effects.push(Effect::HangUp(patience));
    }

    fn search(&self, shared: &Shared) -> Option<Task> {
        self.stage.state()?.search(shared)
    }

    fn deadline(&self) -> Option<Instant> {
        self.stage.state()?.deadline()
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }
}
