//! The candidate moves that a computer player returns.

use crate::game::board::{Cell, Cells, Direction};
use crate::game::referee::Dice;

/// The moves that a computer player rates equally. One of them is picked at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) cells: Cells,
    pub(crate) chosen_by: ChosenBy,
    pub(super) lapse: Option<Lapse>,
}

/// The reason why a computer player chose a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChosenBy {
    Judgement,
    /// The computer had no reason to prefer any cell, so the move is announced as random.
    Chance,
    /// The Adjacent player found an empty cell in this direction from the last chosen cell.
    Neighbour(Direction),
}

/// The cells that a player picks from when it plays carelessly, as it does in `percent` percent of
/// its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lapse {
    pub(super) cells: Cells,
    pub(super) percent: u8,
}

impl Shortlist {
    pub(crate) fn reasoned(cells: Cells) -> Shortlist {
        Shortlist { cells, chosen_by: ChosenBy::Judgement, lapse: None }
    }

    pub(super) fn neighbour(cell: Cell, direction: Direction) -> Shortlist {
        Shortlist { cells: cell.into(), chosen_by: ChosenBy::Neighbour(direction), lapse: None }
    }

    pub(crate) fn guessed(cells: Cells) -> Shortlist {
        Shortlist { cells, chosen_by: ChosenBy::Chance, lapse: None }
    }

    pub(crate) fn pick(self, dice: &mut Dice) -> Option<Cell> {
        let lapse = self.lapse.filter(|lapse| dice.chance(lapse.percent));
        dice.pick(lapse.map_or(self.cells, |lapse| lapse.cells))
    }
}
