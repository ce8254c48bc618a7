//! Decides whose turn it is, applies every move, and undoes moves.

use super::Series;
use super::next_input::{Announcement, Answer, AnswerError, GameOrigin, MoveRequest, NextInput};
use super::seat::Seat;
use crate::ai::player::ChosenBy;
use crate::game::board::{Cell, Move, Position};
use crate::game::referee::UndoError;

impl Series {
    pub(crate) fn next_input(&self) -> NextInput {
        let position = *self.position();
        match (position.outcome(), self.tossed_for, self.settings.seats[position.mover()]) {
            (Some(_), ..) => NextInput::Nothing,
            (_, Some((cell, _)), _) => NextInput::Toss(cell),
            (.., Seat::Person) => NextInput::Choice(position.mover()),
            (.., Seat::Friend) => NextInput::Message,
            (.., Seat::Computer(player)) => NextInput::Search(MoveRequest { player, position }),
        }
    }

    /// Applies an answer. Returns the move that was made, or `None` if the move must wait until
    /// both programs in a network game have drawn the trap's cell.
    pub(crate) fn apply(&mut self, answer: Answer) -> Result<Option<Announcement>, AnswerError> {
        let (cell, chosen_by) = match (self.next_input(), answer) {
            (NextInput::Choice(_), Answer::Choice(cell))
            | (NextInput::Message, Answer::Message(cell)) => (cell, ChosenBy::Judgement),
            (NextInput::Search(_), Answer::Search(shortlist)) => {
                let shortlist = shortlist.ok_or(AnswerError::NoMove)?;
                (
                    shortlist.pick(&mut self.player_dice).ok_or(AnswerError::NoMove)?,
                    shortlist.chosen_by,
                )
            }
            (NextInput::Toss(_), Answer::Toss(trap)) => {
                self.game.place_trap(trap);
                let (cell, chosen_by) = self.tossed_for.take().ok_or(AnswerError::Unasked)?;
                return self.play(cell, chosen_by).map(Some);
            }
            _ => return Err(AnswerError::Unasked),
        };
        if !self.needs_toss() {
            return self.play(cell, chosen_by).map(Some);
        }
        self.position()
            .after(Move::Marked(cell))
            .map_err(|cause| AnswerError::Illegal(cell, cause))?;
        self.tossed_for = Some((cell, chosen_by));
        Ok(None)
    }

    fn play(&mut self, cell: Cell, chosen_by: ChosenBy) -> Result<Announcement, AnswerError> {
        let mark = self.position().mover();
        let played = self.game.play(cell).map_err(|cause| AnswerError::Illegal(cell, cause))?;
        let announcement = Announcement { mark, played, chosen_by };
        let by_person = self.settings.seats[mark] == Seat::Person;
        self.latest_moves.retain(|earlier| !by_person && earlier.mark != mark);
        self.latest_moves.push(announcement);
        self.chosen_by.push(Some(chosen_by));
        self.count_if_over();
        Ok(announcement)
    }

    /// Tells whether the game can be ended by [`Series::fill`]. A game with a friend cannot,
    /// because the protocol has no message for filling and both programs must draw the trap's cell
    /// for each move.
    pub(crate) fn can_fill(&self) -> bool {
        self.settings.seats.friend().is_none() && self.position().is_dead()
    }

    /// Ends a game that nobody can win, by marking the rest of the board.
    pub(crate) fn fill(&mut self) {
        self.game.fill();
        self.latest_moves.clear();
        self.count_if_over();
    }

    fn count_if_over(&mut self) {
        if let Some(outcome) = self.position().outcome()
            && !self.is_practice()
        {
            self.games_finished += 1;
            self.tally.count(outcome);
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.origin, GameOrigin::Practice(_))
    }

    /// Takes back a person's last move with any reply to it, and returns its cell.
    pub(crate) fn undo(&mut self) -> Result<Cell, UndoError> {
        let undone = self.game.take_back_to(self.last_move_by_person())?;
        self.latest_moves.clear();
        self.chosen_by.truncate(self.record().history().len());
        self.note_aid();
        Ok(undone.cell())
    }

    pub(crate) fn can_undo(&self) -> Result<(), UndoError> {
        self.game.can_take_back_to(self.last_move_by_person()).map(drop)
    }

    /// Returns the index of the last move by a person, or the record's length if no person has
    /// moved.
    fn last_move_by_person(&self) -> usize {
        let history = self.record().history();
        let by_person = |before: &Position| self.settings.seats[before.mover()] == Seat::Person;
        history.iter().rposition(|(before, _)| by_person(before)).unwrap_or(history.len())
    }
}
