//! Checks each message of the friend's, and answers the series with it.

use rand::RngExt;

use super::{Heard, Session, Toss};
use crate::board::{Cell, Mark, MoveError};
use crate::net::message::Message;
use crate::net::status::{Fault, Status};
use crate::referee::toss::{self, Token};
use crate::series::{Answer, Ending, Event, Need, Refusal, Series, Settings};

impl Session {
    pub(super) fn check(
        &mut self,
        message: Message,
        series: &mut Series,
    ) -> Result<Option<Heard>, Fault> {
        let (theirs, empty) = (self.ours().other(), series.position().empty());
        let drawn: Option<Cell> = match (message, series.need(), self.toss) {
            (Message::Rules { rules, trap, first }, ..)
                if self.status == Status::Waiting && theirs == Mark::X =>
            {
                self.status = Status::Live;
                let settings: Settings = Settings { rules, trap, first, ..series.settings() };
                return Ok(Some(self.start(series, settings, false)));
            }
            _ if self.status == Status::Waiting => None,
            (Message::Move { spot, commitment }, Need::Message, _) => {
                return self.take_move(spot, commitment, series);
            }
            (Message::Move { .. }, _, Some(Toss::Theirs { .. })) => return Err(Fault::SecondToss),
            (Message::Toss(_), _, None) => return Err(Fault::SecondToss),
            (Message::Toss(other), _, Some(Toss::Ours(secret))) => {
                self.outbox.push(Message::Reveal(secret));
                toss::draw(empty, &secret, &other)
            }
            (
                Message::Reveal(secret),
                Need::Toss(cell),
                Some(Toss::Theirs { commitment, ours }),
            ) => {
                if toss::commitment(series.record(), cell, &secret) != commitment {
                    return Err(Fault::FalseReveal);
                }
                toss::draw(empty, &secret, &ours)
            }
            (Message::Again, Need::Nothing(Ending::Played(_)), _) if !self.wants_again[theirs] => {
                self.wants_again[theirs] = true;
                return Ok(self.rematch(series).or(Some(Heard::WantsAgain)));
            }
            _ => None,
        };
        self.toss = None;
        let played = series.apply(Answer::Toss(drawn.ok_or(Fault::OutOfTurn)?));
        Ok(played.map_err(|_| Fault::OutOfTurn)?.map(Heard::Moved))
    }

    fn take_move(
        &mut self,
        spot: u8,
        commitment: Option<Token>,
        series: &mut Series,
    ) -> Result<Option<Heard>, Fault> {
        let cell = series
            .settings()
            .rules
            .cell(spot)
            .ok_or(Refusal::Illegal(Cell::from_index(0), MoveError::OffBoard));
        if commitment.is_some() != series.is_tossed_for() {
            return Err(Fault::Commitment);
        }
        let event: Option<Event> = cell
            .and_then(|cell| series.apply(Answer::Message(cell)))
            .map_err(|why| Fault::IllegalMove(spot, why))?;
        if let Some(commitment) = commitment {
            let ours: Token = self.secrets.random();
            self.outbox.push(Message::Toss(ours));
            self.toss = Some(Toss::Theirs { commitment, ours });
        }
        Ok(event.map(Heard::Moved))
    }
}
