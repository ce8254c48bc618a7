//! Spot numbers as a player sees and types them.

use crate::cell::Cell;
use crate::rules::Rules;

/// Converts between cells and the numbers in the grid, the keys and the messages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbering {
    rules: Rules,
}

impl Numbering {
    pub(crate) fn new(rules: Rules) -> Numbering {
        Numbering { rules }
    }

    pub(crate) fn spot(self, cell: Cell) -> u8 {
        cell.spot()
    }

    pub(crate) fn cell(self, spot: u8) -> Option<Cell> {
        self.rules.cell(spot)
    }

    pub(crate) fn last_spot(self) -> u8 {
        self.rules.cell_count()
    }
}
