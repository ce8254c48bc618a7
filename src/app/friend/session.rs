//! One side of the protocol. A session validates everything that it receives, and never changes the
//! game itself.

use rand::RngExt;
use rand::rngs::ChaCha20Rng;

use super::message::{Bye, Invitation, Message, News};
use super::status::{DisconnectReason, Status, Violation};
use crate::app::series::{Answer, NextInput, Series, Settings};
use crate::game::board::{Mark, MoveError};
use crate::game::referee::toss::{self, Token};

pub(crate) struct Session {
    role: Role,
    /// The invitation to pass to the friend. Only a host that is listening has one.
    invitation: Option<Invitation>,
    status: Status,
    visit: u64,
    /// The number of messages sent since the current guest joined.
    sent: usize,
    /// The value that `sent` had after the last message that was part of a move.
    sent_for_moves: usize,
    /// The number of our messages that the friend has confirmed.
    confirmed: usize,
    toss: Option<Toss>,
    /// The move number, counted from 1 in each game, of the latest move that we sent to the friend.
    announced: usize,
    rematch: Rematch,
    secrets: Box<ChaCha20Rng>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rematch {
    Unasked,
    /// We have asked for a rematch, and the friend has not.
    Asked,
    /// The friend has asked for a rematch, and we have not.
    Offered,
    Agreed,
}

#[derive(Clone, Copy)]
enum Toss {
    /// We have moved and committed to this secret.
    Ours(Token),
    /// The friend has moved and sent a commitment, and we have answered with our secret.
    Theirs { commitment: Token, ours: Token },
}

/// An action that the controller must take in response to news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    Send(Message),
    /// A new series begins with these settings.
    Begin(Settings),
    Apply(Answer),
    Invited,
    AskedAgain,
    StatusChanged,
}

impl Role {
    /// Returns the mark that the other side plays.
    pub(crate) fn friends_mark(self) -> Mark {
        match self {
            Role::Host => Mark::O,
            Role::Guest => Mark::X,
        }
    }
}

impl Session {
    pub(crate) fn new(role: Role, secrets: ChaCha20Rng) -> Session {
        Session {
            role,
            invitation: None,
            status: Status::Waiting,
            visit: 0,
            sent: 0,
            sent_for_moves: 0,
            confirmed: 0,
            toss: None,
            announced: 0,
            rematch: Rematch::Unasked,
            secrets: Box::new(secrets),
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.role
    }

    pub(crate) fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub(crate) fn status(&self) -> &Status {
        &self.status
    }

    pub(crate) fn is_disconnected(&self) -> bool {
        matches!(self.status, Status::Disconnected(_))
    }

    /// Counts a message that is being sent, and returns the number that identifies the current
    /// guest (see [`News::Joined`]).
    pub(crate) fn count_sent(&mut self, message: Message) -> u64 {
        self.sent += 1;
        if message.is_part_of_move() {
            self.sent_for_moves = self.sent;
        }
        self.visit
    }

    /// Tells whether the friend is still in the session, but has not confirmed our latest move.
    pub(crate) fn is_behind(&self) -> bool {
        !self.is_disconnected() && self.confirmed < self.sent_for_moves
    }

    pub(crate) fn rematch(&self) -> Rematch {
        self.rematch
    }

    /// Clears what is left of the previous game: any unfinished draw of the trap's cell, the number
    /// of the last move sent, and the rematch requests.
    pub(crate) fn begin_game(&mut self) {
        self.toss = None;
        self.announced = 0;
        self.rematch = Rematch::Unasked;
    }

    pub(crate) fn ask_again(&mut self) -> Message {
        self.rematch =
            if self.rematch == Rematch::Offered { Rematch::Agreed } else { Rematch::Asked };
        Message::Again
    }

    /// Returns the message for the latest move, if that move is ours and has not been sent yet. If
    /// a trap is hidden, also starts the commit-and-reveal exchange that draws the trap's cell.
    pub(crate) fn announce_own_move(&mut self, series: &Series) -> Option<Message> {
        let history = series.record().history();
        let (number, mover, cell) = match (series.next_input(), history.last()) {
            (NextInput::Toss(cell), _) => (history.len() + 1, series.position().mover(), cell),
            (_, Some((before, played))) => (history.len(), before.mover(), played.cell()),
            (_, None) => return None,
        };
        if number <= self.announced || mover == self.role.friends_mark() {
            return None;
        }
        self.announced = number;
        let mut commitment = None;
        if let NextInput::Toss(_) = series.next_input() {
            let secret = self.secrets.random();
            commitment = Some(toss::commitment(series.record(), cell, &secret));
            self.toss = Some(Toss::Ours(secret));
        }
        Some(Message::Move { spot: cell.spot(), commitment })
    }

    pub(crate) fn on_news(&mut self, news: News, series: &Series) -> Vec<Reaction> {
        match (news, &self.status) {
            (News::Listening(invitation), _) => {
                self.invitation = Some(invitation);
                vec![Reaction::Invited]
            }
            (News::Joined(visit), _) => self.welcome(visit, series.settings()),
            (News::Confirmed(count), _) => {
                self.confirmed = count;
                Vec::new()
            }
            (_, Status::Disconnected(_))
            | (News::Lost | News::Restored, Status::Waiting)
            | (News::Restored, Status::Live) => Vec::new(),
            (News::Lost, _) => self.change_status(Status::Stalled),
            (News::Restored, _) => self.change_status(Status::Live),
            (News::Failed(cause), _) => self.disconnect(DisconnectReason::Unreachable(cause)),
            (News::Said(Message::Bye(Bye::Quit)), _) => self.disconnect(DisconnectReason::Quit),
            (News::Said(Message::Bye(Bye::Closed)), _) => self.disconnect(DisconnectReason::Closed),
            (News::Said(Message::Bye(Bye::Fault)), _) => self.disconnect(DisconnectReason::Accused),
            (News::Said(message), _) => {
                self.check(message, series).unwrap_or_else(|fault| self.accuse(fault))
            }
            (News::Garbled, _) => self.accuse(Violation::Garbled),
        }
    }

    fn change_status(&mut self, status: Status) -> Vec<Reaction> {
        self.status = status;
        vec![Reaction::StatusChanged]
    }

    fn disconnect(&mut self, reason: DisconnectReason) -> Vec<Reaction> {
        self.change_status(Status::Disconnected(reason))
    }

    fn accuse(&mut self, fault: Violation) -> Vec<Reaction> {
        self.status = Status::Disconnected(DisconnectReason::Fault(fault));
        vec![Reaction::Send(Message::Bye(Bye::Fault)), Reaction::StatusChanged]
    }

    /// Handles a new connection. The host starts a new series, and the guest waits for the rules.
    fn welcome(&mut self, visit: u64, settings: Settings) -> Vec<Reaction> {
        self.visit = visit;
        self.sent = 0;
        self.sent_for_moves = 0;
        self.confirmed = 0;
        if self.role == Role::Guest {
            return Vec::new();
        }
        self.status = Status::Live;
        let Settings { rules, trap, first, .. } = settings;
        vec![Reaction::Send(Message::Rules { rules, trap, first }), Reaction::Begin(settings)]
    }

    fn check(&mut self, message: Message, series: &Series) -> Result<Vec<Reaction>, Violation> {
        let is_waiting = self.status == Status::Waiting;
        let draw = |movers: &Token, others: &Token| {
            let trap = toss::draw(series.position().empty(), movers, others);
            trap.map(|trap| Reaction::Apply(Answer::Toss(trap))).ok_or(Violation::OutOfTurn)
        };
        match (message, series.next_input(), self.toss.take()) {
            (Message::Rules { rules, trap, first }, ..)
                if is_waiting && self.role == Role::Guest =>
            {
                self.status = Status::Live;
                Ok(vec![Reaction::Begin(Settings { rules, trap, first, ..series.settings() })])
            }
            _ if is_waiting => Err(Violation::OutOfTurn),
            (Message::Move { spot, commitment }, NextInput::Message, _) => {
                self.check_move(spot, commitment, series)
            }
            (Message::Move { .. }, _, Some(Toss::Theirs { .. })) | (Message::Toss(_), _, None) => {
                Err(Violation::SecondToss)
            }
            (Message::Toss(theirs), _, Some(Toss::Ours(secret))) => {
                Ok(vec![Reaction::Send(Message::Reveal(secret)), draw(&secret, &theirs)?])
            }
            (
                Message::Reveal(secret),
                NextInput::Toss(cell),
                Some(Toss::Theirs { commitment, ours }),
            ) => {
                if toss::commitment(series.record(), cell, &secret) != commitment {
                    return Err(Violation::FalseReveal);
                }
                Ok(vec![draw(&secret, &ours)?])
            }
            (Message::Again, NextInput::Nothing, _) if self.rematch != Rematch::Offered => {
                self.rematch =
                    if self.rematch == Rematch::Asked { Rematch::Agreed } else { Rematch::Offered };
                Ok(vec![Reaction::AskedAgain])
            }
            _ => Err(Violation::OutOfTurn),
        }
    }

    fn check_move(
        &mut self,
        spot: u8,
        commitment: Option<Token>,
        series: &Series,
    ) -> Result<Vec<Reaction>, Violation> {
        if commitment.is_some() != series.needs_toss() {
            return Err(Violation::Commitment);
        }
        let position = series.position();
        let cell =
            position.rules().cell(spot).ok_or(Violation::IllegalMove(spot, MoveError::OffBoard))?;
        if !position.empty().contains(cell) {
            return Err(Violation::IllegalMove(spot, MoveError::Taken));
        }
        let mut steps = vec![Reaction::Apply(Answer::Message(cell))];
        if let Some(commitment) = commitment {
            let ours = self.secrets.random();
            self.toss = Some(Toss::Theirs { commitment, ours });
            steps.push(Reaction::Send(Message::Toss(ours)));
        }
        Ok(steps)
    }
}
