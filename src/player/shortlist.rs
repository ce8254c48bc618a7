//! A computer player's answer.

use crate::board::{Cell, Cells};
use crate::referee::Dice;

/// The cells that a computer player likes equally. The dice settle which one it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) cells: Cells,
    /// Whether it had no reason to prefer any cell, and says "randomly".
    pub(crate) random: bool,
    pub(super) lapse: Option<Lapse>,
}

/// In `percent` of its moves, the player chooses from these cells instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lapse {
    pub(super) cells: Cells,
    pub(super) percent: u8,
}

impl Shortlist {
    pub(crate) fn reasoned(cells: Cells) -> Shortlist {
        Shortlist { cells, random: false, lapse: None }
    }

    pub(super) fn guessed(cells: Cells) -> Shortlist {
        Shortlist { cells, random: true, lapse: None }
    }

    pub(crate) fn pick(self, dice: &mut Dice) -> Option<Cell> {
        let lapse = self.lapse.filter(|lapse| dice.chance(lapse.percent));
        dice.pick(lapse.map_or(self.cells, |lapse| lapse.cells))
    }
}
