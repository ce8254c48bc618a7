//! One side of the game over a link. It trusts nothing that it is told.

mod checks;

use rand::RngExt;
use rand::rngs::ChaCha20Rng;

use super::link::News;
use super::message::{Bye, Message};
use super::status::{Fault, Parting, Status};
use crate::board::{Mark, Sides};
use crate::referee::toss::{self, Token};
use crate::series::{Event, Need, Series, Settings};

pub(crate) struct Session {
    /// The command that lets the friend join. Only the host has one.
    pub(crate) invitation: Option<String>,
    status: Status,
    visit: u64,
    outbox: Vec<Message>,
    toss: Option<Toss>,
    /// How many moves of this game both sides know.
    shared_moves: usize,
    wants_again: Sides<bool>,
    secrets: Box<ChaCha20Rng>,
}

#[derive(Clone, Copy)]
enum Toss {
    /// We have moved and committed to this secret.
    Ours(Token),
    /// They have moved and committed, and we have answered with our secret.
    Theirs { commitment: Token, ours: Token },
}

/// What a front end has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    /// A new game has begun. `abandoned` if a guest who joined afresh left one unfinished.
    Started {
        abandoned: bool,
    },
    Moved(Event),
    WantsAgain,
    Status,
}

impl Session {
    pub(crate) fn new(invitation: Option<String>, secrets: ChaCha20Rng) -> Session {
        let (status, secrets) = (Status::Waiting, Box::new(secrets));
        Session {
            invitation,
            status,
            visit: 0,
            outbox: Vec::new(),
            toss: None,
            shared_moves: 0,
            wants_again: Sides::default(),
            secrets,
        }
    }

    pub(crate) fn status(&self) -> &Status {
        &self.status
    }

    fn ours(&self) -> Mark {
        if self.invitation.is_some() { Mark::X } else { Mark::O }
    }

    /// Whether we, and whether they, have said yes to another game.
    pub(crate) fn wants_again(&self) -> (bool, bool) {
        (self.wants_again[self.ours()], self.wants_again[self.ours().other()])
    }

    /// What has to be sent, a move that was just made here included.
    pub(crate) fn outgoing(&mut self, series: &Series) -> (u64, Vec<Message>) {
        self.follow(series);
        (self.visit, std::mem::take(&mut self.outbox))
    }

    fn follow(&mut self, series: &Series) {
        let made = series.record().moves().skip(self.shared_moves);
        self.outbox.extend(
            made.map(|played| Message::Move { spot: played.cell().spot(), commitment: None }),
        );
        self.shared_moves = series.record().moves().len();
        if let (Need::Toss(cell), None) = (series.need(), self.toss) {
            let secret: Token = self.secrets.random();
            let commitment: Option<Token> = Some(toss::commitment(series.record(), cell, &secret));
            self.outbox.push(Message::Move { spot: cell.spot(), commitment });
            self.toss = Some(Toss::Ours(secret));
        }
    }

    /// Says yes to another game, which starts once both have.
    pub(crate) fn play_again(&mut self, series: &mut Series) -> Option<Heard> {
        self.follow(series);
        let ours: Mark = self.ours();
        if !std::mem::replace(&mut self.wants_again[ours], true) {
            self.outbox.push(Message::Again);
        }
        self.rematch(series)
    }

    fn rematch(&mut self, series: &mut Series) -> Option<Heard> {
        let is_agreed: bool =
            self.wants_again() == (true, true) && !matches!(self.status, Status::Parted(_));
        is_agreed.then(|| self.start(series, series.settings(), false))
    }

    fn start(&mut self, series: &mut Series, settings: Settings, abandoned: bool) -> Heard {
        series.start(settings);
        (self.toss, self.shared_moves, self.wants_again) = (None, 0, Sides::default());
        Heard::Started { abandoned }
    }

    pub(crate) fn hear(&mut self, news: News, series: &mut Series) -> Option<Heard> {
        self.follow(series);
        let heard: Result<Option<Heard>, Parting> = match (news, &self.status) {
            (News::Joined(visit), _) => Ok(self.welcome(visit, series)),
            (_, Status::Parted(_))
            | (News::Lost | News::Restored, Status::Waiting)
            | (News::Restored, Status::Live) => Ok(None),
            (news @ (News::Lost | News::Restored), _) => {
                self.status = if news == News::Lost { Status::Stalled } else { Status::Live };
                Ok(Some(Heard::Status))
            }
            (News::Failed(cause), _) => Err(Parting::Unreachable(cause)),
            (News::Said(Message::Bye(Bye::Quit)), _) => Err(Parting::Quit),
            (News::Said(Message::Bye(Bye::Closed)), _) => Err(Parting::Closed),
            (News::Said(Message::Bye(Bye::Fault)), _) => Err(Parting::Accused),
            (News::Said(message), _) => self.check(message, series).map_err(Parting::Fault),
            (News::Garbled, _) => Err(Parting::Fault(Fault::Garbled)),
        };
        let heard: Option<Heard> = heard.unwrap_or_else(|parting| {
            self.outbox
                .extend(matches!(parting, Parting::Fault(_)).then_some(Message::Bye(Bye::Fault)));
            self.status = Status::Parted(parting);
            series.abandon();
            Some(Heard::Status)
        });
        self.shared_moves = series.record().moves().len();
        heard
    }

    /// The host starts a new series with each guest. The guest waits for the rules.
    fn welcome(&mut self, visit: u64, series: &mut Series) -> Option<Heard> {
        (self.visit, self.outbox) = (visit, Vec::new());
        self.invitation.as_ref()?;
        let abandoned: bool =
            self.status == Status::Stalled && series.position().outcome().is_none();
        let settings @ Settings { rules, trap, first, .. } = series.settings();
        self.outbox.push(Message::Rules { rules, trap, first });
        self.status = Status::Live;
        series.forget_results();
        Some(self.start(series, settings, abandoned))
    }
}

/// Shows none of the secrets.
impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("status", &self.status).finish_non_exhaustive()
    }
}
