//! A computer player's answer.

use crate::board::Cells;

/// The cells that a computer player likes equally. The dice settle which one it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) cells: Cells,
    /// Whether it had no reason to prefer any cell, and says "randomly".
    pub(crate) random: bool,
}

impl Shortlist {
    pub(super) fn reasoned(cells: Cells) -> Shortlist {
        Shortlist { cells, random: false }
    }
}
