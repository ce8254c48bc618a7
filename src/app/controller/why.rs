//! The sequence of forced moves that shows why a move wins or loses. The sequence is shown over a
//! game, a review or a puzzle, which is paused meanwhile.

use super::refusal::Refusal;
use crate::app::coach::{Sequence, SequenceQuery};
use crate::game::board::{Cell, Position, Trap};
use crate::game::record::Record;

#[derive(Debug)]
pub(crate) struct Why {
    pub(crate) query: SequenceQuery,
    /// The forced sequence, or `None` until the search has found it.
    pub(crate) sequence: Option<Sequence>,
}

impl Why {
    pub(super) fn about(position: &Position, cell: Option<Cell>) -> Result<Why, Refusal> {
        match position.trap() {
            Trap::Hidden => Err(Refusal::TrapIsHidden),
            _ => Ok(Why { query: SequenceQuery { position: *position, cell }, sequence: None }),
        }
    }

    pub(super) fn about_move(record: &Record, index: usize) -> Result<Why, Refusal> {
        let missing = Refusal::NoMoveToExplain(record.moves().len());
        let (before, played) = record.history().get(index).ok_or(missing)?;
        Why::about(before, Some(played.cell()))
    }

    /// Returns the query if its sequence has not been found yet.
    pub(super) fn unanswered(&self) -> Option<SequenceQuery> {
        self.sequence.is_none().then_some(self.query)
    }
}
