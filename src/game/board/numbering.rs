//! Spot numbers as a player sees and types them.

use super::cell::Cell;
use super::rules::Rules;

/// Converts between cells and the spot numbers that a player sees and types.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbering {
    rules: Rules,
    /// Whether to count from the bottom row, as a numeric keypad does.
    keypad: bool,
}

impl Numbering {
    pub(crate) fn new(rules: Rules, keypad: bool) -> Numbering {
        Numbering { rules, keypad }
    }

    pub(crate) fn spot(self, cell: Cell) -> u8 {
        self.flipped(cell).spot()
    }

    /// Returns a cell's name as a column letter and a row number, with `a1` at the top left.
    pub(crate) fn square(self, cell: Cell) -> String {
        let (row, column) = self.rules.row_and_column(cell);
        format!("{}{}", char::from(b'a' + column), row + 1)
    }

    pub(crate) fn cell(self, spot: u8) -> Option<Cell> {
        self.rules.cell(spot).map(|cell| self.flipped(cell))
    }

    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    pub(crate) fn last_spot(self) -> u8 {
        self.rules.cell_count()
    }

    /// Tells whether every spot number is one digit, so that a single key can choose a spot.
    /// Otherwise the player types the number and presses Enter.
    pub(crate) fn is_one_digit(self) -> bool {
        self.last_spot() < 10
    }

    fn flipped(self, cell: Cell) -> Cell {
        let (row, column) = self.rules.row_and_column(cell);
        if self.keypad { self.rules.cell_at(self.rules.size() - 1 - row, column) } else { cell }
    }
}
