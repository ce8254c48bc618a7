//! A computer player's answer.

use crate::game::board::{Cell, Cells, Direction};
use crate::game::referee::Dice;

/// The cells that a computer player likes equally. The dice settle which one it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) cells: Cells,
    pub(crate) chosen_by: ChosenBy,
    pub(super) lapse: Option<Lapse>,
}

/// What made a player choose a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChosenBy {
    Judgement,
    /// The computer had no reason to prefer any cell, and says "randomly".
    Chance,
    /// Adjacent found an empty cell on this side of the last choice.
    Neighbour(Direction),
}

/// In `percent` of its moves, the player chooses from these cells instead.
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
