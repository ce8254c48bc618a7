//! Whose turn it is, the one path of every move, and undo.

use super::{Answer, Ending, Event, Need, Origin, Refusal, Request, Seat, Series};
use crate::board::{Cell, Mark, Move, Position};
use crate::referee::UndoError;

impl Series {
    pub(crate) fn need(&self) -> Need {
        let position: Position = *self.position();
        match (position.outcome(), self.tossed_for, self.settings.seats[position.mover()]) {
            (Some(outcome), ..) => Need::Nothing(Ending::Played(outcome)),
            _ if self.is_abandoned => Need::Nothing(Ending::Abandoned),
            (_, Some((cell, _)), _) => Need::Toss(cell),
            (.., Seat::Person) => Need::Choice(position.mover()),
            (.., Seat::Friend) => Need::Message,
            (.., Seat::Computer(player)) => {
                Need::Search(Request { ticket: self.ticket, player, position })
            }
        }
    }

    /// Returns the move, unless it still needs a toss.
    pub(crate) fn apply(&mut self, answer: Answer) -> Result<Option<Event>, Refusal> {
        let (cell, randomly): (Cell, bool) = match (self.need(), answer) {
            (Need::Choice(_) | Need::Nothing(Ending::Played(_)), Answer::Choice(cell))
            | (Need::Message, Answer::Message(cell)) => (cell, false),
            (Need::Search(asked), Answer::Search { ticket, shortlist })
                if ticket == asked.ticket =>
            {
                let pick = shortlist
                    .and_then(|list| Some((self.player_dice.pick(list.cells)?, list.random)));
                pick.ok_or(Refusal::NoMove)?
            }
            (Need::Toss(_), Answer::Toss(trap)) => {
                self.game.place_trap(trap);
                let (cell, randomly): (Cell, bool) =
                    self.tossed_for.take().ok_or(Refusal::Unasked)?;
                return self.play(cell, randomly).map(Some);
            }
            _ => return Err(Refusal::Unasked),
        };
        if !self.is_tossed_for() {
            return self.play(cell, randomly).map(Some);
        }
        self.position().after(Move::Marked(cell)).map_err(|cause| Refusal::Illegal(cell, cause))?;
        self.tossed_for = Some((cell, randomly));
        Ok(None)
    }

    fn play(&mut self, cell: Cell, randomly: bool) -> Result<Event, Refusal> {
        let mark: Mark = self.position().mover();
        let played = self.game.play(cell).map_err(|cause| Refusal::Illegal(cell, cause))?;
        let event: Event = Event { mark, played, randomly };
        let by_person: bool = self.settings.seats[mark] == Seat::Person;
        self.news.retain(|earlier| !by_person && earlier.mark != mark);
        self.news.push(event);
        self.ticket += 1;
        if let (Some(outcome), Origin::Start | Origin::Resumed(_)) =
            (self.position().outcome(), self.origin)
        {
            self.games_finished += 1;
            self.tally.count(outcome);
        }
        Ok(event)
    }

    /// Takes back a person's last move with any reply to it, and returns its cell.
    pub(crate) fn undo(&mut self) -> Result<Cell, UndoError> {
        let undone = self.game.take_back_to(self.last_move_by_person()?)?;
        self.news.clear();
        self.ticket += 1;
        self.is_aided = true;
        Ok(undone.cell())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.last_move_by_person().and_then(|index| self.game.can_take_back_to(index)).is_ok()
    }

    /// An index into the record, past its end if no person has moved.
    fn last_move_by_person(&self) -> Result<usize, UndoError> {
        if !self.allows_aid() {
            return Err(UndoError::Sent);
        }
        let history = self.record().history();
        let by_person = |before: &Position| self.settings.seats[before.mover()] == Seat::Person;
        Ok(history.iter().rposition(|(before, _)| by_person(before)).unwrap_or(history.len()))
    }
}
